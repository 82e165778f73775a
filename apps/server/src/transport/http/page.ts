import { gzipSync } from 'node:zlib';
import type { PageData, View } from '@throwdown/protocol';
import { Router, type Request, type Response } from 'express';
import { viewOf } from '../../kinds/match/view.ts';
import { readFiles, serveFiles } from './files.ts';
import { HOME_PREVIEW, previewOf } from './preview.ts';
import { statusOf } from './refusal.ts';
import type { HttpContext } from './context.ts';

/** The pages that show no stored game. */
const PLAIN_PAGES = ['/', '/local', '/local/party', '/quick', '/party', '/challenge', '/transfer'];

const HEAD_MARK = '<!--throwdown:head-->';

/** Serves the built page, with what each address needs written into its head. */
export function page(context: HttpContext, folder: string): Router {
  const files = readFiles(folder);
  const template = String(files.get('/index.html'));

  function send(request: Request, response: Response, status: number, view: View | null): void {
    const data = { server: context.infoFor(request), view, localUrl: context.localUrlFor(request) };
    const html = template.replace(HEAD_MARK, () => headOf(request, data));
    response.status(status).type('html').set('cache-control', 'no-store').vary('accept-encoding');
    if (request.acceptsEncodings('gzip')) response.set('content-encoding', 'gzip').send(gzipSync(html));
    else response.send(html);
  }

  return Router()
    .get('/{*path}', serveFiles(files))
    .use(async (request, response, next) => {
      const refusal = await context.limits.spend('request', context.limits.addressOf(request));
      if (refusal === null) next();
      else response.status(statusOf(refusal)).type('text').send(refusal.message);
    })
    .get(PLAIN_PAGES, (request, response) => send(request, response, 200, null))
    .get(['/r/:id', '/r/:id/replay/:match'], async (request, response) => {
      const found = await context.findRoom(String(request.params.id), context.limits.addressOf(request));
      if (found.ok) send(request, response, 200, viewOf(found.game, context.heartbeat.time));
      else send(request, response, statusOf(found), null);
    })
    .use((request, response) => send(request, response, 404, null));
}

function headOf(request: Request, data: PageData): string {
  const { publicUrl } = data.server;
  const { title, description } = data.view ? previewOf(data.view, 'watch' in request.query) : HOME_PREVIEW;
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
    // A room is for those who were given its link.
    data.view ? '<meta name="robots" content="noindex">' : '',
    `<script type="application/json" id="page-data">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>`,
  ].join('');
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
