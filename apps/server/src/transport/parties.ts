import { PARTY_NAMESPACE, refuse, type Answer } from '@throwdown/protocol';
import { parsePartyCommand, parsePartyHandshake } from '@throwdown/protocol/parse';
import { hashKey } from '../keys.ts';
import type { BoutKeeper } from '../kinds/party/bouts.ts';
import type { PartyRequest } from '../kinds/party/decide.ts';
import type { Parties } from '../kinds/party/kind.ts';
import type { Party } from '../kinds/party/party.ts';
import { PARTY_VIEWS } from '../kinds/party/view.ts';
import type { Open } from './connection.ts';
import { checkFeatures } from './features.ts';
import { Gateway, type Follower, type GatewayServices } from './gateway.ts';
import type { Lookup } from './lookup.ts';
import { SpectatorLimit } from './spectators.ts';

interface Parts extends GatewayServices {
  parties: Parties;
  findParty: Lookup<Party>;
  bouts: BoutKeeper;
}

/** The parties' handshake and commands. It limits, parses and delegates, and decides nothing about the game. */
export function serveParties(parts: Parts): Gateway<Party, PartyRequest> {
  const { parties, findParty, limits } = parts;
  const namespace = parts.sockets.namespace(PARTY_NAMESPACE);
  const spectators = new SpectatorLimit(limits);
  const gateway = new Gateway({ ...parts, namespace, engine: parties, views: PARTY_VIEWS, perform });

  namespace.accept(async (auth, address) => {
    const handshake = parsePartyHandshake(auth);
    if (!handshake.ok) return handshake;
    const { party: code, key, features } = handshake.value;
    const keyHash = key === undefined ? null : hashKey(key);
    const found = await findParty(code, address, keyHash);
    if (!found.ok) return found;
    const party = found.game;
    const mismatch = checkFeatures(party.settings, features);
    if (mismatch !== null) return mismatch;
    const open: Open = (connection) => gateway.open(connection, party, keyHash);
    if (keyHash !== null && PARTY_VIEWS.isPlayer(party, keyHash)) return { ok: true, open, player: keyHash };
    return spectators.admit(party.id, gateway.audienceOf(party.id)?.size ?? 0, open);
  });
  return gateway;

  async function perform(
    { connection, keyHash, audience }: Follower<Party>,
    name: unknown,
    argument: unknown,
  ): Promise<Answer> {
    const parsed = parsePartyCommand(name, argument);
    if (!parsed.ok) return parsed;
    const { id } = audience.game;
    let command = parsed.value;
    if (command.kind === 'next') {
      const next = await findParty(command.party, connection.address);
      if (!next.ok) return next;
      if (next.game.id === id) return refuse('invalid', 'The next party must be another one.');
      command = { kind: 'next', party: next.game.id };
    }
    const answer = await parties.send(id, { ...command, keyHash });
    // So that whoever starts a knockout, or leaves one, finds its bouts opened or forfeited once they are answered.
    await parts.bouts.settled(id);
    return answer;
  }
}
