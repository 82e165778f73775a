import { gzipSync } from 'node:zlib';
import type { PageData } from '@throwdown/protocol';
import { Router, type Request, type Response } from 'express';
import { readOutcome } from '../../kinds/match/stored.ts';
import { viewOf } from '../../kinds/match/view.ts';
import { summaryOf } from '../../kinds/party/view.ts';
import { preloadTags, readFiles, serveFiles } from './files.ts';
import { Languages } from './languages.ts';
import { challengePreview, homePreview, partyPreviewOf, previewOf, type Preview } from './preview.ts';
import { statusOf } from './refusal.ts';
import type { HttpContext } from './context.ts';

/** The pages that show no stored game. */
const PLAIN_PAGES = ['/', '/local', '/local/party', '/quick', '/party', '/transfer', '/rules'];

/** The component that the page loads for a route, as `routes.ts` in the web app has it. */
const COMPONENTS: [RegExp, string][] = [
  [/^\/r\/.*\/replay\//i, 'ReplayPage'],
  [/^\/r\//i, 'RoomPage'],
  [/^\/p\/.*[?&]screen\b/i, 'ScreenPage'],
  [/^\/p\//i, 'PartyPage'],
  [/^\/party\b/i, 'NewPartyPage'],
  [/^\/local\/party\b/i, 'LocalPartyPage'],
  [/^\/local\b/i, 'LocalPage'],
  [/^\/quick\b/i, 'QuickPage'],
  [/^\/challenge\b/i, 'ChallengePage'],
  [/^\/transfer\b/i, 'TransferPage'],
  [/^\/rules\b/i, 'EditorPage'],
  [/^\/(\?|$)/, 'HomePage'],
];

const HEAD_MARK = '<!--throwdown:head-->';

interface Shown extends Partial<Pick<PageData, 'view' | 'party'>> {
  preview?: Preview;
}

/** Serves the built page, with what each address needs written into its head. */
export function page(context: HttpContext, folder: string): Router {
  const files = readFiles(folder);
  const template = String(files.get('/index.html'));
  const preloads = preloadTags(files);
  const languages = new Languages(files);

  function send(request: Request, response: Response, status: number, shown: Shown = {}): void {
    const language = languages.choose(request, response);
    const { view = null, party, preview = homePreview(language) } = shown;
    const data = { server: context.infoFor(request), view, party, localUrl: context.localUrlFor(request) };
    const [, component = ''] = COMPONENTS.find(([route]) => route.test(request.url)) ?? [];
    const html = template
      .replace('</head>', () => `${preloads.get(component) ?? ''}</head>`)
      .replaceAll('.LANGUAGE.js', `.${language.build}.js`)
      .replace('<html lang="en"', `<html lang="${language.tag}" dir="${language.direction}"`)
      .replace('<!--throwdown:no-script-->', () => escapeHtml(language.t('preview.noScript')))
      .replace('<!--throwdown:too-old-->', () => escapeHtml(language.t('preview.tooOld')))
      .replace(HEAD_MARK, () => headOf(request, data, preview));
    response.status(status).type('html').set('cache-control', 'no-store').vary('accept-encoding');
    if (request.acceptsEncodings('gzip')) response.set('content-encoding', 'gzip').send(gzipSync(html));
    else response.send(html);
  }

  return Router()
    .get('/{*path}', serveFiles(files))
    .use(async (request, response, next) => {
      const refusal = await context.limits.spend('request', context.limits.addressOf(request));
      if (refusal === null) next();
      // The page still connects by socket, so a player who shares an address with a runaway script gets back in.
      else send(request, response, statusOf(refusal));
    })
    .get(PLAIN_PAGES, (request, response) => send(request, response, 200))
    .get('/challenge', (request, response) => {
      const language = languages.nearest(request.query.preview, ...request.acceptsLanguages());
      send(request, response, 200, { preview: challengePreview(language) });
    })
    .get(['/r/:id', '/r/:id/replay/:match'], async (request, response) => {
      const found = await context.findRoom(String(request.params.id), context.limits.addressOf(request));
      if (!found.ok) return send(request, response, statusOf(found));
      const room = found.game;
      const view = viewOf(room, context.heartbeat.time);
      const match = Number(request.params.match ?? room.match);
      const outcome = Number.isSafeInteger(match) ? await readOutcome(context.store, room, match) : null;
      const preview = previewOf(
        view,
        'watch' in request.query,
        outcome,
        languages.nearest(view.settings.language),
      );
      send(request, response, 200, { view, preview });
    })
    .get('/p/:id', async (request, response) => {
      const found = await context.findParty(request.params.id, context.limits.addressOf(request));
      if (!found.ok) return send(request, response, statusOf(found));
      const party = summaryOf(found.game, context.heartbeat.time);
      send(request, response, 200, {
        party,
        preview: partyPreviewOf(party, languages.nearest(party.settings.language)),
      });
    })
    .use((request, response) => send(request, response, 404));
}

function headOf(request: Request, data: PageData, { title, description }: Preview): string {
  const { publicUrl } = data.server;
  // A relative base holds under any path that a proxy may have stripped.
  const base =
    publicUrl === null
      ? `./${'../'.repeat(request.path.split('/').length - 2)}`
      : new URL(`${publicUrl}/`).pathname;
  const site = publicUrl ?? `${request.protocol}://${request.host}`;
  const graph = { type: 'website', site_name: 'Throwdown', title, description, image: `${site}/preview.png` };
  return [
    `<base href="${escapeHtml(base)}">`,
    `<title>${escapeHtml(title)}</title>`,
    `<meta name="description" content="${escapeHtml(description)}">`,
    ...Object.entries(graph).map(
      ([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}">`,
    ),
    '<meta name="twitter:card" content="summary_large_image">',
    // A room or a party is for those who were given its link.
    data.view || data.party ? '<meta name="robots" content="noindex">' : '',
    `<script type="application/json" id="page-data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`,
  ].join('');
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
