import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { plural, select } from '@messageformat/runtime';
import { MADE_UP_WORDS, MAX_NAME_CHARACTERS } from '@throwdown/protocol';
import { RULE_SETS } from '@throwdown/rules';
import { PRESETS } from '@throwdown/rules/presets';
import { describe, expect, it, onTestFinished } from 'vitest';
import { compile, problemsOf, readCatalogues } from './catalogues.ts';

const catalogues = readCatalogues();
const english = catalogues[0].messages;

describe.each(catalogues)('language $tag', (catalogue) => {
  it('has every English message and no other, with the same arguments', () => {
    expect(problemsOf(catalogue, english)).toEqual([]);
  });

  it('makes up names that differ and are short enough', () => {
    const { 'names.madeUp': pattern, 'names.moods': moods, 'names.animals': animals } = catalogue.messages;
    const names = moods
      .split('|')
      .flatMap((mood) =>
        animals.split('|').map((animal) => pattern.replace('{mood}', mood).replace('{animal}', animal)),
      );
    expect(new Set(names).size).toBe(names.length);
    expect(names.filter((name) => name.length > MAX_NAME_CHARACTERS)).toEqual([]);
  });
});

describe('the English catalogue', () => {
  it('has no message that neither the page nor the server uses', () => {
    const source = ['../src', '../../server/src/transport/http']
      .map((folder) => fileURLToPath(new URL(folder, import.meta.url)))
      .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
      .filter((path) => /(?<!\.test)\.(ts|svelte)$/.test(path))
      .map((path) => readFileSync(path, 'utf8'))
      .join('');
    const used = new Set(Array.from(source.matchAll(/\bt\(\s*'([\w.]+)'/g), ([, key]) => key));
    expect([...used].sort()).toEqual(Object.keys(english).sort());
  });

  it('has each rule of the built-in sets and the ready-made tables', () => {
    for (const rule of [...Object.values(RULE_SETS), ...Object.values(PRESETS)].flatMap(
      ({ rules }) => rules,
    )) {
      expect(english['rules.reason']).toContain(` ${rule.join(' ').replaceAll(' ', '_')} {`);
    }
  });

  it('has the words of made-up names in the order that the server has them', () => {
    expect(english['names.moods'].split('|')).toEqual(MADE_UP_WORDS.moods);
    expect(english['names.animals'].split('|')).toEqual(MADE_UP_WORDS.animals);
  });
});

it.each([
  [{}, 'Hello', 'a.b is missing.'],
  [{ 'a.b': 'x', 'a.c': 'x' }, 'Hello', 'a.c is not in en.json.'],
  [{ 'a.b': '{nom}' }, '{name}', 'a.b has {nom}, where English has {name}.'],
  [{ 'a.b': "'{name}'" }, '{name}', 'a.b has {}, where English has {name}.'],
  [{ 'a.b': '{name' }, '{name}', 'a.b is not valid.'],
  [{ 'a.b': '{n, plural, one {x} other {y}}' }, '{n}', 'a.b lacks the plural form "two".'],
  [
    { 'a.b': '{m, select, other {}}' },
    '{m, select, rock {x} other {}}',
    'where English has {m: other, m: rock}.',
  ],
  [{ 'a.b': 'x|y' }, 'x|y|z', 'a.b must have 3 items'],
])('finds the fault in %j', (messages, text, problem) => {
  expect(problemsOf({ tag: 'ar', messages }, { 'a.b': text })).toEqual([expect.stringContaining(problem)]);
});

it('compiles a message to a function of its arguments and the page’s helpers', () => {
  const text = '{who, select, me {I have} other {{who} has}} {count, plural, one {# fan} other {# fans}}';
  const message = runInNewContext(compile('en', text));
  const helpers = {
    plural,
    select,
    pluralOf: (count) => (count === 1 ? 'one' : 'other'),
    number: (_, count) => count,
  };
  expect(message({ who: 'me', count: 1 }, helpers)).toBe('I have 1 fan');
  expect(message({ who: 'Bo', count: 2 }, helpers)).toBe('Bo has 2 fans');
});

it('reads a file with a BOM and CRLF, and names one that it cannot read', () => {
  const folder = mkdtempSync(join(tmpdir(), 'languages-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'en.json'), '{}');
  writeFileSync(join(folder, 'pt-br.json'), '\uFEFF{\r\n"a.b": "Olá"\r\n}\r\n');
  expect(readCatalogues(folder)[1]).toEqual({ tag: 'pt-BR', messages: { 'a.b': 'Olá' } });
  writeFileSync(join(folder, 'pt-br.json'), '{"a.b": "Olá"}', 'latin1');
  expect(() => readCatalogues(folder)).toThrow('pt-br.json must be JSON in UTF-8');
});
