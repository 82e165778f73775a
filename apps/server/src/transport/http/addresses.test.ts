import { expect, it } from 'vitest';
import { findNetworkAddress, localUrl, networkUrl } from './addresses.ts';

const adapter = (address, more = {}) => [{ address, family: 'IPv4', internal: false, ...more }];

it('prefers the Wi-Fi to containers, tunnels and adapters with no network', () => {
  const adapters = {
    lo: adapter('127.0.0.1', { internal: true }),
    eth0: adapter('169.254.3.4'),
    docker0: adapter('172.17.0.1'),
    vboxnet0: adapter('192.168.56.1'),
    wlan0: adapter('10.0.0.7'),
  };
  expect(findNetworkAddress(adapters)).toBe('10.0.0.7');
  expect(findNetworkAddress({ lo: adapters.lo })).toBe(null);
});

it('offers no network address for a server that listens on loopback', () => {
  expect(networkUrl({ address: '127.0.0.1', port: 80 })).toBe(null);
  expect(networkUrl({ address: '::1', port: 80 })).toBe(null);
  expect(networkUrl({ address: '192.168.1.5', port: 3000 })).toBe('http://192.168.1.5:3000');
  expect(localUrl({ address: '::', port: 3000 })).toBe('http://localhost:3000');
});
