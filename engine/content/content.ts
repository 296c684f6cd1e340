import { memoize } from '../common/helpers.ts';
import { grown } from './growth.ts';
import { CONTENT_SCHEMAS, type ContentEntries, type ContentKind, type Entry } from './kinds.ts';
import type { CardDef } from './schemas/cards.ts';
import type { Tuning } from './schemas/world.ts';
import { stamped } from './stamped.ts';

/** What content packs have done to the shipped game. */
export interface Packs {
  /** The names of those that change the rules, lowest first. One that changes only words or art is not here. */
  readonly changingRules: readonly string[];
  /** The ids of the achievements that are theirs and not the shipped game's. */
  readonly achievements: readonly string[];
  /** The names of the threads that are theirs, if any are. */
  readonly threads?: readonly string[] | undefined;
}

export type Content = { readonly [Kind in Exclude<ContentKind, 'tuning'>]: ReadonlyMap<string, Entry<Kind>> } & {
  readonly tuning: Tuning;
  readonly upgradedCards: ReadonlyMap<string, CardDef>;
  readonly packs: Packs;
};

export const isModded = ({ packs }: Content): boolean => packs.changingRules.length > 0;

const NO_PACKS: Packs = { changingRules: [], achievements: [] };

/** Only an achievement may go without an id. */
export function entryId(entry: { readonly id?: string | undefined; readonly name?: string }): string {
  return entry.id ?? entry.name ?? '';
}

/** Indexes parsed entries. Of two with one id, the later wins, which is how a pack replaces an entry. */
export function buildContent(entries: ContentEntries, packs: Packs = NO_PACKS): Content {
  const index = <Kind extends ContentKind>(kind: Kind): Map<string, Entry<Kind>> =>
    new Map(entries[kind].map((entry) => [entryId(entry), entry]));
  const cards = index('cards');
  return {
    cards,
    upgradedCards: new Map([...cards].map(([id, card]) => [id, withUpgrade(card)])),
    statuses: index('statuses'),
    droids: index('droids'),
    relics: index('relics'),
    potions: index('potions'),
    stamps: index('stamps'),
    tells: index('tells'),
    reputations: index('reputations'),
    enemies: index('enemies'),
    encounters: index('encounters'),
    events: index('events'),
    offers: index('offers'),
    dungeons: index('dungeons'),
    scenes: index('scenes'),
    lines: index('lines'),
    characters: index('characters'),
    modes: index('modes'),
    twists: index('twists'),
    achievements: index('achievements'),
    tuning: lookUp(index('tuning'), 'tuning'),
    packs,
  };
}

/** The entries in force, from which `buildContent` makes the same content again. */
export function entriesOf(content: Content): ContentEntries {
  const kinds = Object.keys(CONTENT_SCHEMAS) as ContentKind[];
  const lists = kinds.map((kind) => [kind, kind === 'tuning' ? [content.tuning] : [...content[kind].values()]]);
  return Object.fromEntries(lists);
}

function withUpgrade(card: CardDef): CardDef {
  const { upgrade, ...plain } = card;
  return upgrade ? { ...plain, ...upgrade, name: `${card.name}+` } : card;
}

/** Ids are checked when content loads, so a miss here is a bug. */
export function lookUp<Value>(table: ReadonlyMap<string, Value>, id: string): Value {
  const value = table.get(id);
  if (value === undefined) throw new Error(`Unknown content id "${id}"`);
  return value;
}

const grownDefs = memoize((def: CardDef) => memoize((copy: CardCopy) => grown(def, copy.growth ?? 0)));

interface CardCopy {
  readonly id: string;
  readonly upgraded: boolean;
  readonly growth?: number | undefined;
  readonly stamp?: string | undefined;
}

/** A copy as a setup or a scene names it: `strike`, `strike+` when upgraded, or `strike+@redacted` with a stamp too. */
export function copyNamed(entry: string): CardCopy {
  const at = entry.indexOf('@');
  if (at >= 0) return { ...copyNamed(entry.slice(0, at)), stamp: entry.slice(at + 1) };
  const upgraded = entry.endsWith('+');
  return { id: upgraded ? entry.slice(0, -1) : entry, upgraded };
}

/** The definition of one copy of a card, with its upgrade, its stamp and its growth. */
export function cardDef(content: Content, card: CardCopy): CardDef {
  const printed = lookUp(card.upgraded ? content.upgradedCards : content.cards, card.id);
  const plain = card.stamp === undefined ? printed : stamped(printed, lookUp(content.stamps, card.stamp));
  return card.growth ? grownDefs(plain)(card) : plain;
}
