import type { Socket } from 'node:net';
import ssh2, { type Algorithms, type Connection } from 'ssh2';
import { plainText } from '../../engine/index.ts';
import { authenticate } from './authenticate.ts';
import { awaitGameRequest } from './game-request.ts';
import { Link } from './link.ts';
import type { Lobby } from './lobby.ts';
import type { Places } from './places.ts';
import type { ServerContext } from './server-context.ts';
import { Visit } from './visit.ts';

/** Everyone shares one thread, so a client may not choose a slow key exchange or send data that expands. */
const ALGORITHMS: Algorithms = {
  kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'],
  compress: ['none'],
};
const LONGEST_LOG_LINE = 2000;

/** Speaks SSH on a new socket. */
export function connect(socket: Socket, context: ServerContext, lobby: Lobby, places: Places): Link {
  const origin = `${socket.remoteAddress}:${socket.remotePort}`;
  const log = (line: string): void => context.log(`${origin} ${plainText(line.slice(0, LONGEST_LOG_LINE))}`);
  const link = new Link(socket, context.limits, log);
  // ssh2 does not say which socket a client came on, so each socket has a protocol server to itself.
  const config = { hostKeys: [{ key: context.hostKey }], algorithms: ALGORITHMS };
  new ssh2.Server(config as unknown as ssh2.ServerConfig, (client) =>
    serveClient(client, link, context, lobby, places),
  ).injectSocket(socket);
  return link;
}

/** ssh2 refuses what has no listener here, which is every kind of forwarding. */
function serveClient(client: Connection, link: Link, context: ServerContext, lobby: Lobby, places: Places): void {
  let identity: string | null = null;
  let hasSession = false;
  let visit: Visit | undefined;

  client.on('error', (error) => {
    if (!link.signal.aborted) link.log(error.message);
    link.end(null, 1);
  });
  authenticate(client, context.authorized, (admitted) => {
    identity = admitted;
  });

  client.on('session', (accept, reject) => {
    if (hasSession) return reject();
    hasSession = true;
    const session = accept();
    session.on('close', () => {
      link.end(null, 0);
      // ssh2 has yet to answer the client's close.
      setImmediate(() => client.end());
    });
    awaitGameRequest(session, {
      play(terminal): void {
        link.channel = terminal.channel;
        const player = new Visit(context, places, link, terminal, identity);
        visit = player;
        if (!link.signal.aborted) lobby.admit(player, () => player.play());
      },
      refuse(channel, reason): void {
        link.channel = channel;
        link.dismiss(reason);
      },
      resize(size): void {
        if (!visit) return;
        link.hear(1);
        visit.resize(size);
      },
    });
  });
}
