import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { composeConfig, WITHOUT_CADDY, WITHOUT_COMPOSE } from './programs.ts';

describe.skipIf(WITHOUT_COMPOSE)('docker-compose.yml', () => {
  let services, networks;
  beforeAll(() => {
    ({ services, networks } = composeConfig());
  });

  it('publishes the ports of the proxy and no others', () => {
    const published = Object.entries(services).flatMap(([name, { ports = [] }]) =>
      ports.map((port) => `${name} ${port.published}:${port.target}`),
    );
    expect(published).toEqual(['proxy 80:80', 'proxy 443:443']);
  });

  it("gives the proxy's network IPv6, so that those players keep their addresses, unless told not to", () => {
    expect(networks.front.enable_ipv6).toBe(true);
    expect(composeConfig({ IPV6: 'false' }).networks.front.enable_ipv6).toBeFalsy();
  });

  it('has Redis sync each write to a volume, on a network that only the servers share', () => {
    const { command, volumes } = services.redis;
    expect(command.join(' ')).toContain('--appendonly yes --appendfsync always');
    expect(volumes).toMatchObject([{ type: 'volume', target: '/data' }]);
    expect(Object.keys(services.redis.networks)).toEqual(['store']);
    expect(Object.keys(services.proxy.networks)).toEqual(['front']);
    expect(networks.store.internal).toBe(true);
  });

  it('runs two like servers that wait for Redis, trust one proxy and have time to stop', () => {
    const server = services['server-a'];
    expect(services['server-b']).toEqual(server);
    expect(server).toMatchObject({
      environment: { THROWDOWN_STORE: 'redis://redis:6379', TRUST_PROXY: '1' },
      depends_on: { redis: { condition: 'service_healthy' } },
      stop_grace_period: '10s',
    });
    expect(existsSync(join(server.build.context, server.build.dockerfile))).toBe(true);
  });

  it.skipIf(WITHOUT_CADDY).each([
    { DOMAIN: '', listen: [':80'], match: undefined },
    { DOMAIN: 'rps.example.org', listen: [':443'], match: [{ host: ['rps.example.org'] }] },
  ])('has Caddy listen on $listen for both servers when DOMAIN is $DOMAIN', ({ DOMAIN, listen, match }) => {
    const { environment, volumes } = composeConfig({ DOMAIN }).services.proxy;
    const { source } = volumes.find(({ target }) => target === '/etc/caddy/Caddyfile');
    // Adapting only translates the file: nothing is served, and no certificate is asked for.
    const adapted = execFileSync('caddy', ['adapt', '--config', source], {
      env: { ...process.env, ...environment },
      encoding: 'utf8',
    });
    const [site] = Object.values(JSON.parse(adapted).apps.http.servers);
    expect([site.listen, site.routes[0].match]).toEqual([listen, match]);
    expect(adapted).toContain('"upstreams":[{"dial":"server-a:3000"},{"dial":"server-b:3000"}]');
    // In nanoseconds. A server keeps an idle connection for 130 s.
    expect(adapted).toContain(`"idle_timeout":${120e9}`);
  });
});
