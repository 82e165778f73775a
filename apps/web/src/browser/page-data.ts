import { fetchServerInfo } from '@throwdown/client';
import { PROTOCOL, type PageData } from '@throwdown/protocol';
import { server } from './route.ts';

/** The server writes this into the HTML. Vite's development server does not, so there it is fetched. */
export async function readPageData(): Promise<PageData> {
  const written = document.getElementById('page-data')?.textContent;
  if (written) return JSON.parse(written) as PageData;
  const answer = await fetchServerInfo(server);
  const unknown = { protocol: PROTOCOL, lobby: false, publicUrl: null, networkUrl: null };
  return { server: answer.ok ? answer.info : unknown, view: null, localUrl: null };
}
