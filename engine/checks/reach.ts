import { type Content, entriesOf, entryId } from '../content/content.ts';
import type { ContentKind, Entry } from '../content/kinds.ts';
import { recordsIn } from '../content/walk.ts';
import { actsOf } from '../run/route.ts';
import { idsIn, REFERENCE_FIELDS } from './references.ts';

/** The kinds that are met only if something brings them about, and how to see to that. */
export const WAYS_IN: Readonly<Partial<Record<ContentKind, string>>> = {
  cards: 'Give it a "rarity", put it in a deck, or add it with ADD_CARD or an event.',
  relics: 'Give it a "rarity", or let a character or an event give it.',
  potions: 'Give it a "rarity", or let an event give it.',
  stamps: 'Give it a "rarity", or name it in a STAMP change.',
  statuses: 'Apply it with STATUS, start an enemy with it, or make it a perk.',
  droids: 'Bring it in with DEPLOY.',
  enemies: 'Put it in an encounter that can be met, or SUMMON it.',
  encounters: 'Give it a "dungeon" that can be reached, or name it in an event.',
  events: 'List a dungeon that can be reached in "dungeons", or leave that field out.',
  dungeons: 'Give it a "besides" or an "insteadOf" that names a dungeon of a mode, or list it in a mode.',
};

/** These say where an entry belongs, and bring nothing about. */
const PLACES = ['dungeon', 'dungeons', 'insteadOf', 'besides'];

/** A measure, a price and the like name a thing without giving it. */
const onlyReads = ({ of, per, type, value }: Record<string, unknown>, field: unknown): boolean =>
  Boolean(of ?? per) ||
  field === 'price' ||
  type === 'CLEANSE' ||
  type === 'POCKET' ||
  (type === 'STATUS' && Number(value) <= 0);

function* broughtBy(entry: object): Iterable<readonly [ContentKind, string]> {
  for (const [record, path] of recordsIn(entry)) {
    if (onlyReads(record, path.at(-1))) continue;
    for (const [field, value] of Object.entries(record)) {
      const kind = REFERENCE_FIELDS.get(field);
      if (!kind || kind === 'moves' || PLACES.includes(field)) continue;
      for (const [id] of idsIn(value, [])) yield [kind, id];
    }
  }
}

export type IsReached = (kind: ContentKind, id: string) => boolean;

/** Starts from all that a run begins with or can draw, and follows whatever each of those names. */
export function reachOf(content: Content): IsReached {
  const dungeons = [...content.modes.values()].flatMap((mode) => actsOf(content, mode).flat());
  const isInPlay = (dungeon = ''): boolean => dungeons.includes(dungeon);
  const isDrawn = (kind: ContentKind, entry: Entry<ContentKind>): boolean => {
    if ('pooled' in entry && entry.pooled === false) return false;
    if (kind === 'statuses') return 'trait' in entry || 'scar' in entry;
    if (kind === 'dungeons') return isInPlay(entry.id);
    if (kind === 'events') return (entry as Entry<'events'>).dungeons?.some(isInPlay) ?? true;
    if (kind === 'encounters') return isInPlay((entry as Entry<'encounters'>).dungeon);
    return kind in WAYS_IN ? 'rarity' in entry && entry.rarity !== undefined : kind !== 'achievements';
  };

  const reached = new Map<string, object | undefined>();
  const lists = Object.entries(entriesOf(content)) as [ContentKind, readonly Entry<ContentKind>[]][];
  const all = new Map(lists.flatMap(([kind, entries]) => entries.map((it) => [`${kind} ${entryId(it)}`, it] as const)));
  for (const [kind, entries] of lists) {
    for (const entry of entries) if (isDrawn(kind, entry)) reached.set(`${kind} ${entryId(entry)}`, entry);
  }
  // A map's iterator also visits what is added on the way.
  for (const entry of reached.values()) {
    for (const [kind, id] of broughtBy(entry ?? {})) reached.set(`${kind} ${id}`, all.get(`${kind} ${id}`));
  }
  return (kind, id) => reached.has(`${kind} ${id}`);
}
