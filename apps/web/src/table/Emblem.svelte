<!-- @component Stands in a corner in place of a hand, when no throw decided the match. -->
<script lang="ts">
  import { faFlag, faHourglass, faTrophy } from '@fortawesome/free-solid-svg-icons';

  const { of }: { of: 'trophy' | 'flag' | 'hourglass' } = $props();

  const { icon } = $derived({ trophy: faTrophy, flag: faFlag, hourglass: faHourglass }[of]);
</script>

<svg class={of} viewBox="{icon[0] / 2 - 400} -150 800 800" aria-hidden="true">
  <path d={String(icon[4])} />
</svg>

<style>
  svg {
    fill: var(--glove);
    scale: 0.75;
    rotate: 8deg;
    animation: pop 0.3s;
  }

  .trophy {
    fill: var(--gold);
    scale: 1.1;
    rotate: -6deg;
  }
</style>
