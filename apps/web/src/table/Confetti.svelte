<script lang="ts">
  const PIECES = 36;
</script>

<div aria-hidden="true">
  {#each { length: PIECES }, piece (piece)}
    <i style="left: {(piece * 37) % 100}%; animation-delay: {(piece * 53) % 900}ms"></i>
  {/each}
</div>

<style>
  i {
    position: absolute;
    top: -2rem;
    width: 0.6rem;
    height: 1rem;
    border: 0.1rem solid var(--ink);
    background: var(--gold);
    animation: fall 1.8s ease-in;
  }

  i:nth-child(3n) {
    background: var(--glove);
    animation-duration: 2.4s;
  }

  @keyframes fall {
    to {
      top: 105%;
      transform: rotate3d(1, 2, 3, 800deg);
    }
  }
</style>
