import { randomUUID } from 'node:crypto';
import type { Seat } from '@throwdown/rules';
import type { Contender, Connection, Listener } from '../contender.ts';
import { openSocketIo } from '../load/socket-io.ts';
import type { Shown } from '../match.ts';
import { inProject } from '../places.ts';
import { startServer } from '../program.ts';

interface State {
  G: Shown;
  _stateID: number;
}

type Event = ['sync', string, { state: State }] | ['update', string, State] | ['matchData'];

export const boardgame: Contender = {
  start: () => startServer([inProject('bench/dist/boardgame.cjs')]),
  openRoom() {
    // boardgame.io makes a match when somebody first asks for it.
    const id = randomUUID().slice(-11);
    return Promise.resolve({
      id,
      enter: (url, seat, listener) => Promise.resolve(follow(url, id, seat, listener)),
    });
  },
};

function follow(url: string, match: string, seat: Seat | null, listener: Listener): Connection {
  const playerID = seat === null ? null : String(seat);
  let stateID = 0;
  const { emit, bytes, close } = openSocketIo<Event>(url, listener, {
    namespace: 'game',
    onConnect: () => emit('sync', match, playerID, null, 2),
    onEvent([name, , told]) {
      if (name === 'matchData') return;
      const { G, _stateID } = name === 'sync' ? told.state : told;
      stateID = _stateID;
      listener.hear({ admitted: true, locked: G.locked[0], last: G.last });
    },
  });
  return {
    move(round, move) {
      const action = { type: 'MAKE_MOVE', payload: { type: 'lock', args: [round, move], playerID } };
      emit('update', action, stateID, match, playerID);
    },
    bytes,
    close,
  };
}
