import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { namesIn } from '../saves/files.ts';

// The server alone writes its records. A host asks for a removal by leaving an empty file, which the server looks for.

type Kind = 'name' | 'entry';

/** The letters of the names that nobody may have, and the ids of the entries that are to go. */
export type Removals = Readonly<Record<Kind, ReadonlySet<string>>>;

export const removalsIn = (directory: string): string => join(directory, 'removals');
const pathOf = (directory: string, kind: Kind, id: string): string => join(removalsIn(directory), `${kind}-${id}`);

export async function readRemovals(directory: string): Promise<Removals> {
  const names = (await namesIn(removalsIn(directory))).map((name) => name.normalize('NFC'));
  const idsOf = (kind: Kind): Set<string> =>
    new Set(names.filter((name) => name.startsWith(`${kind}-`)).map((name) => name.slice(kind.length + 1)));
  return { name: idsOf('name'), entry: idsOf('entry') };
}

/** Returns the file's path. */
export async function addRemoval(directory: string, kind: Kind, id: string): Promise<string> {
  await mkdir(removalsIn(directory), { recursive: true });
  await writeFile(pathOf(directory, kind, id), '');
  return pathOf(directory, kind, id);
}

export const dropRemoval = (directory: string, kind: Kind, id: string): Promise<void> =>
  rm(pathOf(directory, kind, id), { force: true });
