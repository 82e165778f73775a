import { readLink, readPartyLink, type Link, type PartyLink } from '@throwdown/client';
import type { PageData } from '@throwdown/protocol';
import { mount, type Component } from 'svelte';
import { server } from './browser/server.ts';
import { t } from './language/t.ts';
import DeadEnd from './parts/DeadEnd.svelte';

/** What a route is chosen by. */
interface Visit {
  /** The path below the server's address, in lower case and with no slash at either end. */
  path: string;
  /** Null unless the address is a room's or a replay's. */
  link: Link | null;
  /** Null unless the address is a party's. */
  partyLink: PartyLink | null;
  data: PageData;
}

/** Answers null if the visit is not for this route, and otherwise shows its page. */
type Route = (visit: Visit) => Promise<void> | null;

/**
 * The first route that gives props is shown. Each page is a script of its own, which the server names in the HTML: a
 * new or renamed page also goes into the list in its `transport/http/page.ts`.
 */
const ROUTES: Route[] = [
  route(
    () => import('./replay/ReplayPage.svelte'),
    ({ link, data }) => (link?.match === undefined ? null : { link, info: data.server }),
  ),
  route(
    () => import('./room/RoomPage.svelte'),
    ({ link, data }) => (link ? { link, data } : null),
  ),
  route(
    () => import('./party/screen/ScreenPage.svelte'),
    ({ partyLink, data }) => (partyLink?.screen ? { link: partyLink, data } : null),
  ),
  route(
    () => import('./party/phone/PartyPage.svelte'),
    ({ partyLink, data }) => (partyLink ? { link: partyLink, data } : null),
  ),
  route(
    () => import('./party/host/NewPartyPage.svelte'),
    ({ path }) => (path === 'party' ? {} : null),
  ),
  route(
    () => import('./party/local/LocalPartyPage.svelte'),
    ({ path }) => (path === 'local/party' ? {} : null),
  ),
  route(
    () => import('./home/HomePage.svelte'),
    ({ path, data }) => (path === '' || path === 'index.html' ? { lobby: data.server.lobby } : null),
  ),
  route(
    () => import('./local/LocalPage.svelte'),
    ({ path }) => (path === 'local' ? {} : null),
  ),
  route(
    () => import('./quick/QuickPage.svelte'),
    ({ path, data }) => (path === 'quick' ? { lobby: data.server.lobby } : null),
  ),
  route(
    () => import('./oracle/ChallengePage.svelte'),
    ({ path }) => (path === 'challenge' ? {} : null),
  ),
  route(
    () => import('./house/EditorPage.svelte'),
    ({ path, data }) => (path === 'rules' ? { info: data.server } : null),
  ),
  route(
    () => import('./transfer/TransferPage.svelte'),
    ({ path, data }) => (path === 'transfer' ? { info: data.server } : null),
  ),
];

/** Loads and shows the page for the browser's address. */
export async function showPage(data: PageData): Promise<void> {
  const link = readLink(location.href);
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  const visit = {
    path: path.replace(/\/$/, '').toLowerCase(),
    link: link && { ...link, server },
    partyLink: readPartyLink(location.href),
    data,
  };
  for (const tryRoute of ROUTES) {
    const showing = tryRoute(visit);
    if (showing) return showing;
  }
  mount(DeadEnd, { target: document.body });
}

function route<Props extends Record<string, unknown>>(
  load: () => Promise<{ default: Component<Props> }>,
  propsFor: (visit: Visit) => NoInfer<Props> | null,
): Route {
  return (visit) => {
    const props = propsFor(visit);
    if (props === null) return null;
    return load().then((page) => void mount(page.default, { target: document.body, props }), offerReload);
  };
}

function offerReload(): void {
  const reason = t('parts.pageFailedReason');
  mount(DeadEnd, {
    target: document.body,
    props: { title: t('parts.pageDidNotLoad'), reason, canReload: true },
  });
}
