// The words for effects that are about cards: picking, making and changing them.
import { FREE } from '../battle/card-changes.ts';
import { type Content, growingEffect, lookUp } from '../content/content.ts';
import type { CardFilter, ChoiceVerb, EffectOf } from '../content/schemas/effects.ts';
import type { PendingChoice } from '../state/battle.ts';
import type { Quantity } from './amounts.ts';
import { plural, sentences, signed, type Voice, withArticle } from './voice.ts';

/** "card", "attack", "blade" or "blade attack". */
const nounOf = ({ cardType, tag }: CardFilter): string => sentences([tag, cardType?.toLowerCase()]) || 'card';
const counted = (count: number, noun: string): string => (count === 1 ? withArticle(noun) : plural(count, noun));

const CHOICES: Readonly<Record<ChoiceVerb, (cards: string) => string>> = {
  discard: (cards) => `Discard ${cards}`,
  exhaust: (cards) => `Exhaust ${cards}`,
  recall: (cards) => `Take back ${cards} from your discards`,
  stack: (cards) => `Put ${cards} on top of your draw pile`,
  upgrade: (cards) => `Upgrade ${cards} for this battle`,
  copy: (cards) => `Copy ${cards} in your hand`,
  search: (cards) => `Take ${cards} from your draw pile`,
  restore: (cards) => `Take back ${cards} that you exhausted`,
};

type Manner = CardFilter & Partial<Record<'upTo' | 'random', boolean | undefined>>;

export function choiceText(verb: ChoiceVerb, count: number, manner: Manner = {}): string {
  const noun = sentences([manner.random && 'random', nounOf(manner)]);
  return CHOICES[verb](manner.upTo && !manner.random ? `up to ${plural(count, noun)}` : counted(count, noun));
}

export function lookText(count: number): string {
  return count === 1
    ? 'Look at your top card, and discard it if you like'
    : `Look at your top ${count} cards, and discard any`;
}

const PILES = { hand: 'hand', draw: 'draw pile', discard: 'discards' } as const;

export function additionWords(
  content: Content,
  effect: EffectOf<'ADD_CARD'>,
): { verb: string; copies: Quantity; where: string } {
  const { card, upgraded, free, pile, rarity, outOf } = effect;
  const where = `to your ${PILES[pile]}${free ? ', free this turn' : ''}`;
  if (card)
    return {
      verb: 'Add',
      copies: (count) => counted(count, `${lookUp(content.cards, card).name}${upgraded ? '+' : ''} card`),
      where,
    };
  const noun = sentences(['random', upgraded && 'upgraded', rarity, nounOf(effect)]);
  if (!outOf) return { verb: 'Add', copies: (count) => counted(count, noun), where };
  const choice = `your choice of ${plural(outOf, noun)}`;
  return { verb: 'Add', copies: (count) => (count === 1 ? choice : `${count} copies of ${choice}`), where };
}

type CardChange = EffectOf<'COST' | 'GROW'>;

function subjectOf(voice: Voice, effect: CardChange): string {
  const noun = nounOf(effect);
  switch (effect.cards) {
    case 'this':
      return voice.isPassive ? 'it' : 'this';
    case 'hand':
      return `each ${noun} in your hand`;
    case 'random':
      return `a random ${noun} in your hand`;
    case 'chosen':
      return `${withArticle(noun)} in your hand`;
  }
}

const spanOf = ({ lasts }: CardChange): string => (lasts === 'run' ? 'for good' : `for the ${lasts}`);

export function costChangeText(voice: Voice, effect: EffectOf<'COST'>): string {
  const { value } = effect;
  const change = value <= FREE ? 'free' : `cost ${Math.abs(value)} ${value < 0 ? 'less' : 'more'}`;
  return `Make ${subjectOf(voice, effect)} ${change} ${spanOf(effect)}`;
}

const GROWTH_NOUNS: Readonly<Record<string, string>> = {
  DAMAGE: 'damage',
  BLOCK: 'Block',
  ARMOUR: 'Armour',
  HEAL: 'healing',
};

export function growthWords(voice: Voice, effect: EffectOf<'GROW'>): { verb: string; noun: string; rest: string } {
  const own = effect.cards === 'this' && voice.card ? growingEffect(voice.card)?.type : undefined;
  const noun = GROWTH_NOUNS[own ?? (effect.cardType === 'ATTACK' ? 'DAMAGE' : '')] ?? 'to its main number';
  return { verb: `Give ${subjectOf(voice, effect)}`, noun, rest: spanOf(effect) };
}

/** What a waiting question asks. */
export function promptText(content: Content, choice: PendingChoice): string {
  const { verb, remaining, effect } = choice;
  const voice: Voice = { content, holder: 'player' };
  if (effect?.type === 'COST') return costChangeText(voice, effect);
  if (effect?.type === 'GROW') {
    const words = growthWords(voice, effect);
    return typeof effect.value === 'number'
      ? sentences([words.verb, signed(effect.value), words.noun, words.rest])
      : `Grow ${subjectOf(voice, effect)}`;
  }
  if (verb === 'look') return 'Discard any of these, which you would draw in this order';
  return verb === 'option' || verb === 'alter' ? 'Choose one' : choiceText(verb, remaining, choice);
}
