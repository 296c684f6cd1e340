import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { Address } from '../../components/matches.ts';
import { openCommunity } from '../community/community.ts';
import { Hall } from '../matches/hall.ts';
import { Register } from '../matches/register.ts';
import { UserError } from '../system/user-error.ts';
import { describeError } from '../terminal/describe-error.ts';
import { reachableHost } from './address.ts';
import { connect, logFor } from './connection.ts';
import { ExportDesk } from './export-desk.ts';
import { Headcount } from './headcount.ts';
import type { Link } from './link.ts';
import { Lobby } from './lobby.ts';
import { openClaims, Places } from './places.ts';
import type { ServerContext } from './server-context.ts';

export interface GameServer {
  readonly port: number;
  /** What players are told. */
  readonly address: Address;
  /** Plays the keys that have arrived, restores every player's terminal and saves their game. */
  close(): Promise<void>;
}

/** Sockets beyond the limits on players: it takes a login to be told why not, or to take over a dropped game. */
export const SPARE_SOCKETS = 20;

export async function startServer(context: ServerContext, host: string, port: number): Promise<GameServer> {
  const { maxConnections, maxPerAddress } = context.limits;
  const links = new Headcount<Link>(maxConnections + SPARE_SOCKETS, maxPerAddress + SPARE_SOCKETS);
  const lobby = new Lobby(context.limits);
  const secret = createHash('sha256').update(context.hostKey.getPrivatePEM()).digest('hex');
  const claims = await openClaims(context.communityDir, context.log);
  const places = new Places(context.playersDir, context.limits, claims, secret);
  const community = await openCommunity(context, secret);
  const hall = new Hall(context, await Register.open(context.communityDir, context.log));
  const running = { ...context, lobby, places, community, hall, exportDesk: new ExportDesk() };

  const server = createServer((socket) => {
    const refusal = links.refusal(socket.remoteAddress ?? '');
    if (refusal) {
      logFor(socket, context)(refusal);
      socket.on('error', () => {}).end(`${refusal}\r\n`, () => socket.destroy());
      return;
    }
    const link = connect(socket, running);
    links.add(link, link.address);
    void link.closed.then(() => links.remove(link));
  });

  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new UserError(`Cannot listen on ${host}, port ${port}: ${describeError(error)}`);
  }
  server.on('error', (error) => context.log(describeError(error)));
  const { port: boundPort } = server.address() as AddressInfo;
  const address = { host: reachableHost(host), port: boundPort, ...context.publicAddress };
  hall.start(address);
  await community.start();

  return {
    port: boundPort,
    address,
    async close(): Promise<void> {
      server.close();
      const hallClosed = hall.close();
      for (const link of links.members) link.dismiss(`The server is shutting down.${link.alsoEnding?.() ?? ''}`);
      await Promise.all([lobby.emptied(), ...links.members.map(({ closed }) => closed)]);
      await Promise.all([community.close(), claims.close(), hallClosed]);
    },
  };
}
