import { existsSync } from 'node:fs';
import { builtinModules } from 'node:module';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const tests = ['**/*.test.ts', 'tests/**'];
const nodeModules = ['node:*', ...builtinModules.map((name) => `/${name}`)];
const apps = ['@throwdown/server', '@throwdown/web', '@throwdown/cli'];
// The benchmark's types need its peers, which only `npm run bench` installs.
const unready = existsSync(new URL('bench/node_modules', import.meta.url)) ? [] : ['bench/'];

const forbidImports = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});

export default defineConfig(
  globalIgnores(['**/dist/', '**/test-results/', ...unready]),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.svelte'] } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // `return reply(refusal)` is how a handler leaves early.
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  {
    files: ['**/*.js', ...tests],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'off' },
  },
  {
    files: ['packages/*/src/**'],
    ignores: tests,
    rules: {
      ...forbidImports([...nodeModules, ...apps], 'Packages run anywhere: they use neither Node nor an app.'),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'window', 'document', 'localStorage'],
    },
  },
  {
    files: ['apps/web/src/**'],
    ignores: tests,
    rules: forbidImports(
      [...nodeModules, ...apps, 'socket.io-client'],
      'The page talks to the server through the client.',
    ),
  },
);
