import { resolve } from 'node:path';
import { ENTRY_NOUNS } from '../../engine/index.ts';
import { printable } from '../cli/printable.ts';
import { readLayer } from '../content/entries.ts';
import { CONTENT_KINDS, readFolder } from '../content/folder.ts';
import { Problems } from '../content/problems.ts';
import { CONFIGS } from '../content/shipped.ts';
import { validate } from '../content/validate.ts';

/** Says what a sound pack adds and replaces. A broken one throws, with all of its problems. */
export function check(folder: string): string {
  const problems = new Problems();
  // configs/ itself lies over nothing, or each of its problems would be told twice.
  const shipped = readLayer(resolve(folder) === CONFIGS ? [] : readFolder(CONFIGS, problems), problems);
  const pack = readLayer(readFolder(folder, problems), problems, [shipped]);
  validate([shipped, pack], problems);

  const shippedIds = new Set(shipped.written.map(({ kind, id }) => `${kind} ${id}`));
  const counts = CONTENT_KINDS.flatMap((kind) => {
    const ids = pack.written.filter((it) => it.kind === kind).map(({ id }) => id);
    const replaced = ids.filter((id) => shippedIds.has(`${kind} ${id}`)).length;
    const count = `${ids.length} ${ids.length === 1 ? ENTRY_NOUNS[kind] : kind}`;
    return ids.length === 0 ? [] : [replaced > 0 ? `${count} (replacing ${replaced})` : count];
  });
  return `${printable(folder)} is valid: ${counts.join(', ') || 'no entries'}.`;
}
