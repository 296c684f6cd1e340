import type { ContentKind } from '../content/kinds.ts';
import type { Path } from '../content/walk.ts';
import { isRecord, recordsIn } from '../content/walk.ts';
import type { Flaws } from './flaw.ts';
import { choicesFor, nearest, quote } from './suggest.ts';

export const ENTRY_NOUNS: Readonly<Record<ContentKind, string>> = {
  cards: 'card',
  statuses: 'status',
  droids: 'droid',
  relics: 'relic',
  potions: 'potion',
  stamps: 'stamp',
  tells: 'tell',
  reputations: 'reputation',
  enemies: 'enemy',
  encounters: 'encounter',
  events: 'event',
  offers: 'offer',
  dungeons: 'dungeon',
  scenes: 'scene',
  lines: 'set of lines',
  characters: 'character',
  modes: 'mode',
  twists: 'twist',
  tuning: 'tuning',
  achievements: 'achievement',
};

/** A field's name says what its ids stand for, wherever it appears. Moves belong to the enemy that names them. */
export const REFERENCE_FIELDS: ReadonlyMap<string, ContentKind | 'moves'> = new Map([
  ['card', 'cards'],
  ['deck', 'cards'],
  ['status', 'statuses'],
  ['statuses', 'statuses'],
  ['droid', 'droids'],
  ['relic', 'relics'],
  ['relics', 'relics'],
  ['character', 'characters'],
  ['potion', 'potions'],
  ['potions', 'potions'],
  ['stamp', 'stamps'],
  ['tell', 'tells'],
  ['tells', 'tells'],
  ['knownFor', 'tells'],
  ['pairs', 'tells'],
  ['perk', 'statuses'],
  ['perks', 'statuses'],
  ['reputation', 'reputations'],
  ['sentence', 'statuses'],
  ['enemy', 'enemies'],
  ['enemies', 'enemies'],
  ['enemyType', 'enemies'],
  ['enemyTypes', 'enemies'],
  ['encounter', 'encounters'],
  ['fight', 'encounters'],
  ['event', 'events'],
  ['perkEvent', 'events'],
  ['dungeon', 'dungeons'],
  ['dungeons', 'dungeons'],
  ['dungeonId', 'dungeons'],
  ['insteadOf', 'dungeons'],
  ['besides', 'dungeons'],
  ['move', 'moves'],
  ['opening', 'moves'],
  ['cycle', 'moves'],
]);

/** The ids that exist. A kind is left out when they cannot all be known, as when one of its files is unreadable. */
export type KnownIds = ReadonlyMap<ContentKind, ReadonlySet<string>>;

/** A field holds one id, a list of ids, or a list of objects that each have one. */
export function* idsIn(value: unknown, path: Path): Iterable<readonly [string, Path]> {
  if (typeof value === 'string') yield [value, path];
  else if (Array.isArray(value)) for (const [index, item] of value.entries()) yield* idsIn(item, [...path, index]);
  else if (isRecord(value)) yield* idsIn(value.id, [...path, 'id']);
}

/** Needs no valid entry, so that an unknown id is reported along with the entry's other mistakes. */
export function* checkReferences(entry: unknown, known: KnownIds): Flaws {
  const own = new Set([...idsIn(isRecord(entry) && entry.moves, [])].map(([id]) => id));
  // A challenge names the moves of another entry, which `checkChallenge` looks up.
  const moves = isRecord(entry) && 'met' in entry ? undefined : own;
  for (const [record, base] of recordsIn(entry)) {
    for (const [field, value] of Object.entries(record)) {
      const kind = REFERENCE_FIELDS.get(field);
      const ids = kind === 'moves' ? moves : kind && known.get(kind);
      if (!kind || !ids) continue;
      for (const [id, path] of idsIn(value, [...base, field])) {
        if (ids.has(id)) continue;
        const [noun, home] = kind === 'moves' ? ['move', 'this enemy\'s "moves"'] : [ENTRY_NOUNS[kind], `${kind}.json`];
        const suggestion = `${choicesFor(id, [...ids])} ${nearest(id, ids) ? '' : `A new one goes in ${home}.`}`.trim();
        yield { path, message: `There is no ${noun} ${quote(id)}.`, suggestion };
      }
    }
  }
}
