// boardgame.io on its default store, which is memory, and without its lobby or credentials.
import type { AddressInfo } from 'node:net';
import type { Move, Seat } from '@throwdown/rules';
import type { Game } from 'boardgame.io';
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/core';
import { Server } from 'boardgame.io/server';
import { lock, newMatch, show, type Match } from '../match.ts';

const game: Game<Match> = {
  name: 'game',
  setup: newMatch,
  turn: { activePlayers: ActivePlayers.ALL },
  // Or it would keep a copy of the state for every move.
  disableUndo: true,
  playerView: ({ G }) => show(G),
  moves: {
    lock: {
      move({ G, playerID }, round: number, move: Move) {
        const seat = Number(playerID) as Seat;
        if (round !== G.round || G.moves[seat] !== null) return INVALID_MOVE;
        lock(G, seat, move);
        return undefined;
      },
      client: false,
      redact: true,
      // Or the second of two simultaneous moves would be dropped.
      ignoreStaleStateID: true,
    },
  },
};

const http = Server({ games: [game], origins: false }).app.listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`),
);
