// Writes the client's types into `dist/types/`, in a form that needs none of the workspace's packages.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';
import { root } from './run.js';

const written = new Set();

declare(join(root, 'apps/cli/src/client.ts'));

/**
 * Declares a source file, and each one that its declarations still import. Every export states its own type,
 * so a file can be declared by itself, which is far quicker than checking the program.
 * @param {string} source
 */
function declare(source) {
  if (written.has(source)) return;
  written.add(source);
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(source, 'utf8'), {
    fileName: source,
    reportDiagnostics: true,
  });
  const [fault] = diagnostics;
  if (fault) throw new Error(`${source}: ${ts.flattenDiagnosticMessageText(fault.messageText, ' ')}`);

  const text = outputText.replace(/(?<= from ['"])[^'"]+/g, (specifier) => {
    const imported = sourceOf(specifier, source);
    declare(imported);
    return `./${relative(dirname(source), imported).replaceAll('\\', '/').replace(/\.ts$/, '.js')}`;
  });
  const target = join(root, 'dist/types', relative(root, source).replace(/\.ts$/, '.d.ts'));
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, text);
}

/**
 * @param {string} specifier
 * @param {string} importer
 */
function sourceOf(specifier, importer) {
  if (specifier.startsWith('.')) return resolve(dirname(importer), specifier);
  if (specifier.startsWith('@throwdown/')) return createRequire(importer).resolve(specifier);
  throw new Error(`The client's types would need ${specifier}, which users do not have: see ${importer}.`);
}
