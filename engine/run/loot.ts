import type { Dice } from '../common/random.ts';
import { cardDef } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { PotionDef, RelicDef } from '../content/schemas/items.ts';
import { type CardType, type DeckStyle, RARITIES, type Rarity } from '../content/schemas/primitives.ts';
import type { StampDef } from '../content/schemas/stamps.ts';
import { fitsStamp } from '../content/stamped.ts';
import type { Card } from '../state/primitives.ts';
import type { RunContext } from './context.ts';
import { factorOf, PLAYER_AT_REST } from './modifiers.ts';
import { stillUseful } from './prospects.ts';
import { poolOf } from './rules.ts';

/** Rolls a rarity and then an item of it, so the odds do not depend on how many of each there are. */
function rollItems<Item extends { readonly rarity?: string | undefined }>(
  dice: Dice,
  pool: readonly Item[],
  weights: Readonly<Record<Rarity, number>>,
  count: number,
): Item[] {
  const rolled: Item[] = [];
  while (rolled.length < count) {
    const left = pool.filter((item) => !rolled.includes(item));
    const stocked = RARITIES.filter((rarity) => left.some((item) => item.rarity === rarity));
    const rarity = dice.weighted(stocked, (it) => weights[it]);
    const item = rarity && dice.pick(left.filter((it) => it.rarity === rarity));
    if (!item) break;
    rolled.push(item);
  }
  return rolled;
}

/** A character's own card counts as being of that character's styles. */
export const isOfStyle = ({ content }: RunContext, card: CardDef, style: DeckStyle): boolean =>
  card.style === style || content.characters.get(card.character ?? '')?.styles?.includes(style) === true;

export function rollCards(
  context: RunContext,
  dice: Dice,
  count: number,
  { rarity, style, cardType }: Pick<CardDef, 'rarity' | 'style'> & { readonly cardType?: CardType | undefined } = {},
): CardDef[] {
  const pool = poolOf(context, 'cards').filter(
    (card) =>
      (!rarity || card.rarity === rarity) &&
      (!style || isOfStyle(context, card, style)) &&
      (!cardType || card.type === cardType),
  );
  const weights = context.run.rules.tuning.rarityWeights;
  const rare = weights.rare * factorOf(context, PLAYER_AT_REST, 'rareCards');
  return rollItems(dice, pool, { ...weights, rare }, count);
}

function relicsToFind(context: RunContext): RelicDef[] {
  const unowned = poolOf(context, 'relics').filter(({ id }) => !context.run.relics.includes(id));
  return stillUseful(context.run, unowned);
}

export function rollRelics(context: RunContext, dice: Dice, count: number): RelicDef[] {
  return rollItems(dice, relicsToFind(context), context.run.rules.tuning.relicWeights, count);
}

export function rollRelicsOf(context: RunContext, dice: Dice, count: number, rarity: RelicDef['rarity']): RelicDef[] {
  return dice.shuffle(relicsToFind(context).filter((relic) => relic.rarity === rarity)).slice(0, count);
}

export function rollPotions(context: RunContext, dice: Dice, count: number): PotionDef[] {
  return rollItems(dice, poolOf(context, 'potions'), context.run.rules.tuning.relicWeights, count);
}

/** Only stamps that one of these cards can take. */
export function rollStamps(
  context: RunContext,
  dice: Dice,
  count: number,
  rarity?: Rarity,
  cards: readonly Card[] = context.run.deck,
): StampDef[] {
  const defs = cards.map((card) => cardDef(context.content, card));
  const pool = [...context.content.stamps.values()].filter(
    (stamp) =>
      stamp.pooled !== false && (!rarity || stamp.rarity === rarity) && defs.some((it) => fitsStamp(it, stamp)),
  );
  return rollItems(dice, pool, context.run.rules.tuning.relicWeights, count);
}

export function rollGold(context: RunContext, dice: Dice, [low, high]: readonly [number, number]): number {
  return Math.round(dice.between(low, high) * factorOf(context, PLAYER_AT_REST, 'goldFound'));
}
