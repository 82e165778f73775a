import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';

/** Where a Redis or a Redis Cluster is, and how to sign in. */
export interface RedisAddress {
  /** The URL without its password, for messages. */
  place: string;
  isCluster: boolean;
  /** Each as `host:port`, with no brackets around an IPv6 address, which is how Redis itself names a node. */
  nodes: [string, ...string[]];
  database: number;
  /** What ioredis puts before each key and channel that it sends. Patterns, arguments and answers are left to us. */
  keyPrefix: string;
  /** What ioredis needs in order to connect to one of those nodes, or to another of the same cluster. */
  optionsFor(node: string): RedisOptions;
}

const URL_PARTS = /^(rediss?)(\+cluster)?:\/\/(.*@)?([^/?]*)(.*)$/is;

export function readAddress(location: string): RedisAddress {
  const [, scheme = '', cluster = '', user = '', hosts = '', rest = ''] = URL_PARTS.exec(location) ?? [];
  const isCluster = cluster !== '';
  if (!isCluster && hosts.includes(','))
    throw new Error(
      'A store with several hosts is a cluster. Write it as redis+cluster://host:port,host:port.',
    );
  const [first = '', ...others] = hosts.split(',').map((host) => host.trim());
  const urlOf = (host: string): URL => parseUrl(`${scheme}://${user}${host}${rest}`, isCluster);
  const url = urlOf(first);
  const database = databaseOf(url, isCluster);
  const nodes: RedisAddress['nodes'] = [nodeOf(url), ...others.map(urlOf).map(nodeOf)];
  return {
    place: `${(scheme + cluster).toLowerCase()}://${hosts}${url.pathname}`,
    isCluster,
    nodes,
    database,
    keyPrefix: url.searchParams.get('keyPrefix') ?? '',
    optionsFor(node) {
      const { host, port } = splitNode(node);
      // Node sends no name by itself, and a hosted Redis is often routed by it. An IP address is not allowed as one.
      const servername = [node, ...nodes].map((each) => splitNode(each).host).find((name) => !isIP(name));
      return {
        ...(url.username !== '' && { username: decodeURIComponent(url.username) }),
        ...(url.password !== '' && { password: decodeURIComponent(url.password) }),
        // ioredis's own options, such as ?family=6.
        ...Object.fromEntries(url.searchParams),
        family: Number(url.searchParams.get('family')),
        ...(url.protocol === 'rediss:' && { tls: { servername } }),
        host,
        port,
        db: database,
      };
    },
  };
}

function parseUrl(text: string, isCluster: boolean): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url === null || url.hostname === '' || /["'%${}]/.test(url.hostname) || url.hash !== '') {
    const example = isCluster ? 'redis+cluster://host:port,host:port' : 'redis://host:6379';
    throw new Error(
      `The store is not a valid Redis URL. Write it as ${example}, with any / ? or # in a password percent-encoded.`,
    );
  }
  if (/%(?![\da-f]{2})/i.test(url.username + url.password))
    throw new Error("The store's password has a % in it. Write that as %25.");
  if (isCluster && url.searchParams.has('keyPrefix'))
    throw new Error(
      'A Redis Cluster cannot have a keyPrefix, which would move keys between shards. Leave it out.',
    );
  return url;
}

function databaseOf({ pathname, searchParams }: URL, isCluster: boolean): number {
  const database = pathname.slice(1) || (searchParams.get('db') ?? '');
  if (!/^\d*$/.test(database))
    throw new Error("A Redis URL's path is the number of a database, as in redis://host:6379/0.");
  if (isCluster && Number(database) !== 0)
    throw new Error('A Redis Cluster has only database 0. Leave the number out of the URL.');
  return Number(database);
}

function nodeOf({ hostname, port }: URL): string {
  return `${hostname.replace(/[[\]]/g, '')}:${port || 6379}`;
}

export function splitNode(node: string): { host: string; port: number } {
  const colon = node.lastIndexOf(':');
  return { host: node.slice(0, colon), port: Number(node.slice(colon + 1)) };
}
