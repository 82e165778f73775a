<script lang="ts">
  import { readLink, writeLink } from '@throwdown/client';
  import { ROOM_ID_LENGTH } from '@throwdown/protocol';
  import { server } from '../browser/server.ts';
  import Problem from '../parts/Problem.svelte';

  let text = $state('');
  let problem = $state<string | null>(null);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const link = readLink(text, server);
    if (link) location.assign(writeLink(link));
    else
      problem = `That is neither a room’s link nor its code, which has ${ROOM_ID_LENGTH} letters and digits.`;
  }
</script>

<form class="card stack" {onsubmit}>
  <h2>Been invited?</h2>
  <div>
    <label>
      Room code or link
      <input
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        enterkeyhint="go"
        bind:value={text}
      />
    </label>
    <button>Open</button>
  </div>
  <Problem text={problem} />
</form>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.6rem;
    align-items: end;
  }
</style>
