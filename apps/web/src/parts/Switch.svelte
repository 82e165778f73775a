<script lang="ts">
  const { label, checked, onchange }: { label: string; checked: boolean; onchange: () => void } = $props();
</script>

<label><input type="checkbox" {checked} {onchange} />{label}</label>

<style>
  label {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    min-height: 44px;
    font-size: 1rem;
    font-weight: 400;
    cursor: pointer;
    /* A long word, as German has, must not widen the page. */
    overflow-wrap: anywhere;
  }

  input {
    flex: none;
    width: 1.4rem;
    min-width: 0;
    min-height: 1.4rem;
    accent-color: var(--text);
  }
</style>
