import { randomUUID } from 'node:crypto';
import { connect, http } from './table.ts';

export async function makeParty(server, settings = {}) {
  const key = randomUUID();
  const { status, body } = await http(server, '/api/parties', {
    key,
    style: 'knockout',
    breakSeconds: 0,
    ...settings,
  });
  if (status !== 201) throw new Error(body.message);
  return { party: body.id, pin: body.pin, key };
}

export async function enter(server, party, name) {
  const entrant = await connect(server, { party, key: randomUUID() });
  const answer = await entrant.send('enter', { name });
  if (!answer.ok) throw new Error(answer.message);
  return Object.assign(entrant, { id: entrant.latest('you').entrant, server });
}

/** A party with its host and entrants connected, the entrants in turn to each of `servers`. */
export async function gather(servers, names, settings = {}) {
  const [server] = (servers = [servers].flat());
  const { party, pin, key } = await makeParty(server, settings);
  const host = await connect(server, { party, key });
  const entrants = [];
  for (const name of typeof names === 'number'
    ? Array.from({ length: names }, (_, index) => `P${index + 1}`)
    : names)
    entrants.push(await enter(servers[entrants.length % servers.length], party, name));
  const read = async () => (await http(server, `/api/parties/${party}`)).body;
  return { party, pin, host, entrants, read };
}

/** Plays an entrant's bouts, always with one move, until they have a place. `moveAgainst` is given the opponent's id. */
export async function playKnockout(entrant, moveAgainst) {
  for (let played = null; ;) {
    const you = await entrant.until(
      'you',
      ({ room, place }) => place !== null || (room !== null && room !== played),
    );
    if (you.place !== null) return you;
    played = you.room;
    const seat = await connect(entrant.server, { room: played, key: entrant.key });
    for (let round = 1; ; round++) {
      const { phase } = await seat.until(
        'view',
        ({ phase }) => phase.kind === 'over' || phase.round >= round,
      );
      if (phase.kind === 'over') break;
      await seat.move(round, moveAgainst(you.opponent.id));
    }
    seat.socket.disconnect();
  }
}

/** The higher id wins every bout. */
export function playByRank(entrant) {
  return playKnockout(entrant, (opponent) => (entrant.id > opponent ? 'paper' : 'rock'));
}

/** Has each entrant throw its move in turn, and leaves out those whose move is null. */
export async function throwAll(entrants, round, moves) {
  for (const [index, move] of moves.entries()) {
    const answer = move === null ? { ok: true } : await entrants[index].send('throw', { round, move });
    if (!answer.ok) throw new Error(answer.message);
  }
}
