import { hostname, type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import type { Features } from '../../components/community.ts';
import { type Address, sshLine } from '../../components/matches.ts';

const EVERY_INTERFACE = ['0.0.0.0', '::'];
const LOOPBACK = /^(127\.|::1$|localhost$)/;
/** Those of containers and virtual machines, which nobody else in the room can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|bridge|utun|tun|vEthernet)/;

type Interfaces = NodeJS.Dict<readonly Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** What others should type to reach a server that listens on `host`. A laptop's name seldom resolves for them. */
export function reachableHost(host: string, interfaces: Interfaces = networkInterfaces()): string {
  if (!EVERY_INTERFACE.includes(host)) return host;
  const usable = Object.entries(interfaces)
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ internal, address }) => !internal && !/^(169\.254\.|fe80:)/.test(address));
  const best = usable.find(({ family }) => family === 'IPv4') ?? (host === '::' ? usable[0] : undefined);
  return best?.address ?? hostname();
}

/** What `serve` prints about getting in. */
export function directions(address: Address, { watching, matches }: Features): string[] {
  const doors = [
    ['demo', 'the demo', true],
    ['watch', 'watch an open game', watching],
    ['match', 'open a match, and get its CODE', matches],
    ['CODE', 'join that match', matches],
    ['screen-CODE', 'show it on a projector', matches],
  ] as const;
  const width = sshLine(address, 'screen-CODE').length;
  return [
    `Connect with: ${sshLine(address)}`,
    ...doors.filter(([, , isOn]) => isOn).map(([door, use]) => `  ${sshLine(address, door).padEnd(width)}  ${use}`),
    ...(LOOPBACK.test(address.host) ? ['Only this machine can connect. To let a room in, add: --host 0.0.0.0'] : []),
  ];
}
