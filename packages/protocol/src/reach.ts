/** Who can open an address: anybody, devices on the same network, or only the machine that serves it. */
export type Reach = 'public' | 'network' | 'device';

const DEVICE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const PRIVATE_IPV6 = /^\[(f[cd][\da-f]{2}|fe80):/;
const PRIVATE_NAME = /^[\w-]+$|\.(local|lan|internal|home\.arpa)$/;

/** @param hostname as `URL` gives it */
export function reachOf(hostname: string): Reach {
  if (DEVICE.test(hostname)) return 'device';
  return [PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((kind) => kind.test(hostname))
    ? 'network'
    : 'public';
}
