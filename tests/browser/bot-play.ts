import { followRoom, readLink } from '@throwdown/client';

/** Plays rounds against a bot through a headless client, and answers with the state after the last. */
export async function playMoves(client, moves) {
  for (const move of moves) {
    const { view } = await client.until(({ canMove }) => canMove);
    await client.move(move);
    await client.until((state) => state.view.last?.round === view.phase.round);
  }
  return client.state;
}

/** A headless client in the page's own seat, which plays faster than the page's buttons can. */
export async function seatOf(page) {
  await page.getByRole('button', { name: 'Sealed' }).waitFor();
  const link = readLink(page.url());
  const ticket = await page.evaluate((room) => localStorage.getItem(`throwdown:room:${room}`), link.room);
  return followRoom({ ...link, key: JSON.parse(ticket).key });
}

export const region = (page, name) => page.getByRole('region', { name });
