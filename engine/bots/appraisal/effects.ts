import { cardDef, lookUp } from '../../content/content.ts';
import type { CardDef } from '../../content/schemas/cards.ts';
import type { ChoiceVerb, Effect } from '../../content/schemas/effects.ts';
import type { DroidDef } from '../../content/schemas/items.ts';
import { chanceOf, droidsStanding, FROM_PLAYER, guessAmount, type Source } from './guesses.ts';
import { type Outlook, opposite, rateOf, type Side } from './outlook.ts';
import { statusWorth } from './passives.ts';

const MAX_DEPTH = 4;
const GOLD_WORTH = 0.15;
const SUMMON_WORTH_PER_HP = 0.7;

/** In cards drawn. */
const CHOICE_WORTH: Readonly<Record<ChoiceVerb, number>> = {
  discard: -0.3,
  exhaust: 0.1,
  recall: 1.5,
  stack: -0.1,
  upgrade: 1,
  search: 1,
  restore: 1,
  copy: 1.5,
};

export const deeper = (source: Source): Source => ({ ...source, depth: source.depth + 1 });

export function effectsWorth(outlook: Outlook, source: Source, effects: readonly Effect[]): number {
  if (source.depth > MAX_DEPTH) return 0;
  let total = 0;
  for (const effect of effects) {
    const value = 'value' in effect ? guessAmount(outlook, source, effect.value) : 0;
    const worth =
      'target' in effect ? aimedWorth(outlook, source, effect, value) : plainWorth(outlook, source, effect, value);
    total += worth * chanceOf(outlook, source, effect.if);
  }
  return total;
}

type Aimed = Extract<Effect, { target: unknown }>;

function aimedWorth(outlook: Outlook, source: Source, effect: Aimed, value: number): number {
  const receiver = effect.target === 'self' || effect.target === 'allies' ? source.side : opposite(source.side);
  const isSpread = receiver === 'enemy' && (effect.target === 'allFoes' || effect.target === 'allies');
  return worthOnOne(outlook, source, effect, value, receiver) * (isSpread ? outlook.foes : 1);
}

function worthOnOne(outlook: Outlook, source: Source, effect: Aimed, value: number, receiver: Side): number {
  const { prices, content } = outlook;
  const onPlayer = receiver === 'player';
  switch (effect.type) {
    case 'DAMAGE': {
      const damage = value * guessAmount(outlook, source, effect.hits) * (effect.pierce ? 1.15 : 1);
      return damage * (onPlayer ? -prices.hurt : prices.damage);
    }
    case 'BLOCK':
      return value * (onPlayer ? prices.block : -0.7 * prices.damage);
    case 'ARMOUR':
      return value * (onPlayer ? 1.35 * prices.block : -prices.damage);
    case 'HEAL':
      return value * (onPlayer ? prices.heal : -prices.damage);
    case 'LOSE_HP':
      return value * (onPlayer ? -prices.heal : 1.1 * prices.damage);
    case 'BREAK':
      return onPlayer ? -0.4 * rateOf(outlook, effect.defence) * prices.block : 2.5 * prices.damage;
    case 'STATUS':
      return statusWorth(outlook, lookUp(content.statuses, effect.status), value, receiver, source.depth + 1);
    case 'CLEANSE':
      return effect.status ? 0 : onPlayer ? 1.5 : -3 * rateOf(outlook, 'debuffs');
    case 'PULL':
      return 0.3 * (outlook.foes - 1) * droidsStanding(outlook);
  }
}

function plainWorth(outlook: Outlook, source: Source, effect: Exclude<Effect, Aimed>, value: number): number {
  const { prices, content } = outlook;
  switch (effect.type) {
    case 'DRAW':
      return value * prices.draw;
    case 'ENERGY':
      return value * prices.energy;
    case 'GOLD':
      return value * GOLD_WORTH;
    case 'ADD_CARD': {
      const card = cardDef(content, { id: effect.card ?? 'strike', upgraded: effect.upgraded === true });
      const surplus = surplusOf(outlook, card, deeper(source).depth);
      // Anywhere but the hand, it takes the place of a card that would have been drawn.
      return value * (effect.pile === 'hand' ? surplus : 0.8 * (surplus - prices.draw));
    }
    case 'CHOOSE':
      return value * CHOICE_WORTH[effect.verb] * prices.draw;
    case 'DEPLOY': {
      const room = 1 - (droidsStanding(outlook) / 3) ** 3 / 2;
      return room * droidWorth(outlook, lookUp(content.droids, effect.droid), source.depth + 1);
    }
    case 'TICK_DROIDS':
      return value * droidsStanding(outlook) * 1.7 * prices.damage;
    case 'REPAIR':
      return value * droidsStanding(outlook) * 0.08;
    case 'SCRAP':
      return -2.5 * outlook.turns * prices.damage * Math.min(1, droidsStanding(outlook));
    case 'SUMMON':
      return -SUMMON_WORTH_PER_HP * lookUp(content.enemies, effect.enemy).hp * prices.damage;
    case 'STEAL':
      return -value * GOLD_WORTH;
    case 'POCKET':
      return -value * prices.draw;
    case 'MIMIC':
      return -outlook.threat * prices.hurt;
    default:
      return 0;
  }
}

/** Over the rest of the fight. The combat task fires a high and a low shot in every four ticks. */
export function droidWorth(outlook: Outlook, droid: DroidDef, depth: number): number {
  const source = { ...FROM_PLAYER, depth };
  let perTick = 0;
  for (const task of droid.tasks.toSorted((a, b) => a.priority - b.priority)) {
    if (task.type === 'combat') {
      perTick = (effectsWorth(outlook, source, task.high) + effectsWorth(outlook, source, task.low)) / 4;
    } else {
      const chance = task.type === 'repair' ? 0.1 : 0.6 * chanceOf(outlook, source, task.if);
      perTick += chance * (effectsWorth(outlook, source, task.effects) - perTick);
    }
  }
  const sight = droid.maxRange / (droid.maxRange + 0.4);
  return perTick * sight * (rateOf(outlook, 'cards') + 1) * outlook.turns;
}

export function cardWorth(outlook: Outlook, card: CardDef, depth = 0): number {
  return card.unplayable ? 0 : effectsWorth(outlook, { ...FROM_PLAYER, depth }, card.effects);
}

/** A card is worth this much more or less than usual, by the turn in which it comes. */
const SPREAD = 0.7;

/** How often a card is worth the price of its energy. */
export function playChance(worth: number, price: number): number {
  return worth <= 0 ? 0 : Math.max(0, Math.min(1, (worth * (1 + SPREAD) - price) / (2 * SPREAD * worth)));
}

/** What a card gains over the price of its energy, given that it is played only when it does gain. */
export function gainOver(worth: number, price: number): number {
  const chance = playChance(worth, price);
  return chance === 1 ? worth - price : (chance * (worth * (1 + SPREAD) - price)) / 2;
}

export function heldWorth(outlook: Outlook, card: CardDef, depth = 0): number {
  return card.whileHeld ? effectsWorth(outlook, { ...FROM_PLAYER, depth }, card.whileHeld) : 0;
}

/** What it is worth to draw this card. */
export function surplusOf(outlook: Outlook, card: CardDef, depth = 0): number {
  return (
    gainOver(cardWorth(outlook, card, depth), (Number(card.cost) || 0) * outlook.prices.energy) +
    heldWorth(outlook, card, depth)
  );
}
