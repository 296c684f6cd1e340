import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UNKNOWN_PLAYER } from '../../components/community.ts';
import { plainText, quote } from '../../engine/index.ts';
import { type Entry, openEntries, ranked, scoreOf } from '../community/boards.ts';
import { COMMUNITY } from '../community/community.ts';
import { type Member, openMembers } from '../community/members.ts';
import { faultOfName, lookOf, tidyName } from '../community/names.ts';
import { addRemoval, type Removals, readRemovals } from '../community/removals.ts';
import { causeOf } from '../saves/files.ts';
import { defaultDataDir } from '../session/data-dir.ts';
import { UserError } from '../user-error.ts';
import type { DataOptions } from './options.ts';

export interface ModerateOptions extends DataOptions {
  readonly removeName?: string | undefined;
  readonly removeEntry?: string | undefined;
}

const WHEN = 'A running server acts on it within a second, and a stopped one at its next start.';

/** The names by tag, and the entries by id, less what is waiting to be removed. */
interface Standing {
  readonly names: ReadonlyMap<string, string>;
  readonly entries: readonly [string, Entry][];
}

async function readStanding(directory: string, removals: Removals): Promise<Standing> {
  const [members, entries] = await Promise.all([
    openMembers(directory, console.error),
    openEntries(directory, console.error),
  ]);
  const nameOf = ({ chosen, generated }: Member): string =>
    [chosen, generated].find((name) => name && !removals.name.has(lookOf(name))) ?? UNKNOWN_PLAYER;
  return {
    names: new Map(members.entries().map(([tag, member]) => [tag, nameOf(member)])),
    entries: entries.entries().filter(([id]) => !removals.entry.has(id)),
  };
}

function listing({ names, entries }: Standing): string {
  const dailies = [...new Set(entries.flatMap(([, { daily }]) => daily ?? []))].sort().reverse();
  const rowOf = ([id, entry]: [string, Entry]): string =>
    `${plainText(id)}  ${String(scoreOf(entry)).padStart(6)}  ${names.get(entry.tag) ?? UNKNOWN_PLAYER}`;
  const sections: [string, string[]][] = [
    ['Names', [...names.values()].sort()],
    ...[null, ...dailies].map((daily): [string, string[]] => [daily ?? 'All time', ranked(entries, daily).map(rowOf)]),
  ];
  return sections.map(([title, rows]) => [`${title} (${rows.length})`, ...rows].join('\n  ')).join('\n\n');
}

async function removeName(directory: string, { names }: Standing, text: string): Promise<string> {
  const name = tidyName(text);
  const fault = faultOfName(name);
  if (fault) throw new UserError(`Nobody can have the name ${quote(text)}. ${fault}`);
  const path = await addRemoval(directory, 'name', lookOf(name));
  const held = [...names.values()].find((it) => lookOf(it) === lookOf(name));
  const done = held
    ? `Removed the name "${held}", and barred it.`
    : `No saved player is called "${name}". It is barred, and a guest who has it loses it.`;
  return `${done} ${WHEN}\nTo allow the name again, delete ${plainText(path)}`;
}

async function removeEntry(directory: string, { entries }: Standing, text: string): Promise<string> {
  const [id] = entries.find(([it]) => it === text.toLowerCase()) ?? [];
  if (!id) throw new UserError(`There is no entry ${quote(text)}. "grudgekeep moderate" lists them by id.`);
  await addRemoval(directory, 'entry', id);
  return `Removed entry ${id}. ${WHEN}`;
}

/** Lists a server's names and board entries, or removes one. Returns what to tell the host. */
export async function moderate(options: ModerateOptions): Promise<string> {
  const server = join(options.dataDir ?? (await defaultDataDir()), 'server');
  const directory = join(server, COMMUNITY);
  try {
    const standing = await readStanding(directory, await readRemovals(directory));
    if (!existsSync(directory)) {
      throw new UserError(`No server has run in ${plainText(server)}. Give the same --data-dir as to serve.`);
    }
    if (options.removeName !== undefined) return await removeName(directory, standing, options.removeName);
    if (options.removeEntry !== undefined) return await removeEntry(directory, standing, options.removeEntry);
    return listing(standing);
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError(`${plainText(directory)} cannot be used: ${causeOf(error)}.`);
  }
}
