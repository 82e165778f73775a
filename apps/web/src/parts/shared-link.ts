import { inviteServer, writeLink, type Link } from '@throwdown/client';
import type { Reach, ServerInfo } from '@throwdown/protocol';
import { server } from '../browser/server.ts';
import { t } from '../language/t.ts';

/** A room or a replay, or any other page by its path below the server's address. */
export type Destination = Omit<Link, 'server'> | { path: string };

const REACH_WARNINGS: Record<Reach, string | null> = {
  public: null,
  network: t('parts.networkOnly'),
  device: t('parts.computerOnly'),
};

/** A link for another device, and what to know before sending it if not everybody can open it. */
export function sharedLink(to: Destination, info: ServerInfo): { url: string; warning: string | null } {
  const address = inviteServer(server, info);
  const url = 'path' in to ? `${address.server}/${to.path}` : writeLink({ ...to, server: address.server });
  return { url, warning: REACH_WARNINGS[address.reach] };
}
