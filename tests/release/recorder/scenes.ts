// What the release's client is made to do. `step` waits for the server to finish answering, so that the order of
// a recording does not depend on timing.

const [ADA, BO, CY] = ['ada', 'bo', 'cy'].map((name) => `key-of-${name}-in-a-recording`);
const NO_ROOM = 'k7m2xq9dfa';

async function seatTwo({ client, server, step, follow }, settings) {
  const { id: room } = await step(client.createRoom(server, { name: 'Ada', key: ADA, ...settings }));
  const ada = await follow(room, ADA);
  const bo = await follow(room, BO);
  await step(bo.sit('Bo'));
  return { room, ada, bo };
}

export const SCENES = {
  async 'two-people-and-a-spectator'(stage) {
    const { client, server, step, follow } = stage;
    await step(client.fetchServerInfo(server));
    const settings = { rules: 'lizard-spock', format: { kind: 'first-to', wins: 2 }, listed: true };
    const { room, ada, bo } = await seatTwo(stage, settings);
    for (const [first, second] of [
      ['spock', 'rock'],
      ['paper', 'paper'],
    ]) {
      await step(ada.move(first));
      await step(bo.move(second));
    }
    const spectator = await follow(room);
    await step(client.fetchLive(server));
    await step(spectator.react('wow'));
    await step(ada.move('lizard'));
    await step(ada.close());
    const back = await follow(room, ADA);
    await step(bo.move('paper'));
    await step(bo.react('good-game'));

    const { id: next } = await step(client.createRoom(server, { name: 'Bo', key: BO }));
    await step(bo.propose(next));
    for (const want of [true, false, true]) await step(back.rematch(want));
    await step(bo.rematch());
    await step(bo.quit());
    await step(client.fetchView({ server, room }));
    for (const match of [1, 2]) await step(client.fetchTranscript({ server, room }, match));
    await step(client.fetchTranscript({ server, room }, 1, { from: 3 }));
    for (const path of ['/', '/healthz', `/r/${room}`, `/r/${room}?watch`, `/r/${room}/replay/1`])
      await step(fetch(server + path));
  },

  // The replay works out what follows from a bot's random move for just this match: one round, against rock.
  async bots({ client, server, step, follow }) {
    for (const opponent of ['random', 'adaptive']) {
      const format = { kind: 'rounds', rounds: 1 };
      const { id: room } = await step(client.createRoom(server, { name: 'Ada', key: ADA, opponent, format }));
      const ada = await follow(room, ADA);
      await step(ada.move('rock'));
      await step(client.fetchTranscript({ server, room }, 1));
      await step(ada.rematch());
    }
  },

  async 'a-clock'(stage) {
    const { ada } = await seatTwo(stage, { moveSeconds: 5, format: { kind: 'rounds', rounds: 9 } });
    for (const move of ['rock', 'paper']) {
      await stage.step(ada.move(move));
      await stage.happen('time-passes', 5000);
    }
  },

  async 'a-claim'(stage) {
    const { ada } = await seatTwo(stage, { format: { kind: 'open' } });
    await stage.step(ada.move('rock'));
    await stage.step(ada.claim());
    await stage.happen('time-passes', 120_000);
    await stage.step(ada.claim());
  },

  async 'quick-match'({ client, server, step, follow }) {
    const seek = (name, key) => client.findMatch(server, { name, key, rules: 'classic', browser: key });
    await step(seek('', CY));
    const waiting = seek('Ada', ADA);
    await step();
    const [{ id: room }] = await step(Promise.all([waiting, seek('Bo', BO)]));
    await follow(room, ADA);
    await follow(room, BO);
  },

  async refusals(stage) {
    const { client, server, step, follow, connect } = stage;
    await step(client.createRoom(server, { name: 'Ada', key: ADA, rules: 'chess' }));
    await step(client.fetchView({ server, room: NO_ROOM }));
    await step(fetch(`${server}/r/${NO_ROOM}`));
    await follow(NO_ROOM);

    const { room, ada } = await seatTwo(stage, {});
    await step(client.fetchTranscript({ server, room }, 2));
    await step(ada.move('lizard'));
    await step(ada.move('rock'));
    await step(ada.move('rock'));
    await step(ada.move('paper'));
    await step(ada.rematch());
    const late = await follow(room, CY);
    await step(late.sit('Cy'));
    await step(late.move('rock'));
    for (const reaction of ['clap', 'laugh', 'wow', 'think', 'good-game']) await ada.react(reaction);
    await step();
    await connect({ protocol: 0, room });

    const { id: unjoined } = await step(client.createRoom(server, { name: 'Ada', key: ADA }));
    await step((await follow(unjoined, ADA)).quit());
  },

  async 'redis-outage'(stage) {
    const { room, ada, bo } = await seatTwo(stage, {});
    await stage.step(ada.move('rock'));
    await stage.happen('store-stops');
    await stage.step(stage.client.fetchView({ server: stage.server, room }));
    await stage.happen('store-returns');
    await stage.step(bo.move('paper'));
  },
};
