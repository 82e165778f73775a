import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { root } from './run.js';

const PREAMBLE = 'Throwdown is built with the packages below, each under a licence of its own.';
const RULE = '-'.repeat(80);

/**
 * Writes `dist/NOTICES.txt`. Bundling drops the packages' licence files, and most licences require a copy.
 * @param {string[]} files everything that was bundled
 */
export function writeNotices(files) {
  const folders = files.flatMap(
    (file) => /^[^\0]*node_modules\/(@[^/]+\/)?[^./][^/]*/.exec(file.replaceAll('\\', '/'))?.[0] ?? [],
  );
  const notices = new Set([...new Set(folders)].map((folder) => noticeOf(resolve(root, folder))));
  writeFileSync(
    join(root, 'dist/NOTICES.txt'),
    `${[PREAMBLE, ...[...notices].sort()].join(`\n\n${RULE}\n`)}\n`,
  );
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());
  const credit = `By ${author?.name ?? author ?? 'its authors'}. The package comes with no licence file.`;
  return [
    `${name} ${version}${license ? ` (${license})` : ''}`,
    ...(texts.length > 0 ? texts : [credit]),
  ].join('\n\n');
}
