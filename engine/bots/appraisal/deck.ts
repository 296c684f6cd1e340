import type { Content } from '../../content/content.ts';
import type { CardDef } from '../../content/schemas/cards.ts';
import type { RelicDef } from '../../content/schemas/items.ts';
import { cardWorth, gainOver, heldWorth, playChance } from './effects.ts';
import { habitsOf } from './habits.ts';
import type { Outlook } from './outlook.ts';
import { passiveWorth } from './passives.ts';

export interface Kit {
  readonly cards: readonly CardDef[];
  readonly relics: readonly RelicDef[];
}

export interface Assessment {
  /** What the kit is worth in each turn of a fight. */
  readonly strength: number;
  /** With the kit's own habits, and what one more energy or one more card is worth to it. */
  readonly outlook: Outlook;
}

/** A fight lasts this much longer than the time that a card played in it has to pay off. */
const FIGHT_PER_PAYOFF = 1.6;

const isPlayedOnce = (card: CardDef): boolean => card.type === 'POWER' || card.exhaust === true;

function allowance({ tuning }: Content, { relics }: Kit, key: 'energy' | 'draw'): number {
  return relics.reduce((total, relic) => total + (relic.modifiers[key] ?? 0), tuning[key]);
}

/** How often in a turn each kind of card is drawn. One that is played once then leaves the others more room. */
function drawRates({ cards }: Kit, draw: number, fightTurns: number): Map<CardDef, number> {
  const once = cards.filter(isPlayedOnce).length;
  const onceRate = Math.min(1 / fightTurns, draw / cards.length);
  const rate = Math.min(1, (draw - once * onceRate) / Math.max(1, cards.length - once));
  const rates = new Map<CardDef, number>();
  for (const card of cards) rates.set(card, (rates.get(card) ?? 0) + (isPlayedOnce(card) ? onceRate : rate));
  return rates;
}

interface Holding {
  readonly card: CardDef;
  readonly rate: number;
  readonly worth: number;
}

/** The price at which the cards worth playing use up just the energy that there is. */
function energyPrice(holdings: readonly Holding[], energy: number): number {
  let low = 0;
  let high = 32;
  while (high - low > 0.2) {
    const price = (low + high) / 2;
    let spent = 0;
    for (const { card, rate, worth } of holdings)
      spent += rate * (Number(card.cost) || 0) * playChance(worth, price * (Number(card.cost) || 0));
    if (spent > energy) low = price;
    else high = price;
  }
  return (low + high) / 2;
}

/**
 * Judges a kit as a whole, so that a card counts for what it adds to the others and for the draw that it takes from
 * them. Which cards are played depends on their worth and the reverse, so it improves on an earlier outlook.
 */
export function assess(earlier: Outlook, kit: Kit): Assessment {
  const { content, prices } = earlier;
  const fightTurns = earlier.turns * FIGHT_PER_PAYOFF;
  const energy = allowance(content, kit, 'energy');
  const draw = Math.max(1, allowance(content, kit, 'draw'));
  const rates = [...drawRates(kit, draw, fightTurns)];
  const plays = rates.map(
    ([card, rate]) =>
      [card, rate * playChance(cardWorth(earlier, card), (Number(card.cost) || 0) * prices.energy)] as const,
  );
  const outlook = { ...earlier, habits: habitsOf(content, plays) };

  const holdings = rates.map(([card, rate]) => ({ card, rate, worth: cardWorth(outlook, card) }));
  const price = energyPrice(holdings, energy);
  let surplus = 0;
  for (const { card, rate, worth } of holdings) {
    surplus += rate * (gainOver(worth, price * (Number(card.cost) || 0)) + heldWorth(outlook, card));
  }
  let strength = price * energy + surplus;
  for (const relic of kit.relics) {
    const unspent = { ...relic, modifiers: { ...relic.modifiers, energy: 0, draw: 0 } };
    strength += passiveWorth(outlook, unspent, 1, 'player', fightTurns) / fightTurns;
  }
  // Halfway, since cards that give energy or draw would otherwise swing their own price back and forth.
  const settled = { energy: (prices.energy + price) / 2, draw: (prices.draw + Math.max(0, surplus) / draw) / 2 };
  return { strength, outlook: { ...outlook, prices: { ...prices, ...settled } } };
}
