// The words for effects that are about cards: picking, making and changing them.
import { FREE } from '../battle/card-changes.ts';
import { BLADE } from '../battle/damage.ts';
import { type Content, lookUp } from '../content/content.ts';
import { growingEffect } from '../content/growth.ts';
import type { CardFilter, ChoiceVerb, EffectOf } from '../content/schemas/effects.ts';
import type { PendingChoice } from '../state/battle.ts';
import type { Quantity } from './amounts.ts';
import { type Nouns, sentences, signed, tagNouns, type Voice, withArticle } from './voice.ts';

/** "card", "attack", "blade" or "blade attack", after any words that describe it. */
function nounsOf(
  content: Content,
  { cardType, tag }: CardFilter,
  ...adjectives: (string | false | undefined)[]
): Nouns {
  const type = cardType?.toLowerCase();
  const [one, many] = tag && !type ? tagNouns(content, tag) : [type ?? 'card', `${type ?? 'card'}s`];
  const lead = [...adjectives, type && tag];
  return [sentences([...lead, one]), sentences([...lead, many])];
}

const numbered = (count: number, [one, many]: Nouns): string => `${count} ${count === 1 ? one : many}`;
const counted = (count: number, nouns: Nouns): string => (count === 1 ? withArticle(nouns[0]) : numbered(count, nouns));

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

export function choiceText(content: Content, verb: ChoiceVerb, count: number, manner: Manner): string {
  const nouns = nounsOf(content, manner, manner.random && 'random');
  return CHOICES[verb](manner.upTo && !manner.random ? `up to ${numbered(count, nouns)}` : counted(count, nouns));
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
  if (card) {
    const { name, plural: many } = lookUp(content.cards, card);
    const plus = upgraded ? '+' : '';
    const nouns: Nouns = many ? [name + plus, many + plus] : [`${name}${plus} card`, `${name}${plus} cards`];
    const isGained = many && pile === 'hand' && !free;
    return { verb: isGained ? 'Gain' : 'Add', copies: (count) => counted(count, nouns), where: isGained ? '' : where };
  }
  const nouns = nounsOf(content, effect, 'random', upgraded && 'upgraded', rarity);
  if (!outOf) return { verb: 'Add', copies: (count) => counted(count, nouns), where };
  const choice = `your choice of ${numbered(outOf, nouns)}`;
  return { verb: 'Add', copies: (count) => (count === 1 ? choice : `${count} copies of ${choice}`), where };
}

type CardChange = EffectOf<'COST' | 'GROW'>;

function subjectOf(voice: Voice, effect: CardChange): string {
  const [noun] = nounsOf(voice.content, effect);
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
  ENERGY: 'energy',
};

export function growthWords(voice: Voice, effect: EffectOf<'GROW'>): { verb: string; noun: string; rest: string } {
  const own = effect.cards === 'this' && voice.card ? growingEffect(voice.card)?.type : undefined;
  const isAttack = effect.cardType === 'ATTACK' || effect.tag === BLADE;
  const noun = GROWTH_NOUNS[own ?? (isAttack ? 'DAMAGE' : '')] ?? 'to its main number';
  return { verb: `Give ${subjectOf(voice, effect)}`, noun, rest: spanOf(effect) };
}

/** What a waiting question asks. */
export function promptText(content: Content, choice: PendingChoice): string {
  const { verb, remaining, effect } = choice;
  const voice: Voice = { content, holder: 'player' };
  if (verb === 'alter' && effect?.type === 'COST') return costChangeText(voice, effect);
  if (verb === 'alter' && effect?.type === 'GROW') {
    const words = growthWords(voice, effect);
    return typeof effect.value === 'number'
      ? sentences([words.verb, signed(effect.value), words.noun, words.rest])
      : `Grow ${subjectOf(voice, effect)}`;
  }
  if (verb === 'look') return 'Discard any of these, which you would draw in this order';
  return verb === 'option' || verb === 'alter' ? 'Choose one' : choiceText(content, verb, remaining, choice);
}
