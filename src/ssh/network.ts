import { isIPv6 } from 'node:net';

/** An IPv4 address as it is, or the first bits of an IPv6 one. A household has a whole /64, and a site a /48. */
export function networkOf(address: string, bits: 48 | 64 = 64): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].slice(0, bits / 16).join(':');
}
