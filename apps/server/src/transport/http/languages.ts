import MessageFormat from '@messageformat/core';
import type { Request, Response } from 'express';

/** One of the page's languages. The build lists them, English first. */
export interface Language {
  tag: string;
  direction: 'ltr' | 'rtl';
  /** The part of a script's name that says which language it is in. */
  build: string;
  /** One of the catalogue's messages. */
  t: (key: string, values?: Record<string, string | number>) => string;
}

type Listed = Omit<Language, 't'> & { messages: Record<string, string> };

const COOKIE = 'throwdown-language';
/** The longest that browsers allow. */
const COOKIE_MS = 400 * 86_400_000;

export class Languages {
  readonly #all: [Language, ...Language[]];

  constructor(files: ReadonlyMap<string, Buffer>) {
    const listed = JSON.parse(String(files.get('/languages.json'))) as Listed[];
    this.#all = listed.map(languageOf) as [Language, ...Language[]];
  }

  /** The nearest to the first of `tags` that has one, and otherwise English. */
  nearest(...tags: unknown[]): Language {
    for (const tag of tags) {
      const found = typeof tag === 'string' && this.#find(tag);
      if (found) return found;
    }
    return this.#all[0];
  }

  /** The visitor's: the one that they have chosen, now or before, or else their browser's. */
  choose(request: Request, response: Response): Language {
    const { lang } = request.query;
    const asked = typeof lang === 'string' ? this.#find(lang) : undefined;
    if (asked) response.cookie(COOKIE, asked.tag, { maxAge: COOKIE_MS, sameSite: 'lax', httpOnly: true });
    const kept = new RegExp(`(?:^|; *)${COOKIE}=([\\w-]+)`).exec(request.get('cookie') ?? '')?.[1];
    response.vary('accept-language').vary('cookie');
    return asked ?? this.nearest(kept, ...request.acceptsLanguages());
  }

  /** "pt-BR" finds pt-BR if there is one, and otherwise any Portuguese. */
  #find(wanted: string): Language | undefined {
    const [language, ...variants] = partsOf(wanted);
    const related = this.#all.filter(({ tag }) => partsOf(tag)[0] === language);
    return related.find(({ tag }) => partsOf(tag).some((part) => variants.includes(part))) ?? related[0];
  }
}

function partsOf(tag: string): string[] {
  return tag.toLowerCase().split(/[-_]/);
}

function languageOf({ messages, ...listed }: Listed): Language {
  const compiled = new Map<string, (values: Record<string, unknown>) => string>();
  const t: Language['t'] = (key, values = {}) => {
    const message = compiled.get(key) ?? new MessageFormat(listed.tag).compile(messages[key] ?? key);
    compiled.set(key, message);
    return message(values);
  };
  return { ...listed, t };
}
