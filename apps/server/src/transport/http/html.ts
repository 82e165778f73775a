import type { PageData } from '@throwdown/protocol';
import type { Request } from 'express';
import { preloadTags } from './files.ts';
import type { Language } from './languages.ts';
import type { Preview } from './preview.ts';

interface Content {
  /** The component that the page will load, as `routes.ts` in the web app names it. */
  component: string | undefined;
  language: Language;
  data: PageData;
  preview: Preview;
}

/** Makes a function that writes what one request needs into the built page. */
export function htmlWriter(
  files: ReadonlyMap<string, Buffer>,
): (request: Request, content: Content) => string {
  const template = String(files.get('/index.html'));
  const preloads = preloadTags(files);
  return (request, { component = '', language, data, preview }) =>
    template
      .replace('</head>', () => `${preloads.get(component) ?? ''}</head>`)
      .replaceAll('.LANGUAGE.js', `.${language.build}.js`)
      .replace('<html lang="en"', `<html lang="${language.tag}" dir="${language.direction}"`)
      .replace('<!--throwdown:no-script-->', () => escapeHtml(language.t('preview.noScript')))
      .replace('<!--throwdown:too-old-->', () => escapeHtml(language.t('preview.tooOld')))
      .replace('<!--throwdown:head-->', () => headOf(request, data, preview));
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
