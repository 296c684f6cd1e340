import { basename, join, resolve } from 'node:path';
import { findNodeAtLocation, getNodeValue } from 'jsonc-parser';
import type * as z from 'zod';
import { type Flaw, packManifest, plainText } from '../../engine/index.ts';
import { conform } from './conform.ts';
import { MANIFEST, namesIn, readText } from './folder.ts';
import { explain } from './issues.ts';
import { lineOf, parseJson, repeatedKeys } from './json.ts';
import type { Problems } from './problems.ts';

const LONGEST_NAME = 40;

export type Manifest = z.infer<typeof packManifest>;

/** What a folder's pack.json says. It is empty if there is none, or if it has problems. */
export function readManifest(folder: string, problems: Problems): Manifest {
  const name = namesIn(folder, problems).find((it) => it.toLowerCase() === MANIFEST);
  if (!name) return {};
  const file = join(folder, name);
  const text = readText(file, problems) ?? '';
  const root = parseJson(text);
  if (!root) return {};
  if ('message' in root) {
    problems.add({ file, ...root });
    return {};
  }
  const report = (flaw: Flaw): void => problems.add({ file, line: lineOf(text, root, flaw.path), ...flaw });
  const raw = getNodeValue(root);
  // A version with no quotes is kept as it was typed: 1.10 is not 1.1.
  const version = findNodeAtLocation(root, ['version']);
  if (version?.type === 'number') raw.version = text.slice(version.offset, version.offset + version.length);
  const value = conform(packManifest, raw, { report, tells: [] });
  const { data = {}, error } = packManifest.safeParse(value);
  for (const flaw of [...repeatedKeys(root), ...explain(error?.issues ?? [], value)]) report(flaw);
  return data;
}

/** What a player sees a pack called, as in "Candlelight 1.2". */
export function titleOf(folder: string, { name, version }: Manifest): string {
  return [name ?? plainText(basename(resolve(folder)).slice(0, LONGEST_NAME)), version].filter(Boolean).join(' ');
}
