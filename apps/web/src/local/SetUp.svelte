<script lang="ts">
  import { nameProblem } from '@throwdown/protocol';
  import { SEATS, type Pair } from '@throwdown/rules';
  import { ownName } from '../browser/name.svelte.ts';
  import Page from '../parts/Page.svelte';
  import Problem from '../parts/Problem.svelte';
  import { askedRules } from '../settings/asked-rules.ts';
  import MatchFields from '../settings/MatchFields.svelte';
  import { usualSettings } from '../settings/usual-settings.ts';
  import Poster from '../table/Poster.svelte';
  import SplitLayout from '../table/SplitLayout.svelte';
  import type { LocalMatch } from './local-match.ts';

  interface Props {
    last: LocalMatch | null;
    /** Whether the players come from `last`, and not from the home page with its settings. */
    continuesLast: boolean;
    onstart: (match: Pick<LocalMatch, 'names' | 'rules' | 'format'>) => void;
  }

  const { last, continuesLast, onstart }: Props = $props();

  const CORNERS = ['Red', 'Blue'] as const;
  // svelte-ignore state_referenced_locally
  const typed = $state<Pair<string>>(last?.names ?? [ownName.typed, '']);
  // svelte-ignore state_referenced_locally
  let { rules, format } = $state(continuesLast && last ? last : { ...usualSettings(), rules: askedRules() });
  const names = $derived(SEATS.map((seat) => typed[seat].trim() || CORNERS[seat]) as Pair<string>);
  const problem = $derived(nameProblem(names[0]) ?? nameProblem(names[1]));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (problem === null) onstart({ names, rules, format: { ...format } });
  }
</script>

<Page title="Two on one device" settings={{ rules }}>
  <SplitLayout>
    <Poster moves={['scissors', 'paper']} caption="Pick, pass, reveal" />
    <form class="stack" {onsubmit}>
      <h1 tabindex="-1" data-landing>Two on one device</h1>
      {#each SEATS as seat (seat)}
        <label>
          {seat === 0 ? 'First' : 'Second'} player’s name
          <input autocomplete="off" dir="auto" placeholder={CORNERS[seat]} bind:value={typed[seat]} />
        </label>
      {/each}
      <Problem text={problem} />
      <MatchFields bind:rules bind:format />
      <button class="primary">Start the match</button>
    </form>
  </SplitLayout>
</Page>
