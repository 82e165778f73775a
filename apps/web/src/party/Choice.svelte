<!-- @component One of a few options, each with a line that explains it. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    options: { value: Value; title: string; note?: string }[];
    value: Value;
  }

  let { legend, options, value = $bindable() }: Props = $props();

  const name = $props.id();
</script>

<fieldset>
  <legend>{legend}</legend>
  <div>
    {#each options as option (option.value)}
      <label>
        <input type="radio" {name} value={option.value} bind:group={value} />
        <span><b class="display">{option.title}</b>{option.note}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  fieldset {
    padding: 0;
    border: 0;
  }

  legend {
    padding: 0 0 0.2rem;
    font-size: 0.875rem;
    font-weight: 600;
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  label {
    display: flex;
    flex: 1 1 9rem;
    gap: 0.5rem;
    min-height: 44px;
    padding: 0.6rem min(0.6rem, 3vw);
    border: var(--border);
    border-radius: 0.75rem;
    font-weight: 400;
    background: var(--card);
    cursor: pointer;
  }

  label:has(:checked) {
    color: var(--ink);
    background: var(--gold);
  }

  input {
    flex: none;
    width: 1.1rem;
    min-width: 0;
    height: 1.2rem;
    min-height: 0;
    accent-color: var(--ink);
  }

  b {
    display: block;
    font-size: 1.05rem;
  }
</style>
