<script lang="ts">
  import { faPaperPlane } from '@fortawesome/free-solid-svg-icons';
  import type { ServerInfo } from '@throwdown/protocol';
  import ShareMessage from '../../share/ShareMessage.svelte';

  const { room, name, info }: { room: string; name: string; info: ServerInfo } = $props();
</script>

<ShareMessage
  label="Nudge"
  title="Nudge {name}"
  icon={faPaperPlane}
  text="Your move, {name}! ✊✋✌️"
  to={{ room }}
  {info}
/>
