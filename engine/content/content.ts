import type { ContentEntries, ContentKind, Entry } from './kinds.ts';
import type { CardDef } from './schemas/cards.ts';
import type { Tuning } from './schemas/world.ts';

export type Content = { readonly [Kind in Exclude<ContentKind, 'tuning'>]: ReadonlyMap<string, Entry<Kind>> } & {
  readonly tuning: Tuning;
  readonly upgradedCards: ReadonlyMap<string, CardDef>;
};

/** Only an achievement may go without an id. */
export function entryId(entry: { readonly id?: string | undefined; readonly name?: string }): string {
  return entry.id ?? entry.name ?? '';
}

/** Indexes parsed entries. Of two with one id, the later wins, which is how a pack replaces an entry. */
export function buildContent(entries: ContentEntries): Content {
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
    tells: index('tells'),
    enemies: index('enemies'),
    encounters: index('encounters'),
    events: index('events'),
    dungeons: index('dungeons'),
    scenes: index('scenes'),
    lines: index('lines'),
    modes: index('modes'),
    achievements: index('achievements'),
    tuning: lookUp(index('tuning'), 'tuning'),
  };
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

export function cardDef(content: Content, card: { readonly id: string; readonly upgraded: boolean }): CardDef {
  return lookUp(card.upgraded ? content.upgradedCards : content.cards, card.id);
}
