import { BLADE } from '../../battle/damage.ts';
import { memoize } from '../../common/helpers.ts';
import { type Content, cardDef } from '../../content/content.ts';
import type { CardDef } from '../../content/schemas/cards.ts';
import type { Effect } from '../../content/schemas/effects.ts';
import { chanceOf, FROM_PLAYER, guessAmount } from './guesses.ts';
import { type Habit, type Habits, type Outlook, usualOutlook } from './outlook.ts';

type Deed = readonly [Habit, number];

function deedsOfEffect(outlook: Outlook, card: CardDef, effect: Effect, isMade: boolean): Deed[] {
  const value = 'value' in effect ? guessAmount(outlook, FROM_PLAYER, effect.value) : 0;
  switch (effect.type) {
    case 'DAMAGE': {
      const reach = effect.target === 'allFoes' ? outlook.foes : 1;
      const hits = guessAmount(outlook, FROM_PLAYER, effect.hits) * reach;
      return [
        ['hits', hits],
        ['damage', hits * value],
        ['bladeHits', card.tags.includes(BLADE) ? hits : 0],
        ['feintHits', card.type === 'SKILL' ? hits : 0],
      ];
    }
    case 'BLOCK':
      return [
        ['blocks', 1],
        ['block', value],
      ];
    case 'STATUS':
      return [
        [`status ${effect.status}`, Math.max(0, value)],
        ['debuffs', effect.target === 'self' ? 0 : 1],
      ];
    case 'ADD_CARD': {
      const made = cardDef(outlook.content, { id: effect.card ?? 'strike', upgraded: effect.upgraded === true });
      return isMade || effect.pile !== 'hand' ? [] : scaled(deedsOfCard(outlook, made, true), value);
    }
    case 'CHOOSE':
      return effect.verb === 'discard' || effect.verb === 'exhaust' ? [[`${effect.verb}s`, value]] : [];
    case 'ARMOUR':
      return [['armour', value]];
    case 'DRAW':
      return [['draws', value]];
    case 'LOSE_HP':
      return effect.target === 'self' ? [['selfHarm', 1]] : [];
    case 'DEPLOY':
      return [['deploys', 1]];
    case 'SCRAP':
      return [['scraps', 1]];
    default:
      return [];
  }
}

const scaled = (deeds: readonly Deed[], by: number): Deed[] => deeds.map(([habit, count]) => [habit, count * by]);

function deedsOfCard(outlook: Outlook, card: CardDef, isMade: boolean): Deed[] {
  if (card.unplayable) return [];
  const deeds: Deed[] = [
    ['cards', 1],
    [card.type, 1],
    ['exhausts', card.exhaust ? 1 : 0],
    ...card.tags.map((tag): Deed => [`tag ${tag}`, 1]),
    ...card.effects.flatMap((effect) =>
      scaled(deedsOfEffect(outlook, card, effect, isMade), chanceOf(outlook, FROM_PLAYER, effect.if)),
    ),
  ];
  return deeds.filter(([, count]) => count > 0);
}

const deedsIn = memoize((content: Content) =>
  memoize((card: CardDef) => deedsOfCard(usualOutlook(content), card, false)),
);

/** What a deck does in a turn, given how often in a turn each of its cards is played. */
export function habitsOf(content: Content, plays: Iterable<readonly [CardDef, number]>): Habits {
  const deedsOf = deedsIn(content);
  const habits = new Map<Habit, number>();
  for (const [card, rate] of plays) {
    for (const [habit, count] of deedsOf(card)) habits.set(habit, (habits.get(habit) ?? 0) + rate * count);
  }
  return habits;
}
