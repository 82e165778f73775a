<script lang="ts">
  import type { IconDefinition } from '@fortawesome/free-solid-svg-icons';
  import type { Snippet } from 'svelte';
  import Icon from '../parts/Icon.svelte';

  interface Props {
    value: string;
    icon: IconDefinition;
    title: string;
    children: Snippet;
  }

  const { value, icon, title, children }: Props = $props();
</script>

<button {value}>
  <span class="display"><Icon of={icon} /> {title}</span>
  <span class="soft">{@render children()}</span>
</button>

<style>
  button {
    flex: 1 1 40%;
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.6rem 0.2rem;
  }

  .display {
    font-size: 1.05rem;
    white-space: nowrap;
  }

  .soft {
    font-size: 0.8rem;
    font-weight: 400;
    line-height: 1.25;
    text-wrap: balance;
  }
</style>
