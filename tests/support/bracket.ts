// What must hold of any party, written from the protocol. It imports nothing of the product.

const BEATS = { rock: 'scissors', paper: 'rock', scissors: 'paper' };

/** The first thing that is wrong with a party under classic rules, or null. */
export function partyProblem(party) {
  const problem = party.style === 'knockout' ? bracketProblem(party) : roundsProblem(party);
  if (problem !== null || party.phase !== 'over') return problem;
  if (party.entrants.some(({ place }) => place === null)) return 'somebody has no place';
  const first = party.entrants.filter(({ place }) => place === 1).map(({ id }) => id);
  return first.join() === String(party.picked) ? null : 'the one who is picked is not alone in first place';
}

function bracketProblem({ entrants, bouts, phase, picked }) {
  let due = entrants.map(({ id }) => id);
  for (let stage = 1; bouts.some((bout) => bout.stage === stage); stage++) {
    const own = bouts.filter((bout) => bout.stage === stage);
    const drawn = own.flatMap((bout) => bout.entrants).filter((id) => id !== null);
    if (drawn.toSorted().join() !== due.toSorted().join())
      return `stage ${stage} has not each who is due once`;
    if (stage > 1 && own.some(({ room }) => room === null)) return `stage ${stage} has a bye`;
    if (own.some(({ winner, entrants }) => winner !== null && !entrants.includes(winner)))
      return 'a stranger won a bout';
    due = own.map(({ winner }) => winner);
  }
  if (phase !== 'over') return null;
  const rooms = new Set(bouts.flatMap(({ room }) => room ?? []));
  return rooms.size === entrants.length - 1 && due.join() === String(picked)
    ? null
    : 'the bouts do not lead to the winner';
}

function roundsProblem({ entrants, throws, picks }) {
  let due = entrants.map(({ id }) => id);
  for (const [index, { round, moves, stay }] of throws.entries()) {
    const ids = Object.keys(moves).map(Number);
    const isDropped = (id) => !ids.includes(id) && !entrants.find((entrant) => entrant.id === id).gone;
    if (round !== index + 1 || due.some(isDropped) || ids.some((id) => !due.includes(id)))
      return `round ${round} has not each who is due`;
    const thrown = Object.values(moves).filter(Boolean);
    const scoreOf = (move) =>
      (thrown.filter((other) => BEATS[move] === other).length -
        thrown.filter((other) => BEATS[other] === move).length) *
      (picks === 'winner' ? 1 : -1);
    const best = Math.max(...thrown.map(scoreOf));
    due = thrown.length === 0 ? ids : ids.filter((id) => moves[id] && scoreOf(moves[id]) === best);
    if (due.join() !== stay.join()) return `the wrong people stay after round ${round}`;
  }
  return null;
}
