import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { reachOf } from '@throwdown/protocol';
import type { Request } from 'express';

/** Adapters of containers, virtual machines and tunnels, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|VMware|VirtualBox|bridge|utun|tun|tap|wg|tailscale|zt)/i;

/** This machine's likeliest address on its own network. */
export function findNetworkAddress(adapters = networkInterfaces()): string | null {
  const candidates = Object.entries(adapters).flatMap(([name, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      .map(({ address }) => ({
        address,
        doubt: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith('192.168.') ? 0 : 1),
      })),
  );
  return candidates.sort((a, b) => a.doubt - b.doubt)[0]?.address ?? null;
}

export function localUrl({ address, port }: AddressInfo): string {
  return `http://${isEverywhere(address) ? 'localhost' : bracketed(address)}:${port}`;
}

/** Where other devices can reach a server that listens at this address, if they can. */
export function networkUrl({ address, port }: AddressInfo): string | null {
  const host = isEverywhere(address) ? findNetworkAddress() : bracketed(address);
  return host === null || reachOf(host) === 'device' ? null : `http://${host}:${port}`;
}

/** Whether somebody at this machine opened it as localhost. Behind a proxy, players use the proxy's address and not ours. */
export function isFromThisMachine({ hostname, ips, socket }: Request): boolean {
  const peer = bracketed(socket.remoteAddress?.replace(/^::ffff:/, '') ?? '');
  return ips.length === 0 && [hostname, peer].every((host) => reachOf(host) === 'device');
}

/** Whether a request comes from the very address that it was sent to, as when the host follows their own invite. */
export function isSelfAddressed({ socket }: Request): boolean {
  return socket.remoteAddress === socket.localAddress;
}

function isEverywhere(address: string): boolean {
  return address === '::' || address === '0.0.0.0';
}

function bracketed(address: string): string {
  return address.includes(':') ? `[${address}]` : address;
}
