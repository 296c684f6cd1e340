import {
  buildContent,
  type ContentEntries,
  type ContentKind,
  checkReferences,
  entryCheckFor,
  type KnownIds,
} from '../../engine/index.ts';
import type { Layer, Written } from './entries.ts';
import { CONTENT_KINDS } from './folder.ts';
import type { Problems } from './problems.ts';

const ofKind = (written: readonly Written[], kind: ContentKind): Written[] => written.filter((it) => it.kind === kind);

/** Those that fit their schemas. */
export const entriesIn = (written: readonly Written[]): ContentEntries =>
  Object.fromEntries(
    CONTENT_KINDS.map((kind) => [kind, ofKind(written, kind).flatMap(({ entry }) => entry ?? [])]),
  ) as unknown as ContentEntries;

/** Of entries with one id, the last. */
export const inForce = (written: readonly Written[]): Written[] => [
  ...new Map(written.map((it, index) => [`${it.kind} ${it.id ?? `#${index}`}`, it])).values(),
];

/** Lays each folder over the one before, checks how their entries fit together, and throws if anything is wrong. */
export function validate(layers: readonly Layer[], problems: Problems): ContentEntries {
  const all = layers.flatMap(({ written }) => written);
  const unread = new Set(layers.flatMap((layer) => layer.unread));

  const known: KnownIds = new Map(
    CONTENT_KINDS.filter((kind) => !unread.has(kind)).map((kind) => [
      kind,
      new Set(ofKind(all, kind).flatMap(({ id }) => id ?? [])),
    ]),
  );
  // No layer takes an id away, so the references of a sound one still hold.
  const unchecked = layers.flatMap(({ written, isSound }) => (isSound ? [] : written));
  for (const { value, report } of unchecked) for (const flaw of checkReferences(value, known)) report(flaw);

  const entries = entriesIn(all);
  if (entries.tuning.length === 0) problems.stop({ file: 'tuning.json', message: 'The game needs its tuning.' });

  // A dungeon is not blamed for lacking what is there, but broken.
  const isWhole = (kind: ContentKind): boolean => !unread.has(kind) && ofKind(all, kind).every(({ entry }) => entry);
  const canJudgeDungeons = isWhole('encounters') && isWhole('events');
  const lent = layers.length > 1 ? layers[0]?.written : [];
  const check = entryCheckFor(buildContent(entries), new Set(lent?.map(({ entry }) => entry)));
  for (const { kind, entry, report } of inForce(all)) {
    if (entry && (kind !== 'dungeons' || canJudgeDungeons)) for (const flaw of check(kind, entry)) report(flaw);
  }
  problems.throwIfAny();
  return entries;
}
