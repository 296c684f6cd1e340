import type { EventEmitter } from 'node:events';
import type { Socket } from 'node:net';
import ssh2, { type Connection } from 'ssh2';
import type { Door } from '../../components/screens/match/doorway.tsx';
import { plainText } from '../../engine/index.ts';
import { authenticate } from './authenticate.ts';
import { doorOf } from './doors.ts';
import { runCommand } from './export-command.ts';
import { awaitGameRequest } from './game-request.ts';
import { Link } from './link.ts';
import type { Running, ServerContext } from './server-context.ts';
import { replyToRequests } from './ssh2-internals.ts';
import { Visit } from './visit.ts';

/**
 * ssh2's own lists, less SHA-1. Everyone shares one thread, so a client may not choose a slow key exchange either, or
 * send data that expands.
 */
const ALGORITHMS = {
  kex: { remove: [/^diffie-hellman-/] },
  hmac: { remove: [/sha1/] },
  compress: { remove: [/zlib/] },
};
const FORWARDING = ['tcpip', 'openssh.streamlocal', 'request'];
const EXTRAS = ['subsystem', 'x11', 'auth-agent'];
const KEEPALIVE_MS = 15_000;
const LONGEST_LOG_LINE = 2000;

/** Logs lines under the address of a socket. */
export function logFor(socket: Socket, context: ServerContext): (line: string) => void {
  const origin = `${socket.remoteAddress}:${socket.remotePort}`;
  return (line) => context.log(`${origin} ${plainText(line.slice(0, LONGEST_LOG_LINE))}`);
}

/** Speaks SSH on a new socket. */
export function connect(socket: Socket, context: Running): Link {
  const link = new Link(socket, context.limits, logFor(socket, context));
  const config = {
    hostKeys: [{ key: context.hostKey }],
    algorithms: ALGORITHMS,
    // Keepalives hold routers open. A sleeping laptop answers none, and is given as long as any other idle player.
    keepaliveInterval: KEEPALIVE_MS,
    keepaliveCountMax: Number.MAX_SAFE_INTEGER,
  };
  // ssh2 does not say which socket a client came on, so each socket has a protocol server to itself.
  new ssh2.Server(config as unknown as ssh2.ServerConfig, (client) => serveClient(client, link, context)).injectSocket(
    socket,
  );
  return link;
}

function serveClient(client: Connection, link: Link, context: Running): void {
  let identity: string | null = null;
  let door: Door | null = null;
  let hasSession = false;
  let visit: Visit | undefined;

  client.on('error', (error) => {
    if (!link.isEnding) link.log(error.message);
    link.end(null, 1);
  });
  authenticate(client, context.authorized, link.log, (admitted, userName) => {
    identity = admitted;
    door = doorOf(userName);
  });

  const refusing =
    (what: string) =>
    (_accept: unknown, reject: (() => void) | undefined): void => {
      link.log(`Refused ${what}.`);
      reject?.();
    };
  // With no listener left, ssh2 refuses these itself, so a client that keeps asking adds nothing to the log.
  for (const event of FORWARDING) (client as EventEmitter).once(event, refusing('forwarding'));

  client.on('session', (accept, reject) => {
    if (hasSession) return refusing('a second session')(accept, reject);
    hasSession = true;
    const session = accept();
    for (const event of EXTRAS) (session as EventEmitter).once(event, refusing(`a request for ${event}`));
    session.on('close', () => {
      link.end(null, 0);
      // ssh2 has yet to answer the client's close.
      setImmediate(() => client.end());
    });
    awaitGameRequest(session, {
      play(terminal): void {
        link.channel = terminal.channel;
        replyToRequests(terminal.channel);
        // A projector often shares its host's key, and must not take over their game.
        const player = new Visit(context, link, terminal, door?.to === 'projector' ? null : identity, door);
        visit = player;
        if (!link.signal.aborted) context.lobby.admit(player, () => player.play());
      },
      run: (channel, command) => void runCommand(command, channel, identity, link, context),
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
