import { followParty, followRoom, newKey } from '@throwdown/client';

/**
 * Enters a party and plays every bout and round of it. `pick` is given the room's or the party's state, and
 * answers with a move, a promise of one, or null to make none.
 */
export async function scriptedEntrant(address, name, pick) {
  const key = newKey();
  const party = followParty({ ...address, key });
  let bout = null;
  let thrownIn = null;

  function playBout(room) {
    const client = followRoom({ server: address.server, room, key });
    let movedIn = null;
    client.subscribe(async (state) => {
      if (!state.canMove || movedIn === state.view.phase.round) return;
      movedIn = state.view.phase.round;
      const move = await pick(state);
      if (move) await client.move(move);
    });
    return { room, client };
  }

  party.subscribe(async (state) => {
    const room = state.connection === 'closed' ? null : state.you?.room;
    if (room !== bout?.room) {
      bout?.client.close();
      bout = room ? playBout(room) : null;
    }
    if (!state.canThrow || thrownIn === state.you.round) return;
    thrownIn = state.you.round;
    const move = await pick(state);
    if (move) await party.throw(move);
  });
  const answer = await party.enter(name);
  if (!answer.ok) throw new Error(answer.message);
  return party;
}
