import type { Amount, Condition, Measure, Scaling } from '../schemas/effects.ts';
import { TELL_WORDS } from './tells.ts';
import { signed, type Voice } from './voice.ts';

type Wording =
  /** A count: "per `each`", and "if `lead` 3+ `many`". */
  | { readonly each: string; readonly lead: string; readonly many: string }
  /** A fact that is true or false. */
  | { readonly yes: string; readonly no: string };

function wordingOf({ content, holder }: Voice, measure: Measure, detail: Pick<Condition, 'status' | 'tell'>): Wording {
  const [own, other] = holder === 'player' ? ['you have', 'it has'] : ['it has', 'you have'];
  const status = content.statuses.get(detail.status ?? '')?.name ?? '';
  const tell = detail.tell ? TELL_WORDS[detail.tell].name : '';
  const held = (lead: string, noun: string, many = noun): Wording => ({ each: `${noun} ${lead}`, lead, many });
  const count = (each: string, lead: string, many: string): Wording => ({ each, lead, many });
  const wordings: Record<Measure, Wording> = {
    block: held(own, 'Block'),
    armour: held(own, 'Armour'),
    missingHp: count('HP missing', own, 'HP missing'),
    hpPercent: count('percent of HP left', own, 'percent HP'),
    ownStatus: held(own, status),
    attack: held(own, 'attack'),
    targetStatus: held(other, status),
    targetDebuffs: held(other, 'debuff', 'debuffs'),
    targetHpPercent: count("percent of the target's HP", other, 'percent HP'),
    targetDistance: count('pace of distance', 'it stands', 'paces off'),
    targetAttacking: { yes: 'it means to attack', no: 'it is not attacking' },
    targetReacting: { yes: 'it is reacting to a tell', no: 'it is not reacting to a tell' },
    targetDead: { yes: 'it dies', no: 'it lives' },
    enemies: count('enemy', 'there are', 'enemies'),
    droids: count('droid', 'you have', 'droids'),
    energy: count('energy left', 'you have', 'energy left'),
    handSize: count('card in hand', 'you hold', 'cards'),
    exhausted: count('exhausted card', 'you have', 'exhausted cards'),
    turn: count('turn so far', 'the battle has run', 'turns'),
    cardsThisTurn: count('card played this turn', 'you played', 'cards this turn'),
    bladesThisTurn: count('blade played this turn', 'you played', 'blades this turn'),
    attacksPlayed: count('attack played', 'you have played', 'attacks'),
    skillsPlayed: count('skill played', 'you have played', 'skills'),
    largestHit: count('point of your largest hit', 'you have hit for', 'damage'),
    energyUnused: count('energy unused last turn', 'you left', 'energy last turn'),
    tell: { yes: `you show ${tell}`, no: `you do not show ${tell}` },
    tellsCaught: count('caught tell', 'they have caught', 'tells'),
    stacks: count('stack', own, 'stacks'),
    triggerAmount: count('point of it', 'it was for', 'points'),
  };
  return wordings[measure];
}

export function conditionText(voice: Voice, condition: Condition): string {
  const wording = wordingOf(voice, condition.of, condition);
  const { atLeast, atMost } = condition;
  if ('yes' in wording) return atMost === 0 ? wording.no : wording.yes;
  let bound = atLeast === undefined || atLeast === 1 ? 'any' : `${atLeast}+`;
  if (atMost === 0) bound = 'no';
  else if (atMost !== undefined && atLeast) bound = atLeast === atMost ? `${atMost}` : `${atLeast}-${atMost}`;
  else if (atMost !== undefined) bound = `at most ${atMost}`;
  return `${wording.lead} ${bound} ${wording.many}`;
}

/** An amount that is known without a battle: a plain number, or one that counts the stacks at hand. */
export function knownAmount({ stacks }: Voice, amount: Amount): number | undefined {
  if (typeof amount === 'number') return amount;
  if (amount.per !== 'stacks' || stacks === undefined) return undefined;
  return Math.min(Math.floor(amount.base + amount.times * stacks), amount.max ?? Infinity);
}

/** "4 damage, +2 per droid". `quantity` words a number with its noun. */
export function scalingText(voice: Voice, amount: Scaling, quantity: (count: number) => string): string {
  const wording = wordingOf(voice, amount.per, amount);
  const every = 1 / amount.times;
  const isFraction = amount.times < 1 && every > 1 && Number.isInteger(every);
  const step = isFraction ? 1 : amount.times;
  const tail = 'yes' in wording ? `if ${wording.yes}` : `per ${isFraction ? `${every} ` : ''}${wording.each}`;
  const limit = amount.max === undefined ? '' : `, up to ${amount.max}`;
  return amount.base === 0
    ? `${quantity(step)} ${tail}${limit}`
    : `${quantity(amount.base)}, ${signed(step)} ${tail}${limit}`;
}
