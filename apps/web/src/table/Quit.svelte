<script lang="ts">
  import Popup from '../parts/Popup.svelte';

  const { consequence, onquit }: { consequence: string; onquit: () => void } = $props();
</script>

<Popup label="Quit" title="Quit this match?">
  {#snippet children(close: () => void)}
    <p>{consequence}</p>
    <div class="row fill">
      <button onclick={close}>Keep playing</button>
      <button
        onclick={() => {
          close();
          onquit();
        }}
      >
        Yes, quit
      </button>
    </div>
  {/snippet}
</Popup>
