<script lang="ts" generics="Props extends Record<string, unknown>">
  import { onMount, type Component } from 'svelte';
  import Reload from './Reload.svelte';

  interface Loading {
    load: () => Promise<{ default: Component<Props> }>;
    props: Props;
    /** For a decoration, which is not worth a reload. */
    optional?: boolean;
  }

  const { load, props, optional = false }: Loading = $props();

  let Loaded = $state<Component<Props>>();
  let failed = $state(false);

  onMount(() => {
    load().then(
      (module) => (Loaded = module.default),
      () => (failed = true),
    );
  });
</script>

{#if Loaded}
  <Loaded {...props} />
{:else if failed && !optional}
  <Reload
    reason="This part of the page did not load: the connection dropped, or Throwdown has been updated."
  />
{/if}
