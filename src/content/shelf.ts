import { readdirSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { ShelvedPack } from '../../components/session.ts';
import { type Content, plainText } from '../../engine/index.ts';
import { loadContent } from './load.ts';
import { type Manifest, readManifest, titleOf } from './manifest.ts';
import { ContentError, describe, Problems } from './problems.ts';

/** The packs that a player keeps beside their saves, and can switch on and off. */
export interface Shelf {
  readonly folder: string;
  /** The packs that the command line gave. They lie over the shelf's. */
  readonly above: readonly string[];
}

export const shelfBeside = (saves: string, above: readonly string[]): Shelf => ({
  folder: join(saves, 'packs'),
  above,
});

function foldersIn({ folder }: Shelf): string[] {
  const isFolder = (name: string): boolean =>
    statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory() === true;
  return unlessThrown(() => readdirSync(folder), []).filter(
    (name) => !name.startsWith('.') && unlessThrown(() => isFolder(name), false),
  );
}

function unlessThrown<Value>(read: () => Value, otherwise: Value): Value {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

/** The content with these packs, or what is wrong with them. */
function tryLoading({ folder, above }: Shelf, ids: readonly string[]): Content | string[] {
  try {
    return loadContent([...ids.map((id) => join(folder, id)), ...above]);
  } catch (error) {
    if (!(error instanceof ContentError)) return [plainText(String(error))];
    const nearby = (file: string): string => (file.startsWith(folder) ? relative(folder, file) : file);
    return error.problems.map((problem) => describe({ ...problem, file: nearby(problem.file) }));
  }
}

export interface Unshelved {
  /** Undefined if no pack of the shelf is in it. */
  readonly content: Content | undefined;
  readonly packs: readonly ShelvedPack[];
}

/** Loads the packs that are switched on, in order. One that does not load is left out, with its problems. */
export function unshelve(shelf: Shelf, switchedOn: readonly string[]): Unshelved {
  const present = foldersIn(shelf);
  const problems = new Map(
    switchedOn.filter((id) => !present.includes(id)).map((id) => [id, ['Its folder is no longer there.']]),
  );
  const wanted = switchedOn.filter((id) => present.includes(id));
  const together = wanted.length > 1 ? tryLoading(shelf, wanted) : [];
  let content = Array.isArray(together) ? undefined : together;
  for (const [index, id] of content ? [] : wanted.entries()) {
    const loaded = tryLoading(
      shelf,
      wanted.slice(0, index + 1).filter((it) => !problems.has(it)),
    );
    if (Array.isArray(loaded)) problems.set(id, loaded);
    else content = loaded;
  }
  const packs = [...new Set([...present, ...switchedOn])].sort().map((id): ShelvedPack => {
    const folder = join(shelf.folder, id);
    const manifest = unlessThrown<Manifest>(() => readManifest(folder, new Problems()), {});
    const place = switchedOn.indexOf(id);
    return {
      id,
      title: titleOf(folder, manifest),
      description: manifest.description ?? '',
      place: place < 0 ? null : place + 1,
      problems: problems.get(id) ?? [],
    };
  });
  return { content, packs };
}
