import { fetchView } from '@throwdown/client';
import { displayNames, type View } from '@throwdown/protocol';
import { otherSeat, type Pair, type Seat } from '@throwdown/rules';
import { server } from '../browser/server.ts';
import { forgetSeat, seatedTickets } from '../browser/tickets.ts';
import { matchWinner } from '../table/words.ts';

export interface Game {
  room: string;
  title: string;
  note: string;
  /** This browser's player first. */
  score: Pair<number>;
  standing: (typeof STANDINGS)[number];
}

const STANDINGS = ['your-move', 'waiting', 'over'] as const;
const LOOKED_UP = 50;
const FINISHED_SHOWN = 4;

/** This browser's rooms, those that wait for its player first. A room that cannot be reached keeps its entry from `known`. */
export async function fetchMyGames(known: readonly Game[]): Promise<Game[]> {
  const found = await Promise.all(
    seatedTickets()
      .slice(0, LOOKED_UP)
      .map(async ({ room, seat }) => {
        const answer = await fetchView({ server, room });
        if (answer.ok) return gameOf(answer.view, seat ?? 0);
        if (answer.code !== 'no-such-room') return known.find((game) => game.room === room);
        forgetSeat(room);
        return null;
      }),
  );
  return STANDINGS.flatMap((standing) =>
    found
      .flatMap((game) => (game?.standing === standing ? game : []))
      .slice(0, standing === 'over' ? FINISHED_SHOWN : undefined),
  );
}

function gameOf({ id, phase, players, score }: View, you: Seat): Game | null {
  const names = displayNames(players);
  const rival = otherSeat(you);
  const game = {
    room: id,
    title: `Against ${names[rival]}`,
    score: [score[you], score[rival]] as Pair<number>,
  };
  switch (phase.kind) {
    case 'waiting':
      return { ...game, title: 'Your invite', note: 'Nobody has joined yet', standing: 'waiting' };
    case 'playing':
      return phase.locked[you]
        ? { ...game, note: `Waiting for ${names[rival]}`, standing: 'waiting' }
        : { ...game, note: 'Your move', standing: 'your-move' };
    case 'over':
      if (phase.why === 'cancelled') return null;
      return phase.rematch[rival]
        ? { ...game, note: 'Wants a rematch', standing: 'your-move' }
        : { ...game, note: matchWinner(phase, { names, you }), standing: 'over' };
  }
}
