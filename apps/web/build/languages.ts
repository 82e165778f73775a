// The page is built once, with a placeholder for each message. Each script that has any is then written out once for
// each language, with its messages in place. So a visitor gets one language, only for the scripts that the route
// loads, and with no request of its own.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { minifySync, Visitor, type ESTree, type Plugin, type Rolldown } from 'vite';
import {
  argumentsOf,
  CATALOGUES_FOLDER,
  compile,
  problemsOf,
  readCatalogues,
  type Catalogue,
  type Messages,
} from './catalogues.ts';

/** In a script's name in the HTML. The server puts a language's `build` in its place. */
const BUILD_MARK = 'LANGUAGE';
const PLACEHOLDER = /__message_(\w+)/g;
/** The messages that the server needs. */
const SERVER_KEYS = /^(preview|rules|names)\./;

/** A key, and the part of the code that its message replaces. */
interface Use {
  start: number;
  end: number;
  value: string;
}

/** In development and in unit tests the page is in English. */
export function languages(): Plugin {
  const catalogues = readCatalogues();
  const english = catalogues[0].messages;
  const names = catalogues.map(({ tag, messages }) => [tag, messages['language.name']]);
  let isBuild = false;

  return {
    name: 'languages',
    enforce: 'post',
    config(_, { command }) {
      isBuild = command === 'build';
      return { define: { LANGUAGE_NAMES: JSON.stringify(names) } };
    },
    configureServer(server) {
      server.watcher.on('change', (path) => path.startsWith(CATALOGUES_FOLDER) && void server.restart());
    },
    transform: {
      filter: { id: /\/apps\/web\/src\/.*\.(ts|svelte)$/, code: /\bt\(/ },
      handler(code) {
        const keys = keysIn(this.parse(code), english);
        for (const { start, end, value } of keys.sort((a, b) => b.start - a.start)) {
          const message = isBuild
            ? `__message_${value.replace('.', '_')}`
            : compile('en', english[value] ?? '');
          code = code.slice(0, start) + message + code.slice(end);
        }
        return { code, map: null };
      },
    },
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        // A missing message only fails `npm test`, so that the page can be tried with a translation half done.
        const usable = catalogues.map((catalogue) => withEnglishForFaults(catalogue, english));
        for (const [fileName, source] of translate(bundle, usable))
          this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}

/** The key in each call of `t`. Throws unless English has that message, with exactly the arguments that are given. */
function keysIn(program: ESTree.Program, english: Messages): Use[] {
  const keys: Use[] = [];
  new Visitor({
    CallExpression(call) {
      const {
        callee,
        arguments: [key, values],
      } = call;
      if (callee.type !== 'Identifier' || callee.name !== 't') return;
      if (key?.type !== 'Literal' || typeof key.value !== 'string')
        throw new Error('The key of a message must be written out, as in t("room.join").');
      const text = english[key.value];
      if (text === undefined) throw new Error(`en.json has no ${key.value}.`);
      const given = (values?.type === 'ObjectExpression' ? values.properties : []).map((property) =>
        'key' in property && property.key.type === 'Identifier' ? property.key.name : '…',
      );
      const [has, needs] = [given.sort().join(', '), argumentsOf(text).join(', ')];
      if (has !== needs) throw new Error(`${key.value} takes {${needs}}, and is given {${has}}.`);
      // A message with no arguments is a plain string, and takes the place of the whole call.
      const { start, end } = values ? key : call;
      keys.push({ start, end, value: key.value });
    },
  }).visit(program);
  return keys;
}

function withEnglishForFaults({ tag, messages }: Catalogue, english: Messages): Catalogue {
  const entries = Object.entries(english).map(([key, text]): [string, string] => {
    const own = messages[key] ?? '';
    return [key, problemsOf({ tag, messages: { [key]: own } }, { [key]: text }).length === 0 ? own : text];
  });
  return { tag, messages: Object.fromEntries(entries) };
}

/** Takes the scripts that differ by language out of the bundle, and gives the files that take their place. */
function translate(bundle: Rolldown.OutputBundle, catalogues: Catalogue[]): Map<string, string> {
  const scripts = scriptsWithWords(bundle);
  const renamed = (text: string, build: string): string =>
    scripts.reduce((result, { fileName }) => {
      const name = basename(fileName, '.js');
      return result.replaceAll(`${name}.js`, `${name}.${build}.js`);
    }, text);

  const files = new Map<string, string>();
  const forServer = catalogues.map(({ tag, messages }) => {
    // Browsers keep a script for a year, so its name must change with its words.
    const build = `${tag}-${createHash('sha256').update(JSON.stringify(messages)).digest('hex').slice(0, 8)}`;
    for (const { fileName, code } of scripts) {
      const worded = renamed(code, build).replace(PLACEHOLDER, (_, key: string) =>
        compile(tag, messages[key.replace('_', '.')] ?? ''),
      );
      files.set(renamed(fileName, build), minifySync(fileName, worded, { module: true }).code);
    }
    const shared = Object.entries(messages).filter(([key]) => SERVER_KEYS.test(key));
    return { tag, direction: messages['language.direction'], build, messages: Object.fromEntries(shared) };
  });
  files.set('languages.json', JSON.stringify(forServer));

  for (const { fileName } of scripts) Reflect.deleteProperty(bundle, fileName);
  for (const file of [bundle['index.html'], bundle['preloads.json']])
    if (file?.type === 'asset') file.source = renamed(String(file.source), BUILD_MARK);
  return files;
}

/** Those that hold a message, and those that name such a script. */
function scriptsWithWords(bundle: Rolldown.OutputBundle): { fileName: string; code: string }[] {
  const scripts = Object.values(bundle).flatMap((file) =>
    file.type === 'chunk' ? { fileName: file.fileName, code: file.code } : [],
  );
  const found = new Set(scripts.filter(({ code }) => code.search(PLACEHOLDER) >= 0));
  for (const { fileName } of found)
    for (const script of scripts) if (script.code.includes(basename(fileName))) found.add(script);
  return [...found];
}
