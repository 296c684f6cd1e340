import { lookUp } from '../content.ts';
import type { Amount, ChoiceVerb, Effect, EffectOf, Target } from '../schemas/effects.ts';
import { conditionText, knownAmount, scalingText } from './amounts.ts';
import { passiveText } from './passives.ts';
import { capitalise, plural, sentences, uncapitalise, type Voice } from './voice.ts';

const CHOICES: Readonly<Record<ChoiceVerb, (cards: string) => string>> = {
  discard: (cards) => `Discard ${cards}`,
  exhaust: (cards) => `Exhaust ${cards}`,
  recall: (cards) => `Take back ${cards} from your discards`,
  stack: (cards) => `Put ${cards} on top of your draw pile`,
  upgrade: (cards) => `Upgrade ${cards} for this battle`,
  copy: (cards) => `Copy ${cards} in your hand`,
};
export const choiceText = (verb: ChoiceVerb, count: number): string =>
  CHOICES[verb](count === 1 ? 'a card' : `${count} cards`);

const PILES = { hand: 'hand', draw: 'draw pile', discard: 'discards' } as const;

function whom({ holder }: Voice, target: Target): string {
  if (target === 'self' || (target === 'allies' && holder === 'player'))
    return holder === 'player' ? 'yourself' : 'itself';
  if (target === 'allies') return 'all enemies';
  if (holder === 'enemy') return 'you';
  const foes = {
    target: 'the target',
    allFoes: 'all enemies',
    randomFoe: 'a random enemy',
    nearestFoe: 'the front enemy',
    farthestFoe: 'the rear enemy',
  };
  return foes[target];
}

/** The usual target goes without saying. */
const to = (voice: Voice, target: Target): string =>
  target === 'target' || whom(voice, target) === 'you' ? '' : ` to ${whom(voice, target)}`;

function quantify(voice: Voice, effect: Effect & { readonly value: Amount }, words: (count: number) => string): string {
  const live = voice.live?.(effect);
  const known = knownAmount(voice, effect.value);
  if (known !== undefined || typeof effect.value === 'number') return words(Math.abs(live ?? known ?? 0));
  const isLoss = isNegative(effect.value);
  const amount = isLoss ? { ...effect.value, base: -effect.value.base, times: -effect.value.times } : effect.value;
  return scalingText(voice, amount, words) + (live === undefined ? '' : ` (${Math.abs(live)})`);
}

const isNegative = (amount: Amount): boolean =>
  typeof amount === 'number' ? amount < 0 : amount.times < 0 && amount.base <= 0;

function damageText(voice: Voice, effect: EffectOf<'DAMAGE'>): string {
  const { hits, target, pierce, sweep } = effect;
  const known = knownAmount(voice, hits);
  const times = (count: number): string => (count === 1 ? 'once' : count === 2 ? 'twice' : `${count} times`);
  const repeat =
    known === 1
      ? ''
      : ` ${typeof hits === 'object' && known === undefined ? scalingText(voice, hits, times) : times(known ?? 0)}`;
  const damage = quantify(voice, effect, (count) => `${count} ${pierce ? 'piercing ' : ''}damage${to(voice, target)}`);
  return `Deal ${damage}${repeat}${sweep ? ', to droids too' : ''}`;
}

function gainText(
  voice: Voice,
  effect: Effect & { readonly value: Amount; readonly target?: Target },
  noun: string,
): string {
  const { target = 'self', value } = effect;
  if (target === 'self')
    return `${isNegative(value) ? 'Lose' : 'Gain'} ${quantify(voice, effect, (count) => `${count} ${noun}`)}`;
  if (isNegative(value))
    return `Take ${quantify(voice, effect, (count) => `${count} ${noun} from ${whom(voice, target)}`)}`;
  return `${target === 'allies' ? 'Give' : 'Apply'} ${quantify(voice, effect, (count) => `${count} ${noun}${to(voice, target)}`)}`;
}

function statusText(voice: Voice, effect: EffectOf<'STATUS'>): string {
  const status = lookUp(voice.content.statuses, effect.status);
  // Only a card or a move spells a status out, so two statuses that grant each other cannot recurse.
  if (!status.inline || effect.target !== 'self' || typeof effect.value !== 'number' || voice.isPassive) {
    return gainText(voice, effect, status.name);
  }
  return passiveText({ ...voice, live: undefined, stacks: effect.value }, status).replace(/\.$/, '');
}

function clause(voice: Voice, effect: Effect): string {
  const { content } = voice;
  const you = (text: string): string => (voice.holder === 'enemy' ? `You ${uncapitalise(text)}` : text);
  switch (effect.type) {
    case 'DAMAGE':
      return damageText(voice, effect);
    case 'BLOCK':
      return gainText(voice, effect, 'Block');
    case 'ARMOUR':
      return gainText(voice, effect, 'Armour');
    case 'STATUS':
      return statusText(voice, effect);
    case 'HEAL':
      return `Heal ${effect.target === 'self' ? '' : `${whom(voice, effect.target)} `}${quantify(voice, effect, (count) => `${count} HP`)}`;
    case 'LOSE_HP':
      return effect.target === 'self'
        ? `Lose ${quantify(voice, effect, (count) => `${count} HP`)}`
        : `Take ${quantify(voice, effect, (count) => `${count} HP from ${whom(voice, effect.target)}`)}`;
    case 'BREAK':
      return effect.target === 'self'
        ? `Lose all ${capitalise(effect.defence)}`
        : `Strip all ${capitalise(effect.defence)} from ${whom(voice, effect.target)}`;
    case 'CLEANSE': {
      const what = effect.status ? lookUp(content.statuses, effect.status).name : 'debuffs';
      return effect.target === 'self' ? `Shed all ${what}` : `Clear all ${what} from ${whom(voice, effect.target)}`;
    }
    case 'PULL':
      return effect.target === 'self' ? 'Step to the front' : `Pull ${whom(voice, effect.target)} to the front`;
    case 'DRAW':
      return you(`Draw ${quantify(voice, effect, (count) => plural(count, 'card'))}`);
    case 'ENERGY':
      return you(gainText(voice, effect, 'energy'));
    case 'GOLD':
      return you(gainText(voice, effect, 'gold'));
    case 'ADD_CARD': {
      const name = lookUp(content.cards, effect.card).name + (effect.upgraded ? '+' : '');
      return `Add ${quantify(voice, effect, (count) => `${count} ${name} to your ${PILES[effect.pile]}`)}`;
    }
    case 'CHOOSE':
      return you(choiceText(effect.verb, effect.value));
    case 'DEPLOY': {
      const { name } = lookUp(content.droids, effect.droid);
      return `Deploy ${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;
    }
    case 'TICK_DROIDS':
      return `Droids take ${plural(effect.value, 'extra step')}`;
    case 'REPAIR':
      return `Repair droids by ${quantify(voice, effect, (count) => `${count} HP`)}`;
    case 'SCRAP':
      return 'Scrap your oldest droid';
    case 'SUMMON':
      return `Summon ${lookUp(content.enemies, effect.enemy).name}`;
    case 'TELEPORT':
      return 'Swap places in the line';
  }
}

/** Neighbours that share a condition share a sentence. */
export function effectsText(voice: Voice, effects: readonly Effect[]): string {
  const conditions = effects.map((effect) => effect.if && conditionText(voice, effect.if));
  return sentences(
    effects.map((effect, index) => {
      const condition = conditions[index];
      const text = clause(voice, effect);
      if (!condition) return `${text}.`;
      const start = condition === conditions[index - 1] ? 'and' : `If ${condition},`;
      return `${start} ${uncapitalise(text)}${condition === conditions[index + 1] ? '' : '.'}`;
    }),
  );
}
