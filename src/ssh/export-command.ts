// The one command that a server runs: ssh HOST export last.cast > run.cast
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import type { ServerChannel } from 'ssh2';
import { formatOf } from '../exports/endings.ts';
import { roomNumber } from '../options/values.ts';
import { readHistory } from '../saves/history.ts';
import { UserError } from '../system/user-error.ts';
import type { Order } from './export-desk.ts';
import type { Link } from './link.ts';
import type { Running } from './server-context.ts';
import { replyToRequests } from './ssh2-internals.ts';

const COMMAND = /^export +([\w-]{1,64})(\.\w{1,8})?(?: +--room[ =]+(\w{1,8}))?$/;
const USAGE = 'The only command is "export last.cast", or with a run\'s id for "last". Connect without one to play.';
const RUNS_LISTED = 5;

/** The folder comes from the key alone, and the id from that folder's history. */
async function orderOf(command: string, identity: string | null, { places }: Running): Promise<Order> {
  const [, name, ending = '.json', roomText] = COMMAND.exec(command.trim()) ?? [];
  if (!name) throw new UserError(USAGE);
  const room = roomText === undefined ? undefined : roomNumber(roomText, '--room');
  formatOf(ending, { room });
  if (!identity) throw new UserError('Runs are kept only for those who connect with an SSH key.');
  const profile = places.folderOf(identity);
  const ids = (await readHistory(profile)).map(({ id }) => id);
  const id = name === 'last' ? ids[0] : ids.find((it) => it === name);
  if (id) return { profile, id, ending, room };
  if (ids.length === 0) throw new UserError('Your key has no finished run on this server.');
  throw new UserError(`Your key has no such run. Its latest are ${ids.slice(0, RUNS_LISTED).join(', ')}.`);
}

/** No faster than the client takes it, so that a slow link is not cut off. */
async function send(file: string, link: Link): Promise<void> {
  const ended = once(link.signal, 'abort');
  for await (const text of createReadStream(file, { encoding: 'utf8', signal: link.signal })) {
    link.write(text);
    while (link.backlog() && !link.signal.aborted) await Promise.race([link.backlog(), ended]);
  }
}

/** Standard output is likely to be a file, so anything but the export goes to standard error. */
export async function runCommand(
  command: string,
  channel: ServerChannel,
  identity: string | null,
  link: Link,
  context: Running,
): Promise<void> {
  link.channel = channel;
  replyToRequests(channel);
  channel.resume();
  try {
    const order = await orderOf(command, identity, context);
    link.hear(0);
    await context.exportDesk.serve(order, link.signal, (file) => send(file, link));
    link.log(`Exported ${order.id}${order.ending}.`);
    link.end(null, 0);
  } catch (error) {
    if (link.signal.aborted) return;
    link.log(error instanceof Error ? error.message : String(error));
    channel.stderr.write(`${error instanceof UserError ? error.message : 'The export failed.'}\r\n`);
    link.end(null, 1);
  }
}
