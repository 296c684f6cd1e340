import { isDeepStrictEqual } from 'node:util';
import { buildContent, type Content, type ContentEntries, entriesOf, type Picture } from '../../engine/index.ts';

const PICTURED = [
  'cards',
  'relics',
  'potions',
  'stamps',
  'droids',
  'enemies',
  'characters',
  'events',
  'scenes',
] as const;

type Entry = Picture & { readonly id: string; readonly name?: string; readonly colour?: string };

/** One that a pack renamed, redrew or recoloured is another thing, and keeps its own look. */
function withPictureOf(now: Entry | undefined, old: Entry): Entry {
  const isSame = now?.name === old.name && now?.colour === old.colour;
  if (!now || !isSame || old.paint || (old.art && !isDeepStrictEqual(old.art, now.art))) return old;
  const { art, paint, largeArt, largePaint, poses } = now;
  const lent = Object.entries({ art, paint, largeArt, largePaint, poses }).filter(([, field]) => field);
  return { ...old, ...Object.fromEntries(lent) };
}

/** Stored content with the pictures that today's has for the same things, and with any room that it had none for. */
export function withPicturesOf(today: Content, stored: Content): Content {
  const entries = entriesOf({ ...stored, scenes: new Map([...today.scenes, ...stored.scenes]) });
  const redrawn = PICTURED.map((kind) => [
    kind,
    entries[kind].map((old) => withPictureOf(today[kind].get(old.id), old)),
  ]);
  return buildContent({ ...entries, ...Object.fromEntries(redrawn) } as ContentEntries, stored.packs);
}
