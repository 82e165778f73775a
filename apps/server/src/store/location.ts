import { existsSync } from 'node:fs';

export type StoreLocation = { kind: 'redis'; url: string } | { kind: 'file'; path: string };

const CURE = "Give a SQLite file's path, or a redis://, rediss:// or redis+cluster:// URL.";

/** Signs that a text was meant as something other than the path of a new file, whatever it ends in. */
const NEVER_A_PATH = [
  // A scheme with a slip after it, or a host and a port. A drive has only one letter.
  /^[a-z][\w+.-]+\s*[:;]/i,
  /:\/\/|^rediss?(\+cluster)?\/\//i,
  // A quote or a bracket left over, a variable or a ~ that was not expanded, or the whole of a line that sets one.
  /^["'`“‘<[{(:=]|["'`”’>]$|^[$~]|\$\{|^%\w+%|^[\w -]+=/,
];

/** Signs of a host, in a text that does not end as a database's name does. */
const LIKE_A_HOST =
  /:\d+(\/\d*)?$|^[^/\\]*(@|redis|valkey|localhost)[^/\\]*(\/\d*)?$|^[\w-]+(\.[\w-]+){2,}(\/\d*)?$/i;

/** Reads a store as a host has typed it. A slip must not start a server on a new, empty file, which would look healthy. */
export function readLocation(typed: string): StoreLocation {
  // An env file keeps quotes, spaces and a carriage return where a shell would drop them.
  const text = typed
    .trim()
    .replace(/^(["'])(.*)\1$/s, '$2')
    .trim();
  if (/^rediss?(\+cluster)?:\/\//i.test(text)) return { kind: 'redis', url: text };
  const scheme = /^([a-z][\w+.-]+):\/\//i.exec(text)?.[1];
  if (scheme !== undefined) throw new Error(`A store cannot be a ${scheme}:// URL. ${CURE}`);
  // A file that is there already is a store, however odd its name.
  const path = [typed, text].find((each) => existsSync(each));
  if (path !== undefined || canBeNewFile(text)) return { kind: 'file', path: path ?? text };
  const shown = JSON.stringify(text.replace(/.*@/s, '…@'));
  throw new Error(
    `The store ${shown} is neither a file's path nor a URL. ${CURE} For a new file of that name, put ./ before it.`,
  );
}

function canBeNewFile(text: string): boolean {
  if (/^\.{1,2}[/\\]/.test(text)) return true;
  // A backup is often named for its time, as in backup-12:30.db.
  const isNamedAsDatabase = /\.(db|sqlite3?)$/i.test(text);
  const withoutTimes = isNamedAsDatabase ? text.replace(/(?<=\d):(?=\d\d)/g, '') : text;
  if (text === '' || NEVER_A_PATH.some((sign) => sign.test(withoutTimes))) return false;
  return isNamedAsDatabase || !LIKE_A_HOST.test(text);
}
