import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { UNKNOWN_PLAYER } from '../../components/community.ts';
import { plainText, quote } from '../../engine/index.ts';
import { type Entry, openEntries, ranked, scoreOf } from '../community/boards.ts';
import { COMMUNITY } from '../community/community.ts';
import { type Member, openMembers } from '../community/members.ts';
import { areAlike, faultOfName, lettersOf, looksOf, tidyName } from '../community/names.ts';
import { addRemoval, type Removals, readRemovals } from '../community/removals.ts';
import type { DataOptions } from '../options/options.ts';
import { causeOf } from '../saves/files.ts';
import { defaultDataDir } from '../session/data-dir.ts';
import { UserError } from '../system/user-error.ts';

export interface ModerateOptions extends DataOptions {
  readonly removeName?: readonly string[] | undefined;
  readonly removeEntry?: readonly string[] | undefined;
}

const WHEN = 'A running server acts within a second, and a stopped one at its next start.';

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
  const barred = new Set([...removals.name].flatMap(looksOf));
  const nameOf = ({ chosen, generated }: Member): string =>
    [chosen, generated].find((name) => name && !looksOf(name).some((look) => barred.has(look))) ?? UNKNOWN_PLAYER;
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

function checkedName(text: string): string {
  const name = tidyName(text);
  const fault = faultOfName(name);
  if (fault) throw new UserError(`Nobody can have the name ${quote(text)}. ${fault}`);
  return name;
}

function checkedEntry({ entries }: Standing, text: string): string {
  const [id] = entries.find(([it]) => it === text.toLowerCase()) ?? [];
  if (!id) throw new UserError(`There is no entry ${quote(text)}. "grudgekeep moderate" lists them by id.`);
  return id;
}

async function removeName(directory: string, { names }: Standing, name: string): Promise<string> {
  const path = await addRemoval(directory, 'name', lettersOf(name));
  const held = [...names.values()].filter((it) => areAlike(it, name));
  const done =
    held.map((it) => `Removed the name "${it}", and barred it.`).join(' ') ||
    `No saved player is called "${name}". It is barred, and a guest who has it loses it.`;
  return `${done}\nTo allow the name again, delete ${plainText(path)}`;
}

async function removeEntry(directory: string, id: string): Promise<string> {
  await addRemoval(directory, 'entry', id);
  return `Removed entry ${id}.`;
}

/** Lists a server's names and board entries, or removes some. Returns what to tell the host. */
export async function moderate(options: ModerateOptions): Promise<string> {
  const server = join(options.dataDir ?? (await defaultDataDir()), 'server');
  const directory = join(server, COMMUNITY);
  try {
    const standing = await readStanding(directory, await readRemovals(directory));
    if (!existsSync(directory)) {
      throw new UserError(`No server has run in ${plainText(server)}. Give the same --data-dir as to serve.`);
    }
    // All are checked first, so that a mistake in one removes nothing.
    const names = new Set(options.removeName?.map(checkedName));
    const ids = new Set(options.removeEntry?.map((text) => checkedEntry(standing, text)));
    const done: string[] = [];
    for (const name of names) done.push(await removeName(directory, standing, name));
    for (const id of ids) done.push(await removeEntry(directory, id));
    return done.length > 0 ? [...done, WHEN].join('\n') : listing(standing);
  } catch (error) {
    throw error instanceof UserError
      ? error
      : new UserError(`${plainText(directory)} cannot be used: ${causeOf(error)}.`);
  }
}
