<script lang="ts">
  import { faCheck } from '@fortawesome/free-solid-svg-icons/faCheck';
  import { faCopy } from '@fortawesome/free-solid-svg-icons/faCopy';
  import { announcements } from '../browser/announcements.svelte.ts';
  import Icon from './Icon.svelte';

  const { label, field, primary }: { label: string; field?: HTMLInputElement; primary: boolean } = $props();

  let outcome = $state<'copied' | 'selected'>();

  async function copy(button: HTMLElement): Promise<void> {
    if (!field) return;
    try {
      await navigator.clipboard.writeText(field.value);
      outcome = 'copied';
    } catch {
      field.select();
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- over plain HTTP there is no other way
      outcome = document.execCommand('copy') ? 'copied' : 'selected';
      (outcome === 'copied' ? button : field).focus();
    }
    announcements.say(outcome === 'copied' ? 'Copied.' : 'The link is selected, for you to copy.');
  }
</script>

<button
  class={{ primary }}
  onclick={({ currentTarget }) => copy(currentTarget)}
  onblur={() => (outcome = undefined)}
>
  <Icon of={outcome === 'copied' ? faCheck : faCopy} />{outcome === 'copied' ? 'Copied' : label}
</button>
