<svelte:options css="injected" />

<script lang="ts">
  import type { Check } from '@throwdown/client/witness';
  import { number } from '../oracle/numbers.ts';

  const { seal, check }: { seal: string | null; check?: Check } = $props();
</script>

{#snippet code(text: string)}<code dir="ltr" translate="no">{text}</code>{/snippet}

<p>
  The bot picks before you do, and shows you a seal: a fingerprint of its move and a random number. The seal
  does not give the move away, and no other move would fit it.
</p>
<dl>
  <dt>{check ? `The seal that you were shown in round ${number(check.round)}` : 'The seal'}</dt>
  <dd>
    {#if seal}{@render code(seal)}{:else}None was shown.{/if}
  </dd>
  {#if check}
    <dt>What the bot then revealed</dt>
    <dd>
      {#if check.opened}{@render code(check.opened.text)}{:else}Not enough to check.{/if}
    </dd>
    {#if check.opened}
      <dt>Its fingerprint (SHA-256), worked out in your browser</dt>
      <dd>{@render code(check.opened.hash)}</dd>
    {/if}
  {/if}
</dl>
{#if !check}
  <p>After the reveal, your browser works the fingerprint out for itself and compares the two.</p>
{:else if check.holds}
  <p><b>They are the same, so the bot did not change its move after seeing yours.</b></p>
{:else}
  <p class="problem">They are not the same, so the bot may have changed its move after seeing yours.</p>
{/if}

<style>
  dt {
    margin-block-start: 0.5rem;
    font-size: 0.875rem;
    font-weight: 600;
  }

  dd {
    padding: 0.4rem 0.6rem;
    border-radius: 0.5rem;
    font-size: 0.8rem;
    background: var(--paper);
    overflow-wrap: anywhere;
  }

  code {
    font-family: ui-monospace, monospace;
  }
</style>
