import type { TellId } from '../content/schemas/tells.ts';
import type { Tuning } from '../content/schemas/world.ts';
import { EMPTY_SNAPSHOT } from '../memory/snapshot.ts';
import { tellProgress } from '../memory/tells.ts';
import { plural } from './voice.ts';

interface TellWords {
  readonly name: string;
  /** The habit, in two or three words. */
  readonly habit: string;
  /** What its meter counts. */
  readonly unit: string;
  readonly rule: (needed: number, tuning: Tuning) => string;
}

export const TELL_WORDS: Readonly<Record<TellId, TellWords>> = {
  aggressive: {
    name: 'Aggressive',
    habit: 'you rush',
    unit: 'attacks vs skills',
    rule: (needed) => `At least ${needed} attacks this battle, and more than twice as many attacks as skills.`,
  },
  undefended: {
    name: 'Undefended',
    habit: 'you never block',
    unit: 'turns with no block',
    rule: (needed) => `${needed} turns in a row without a card that gave Block.`,
  },
  flurry: {
    name: 'Flurry',
    habit: 'you play fast',
    unit: 'cards in a turn',
    rule: (needed) => `${needed} or more cards played last turn.`,
  },
  burst: {
    name: 'Burst',
    habit: 'you go all in',
    unit: 'damage in a turn',
    rule: (needed) => `${needed} or more damage dealt with cards last turn.`,
  },
  mending: {
    name: 'Mending',
    habit: 'you heal',
    unit: 'HP healed in a turn',
    rule: (needed) => `${needed} or more HP healed last turn.`,
  },
  digging: {
    name: 'Digging',
    habit: 'you dig deep',
    unit: 'extra draws a turn',
    rule: (needed) => `${plural(needed, 'extra card')} or more drawn last turn.`,
  },
  hesitant: {
    name: 'Hesitant',
    habit: 'you hold back',
    unit: 'energy left unused',
    rule: (needed) => `${needed} or more energy left unused last turn.`,
  },
  predictable: {
    name: 'Predictable',
    habit: 'you repeat',
    unit: 'of a type in a row',
    rule: (needed) => `Your last ${needed} cards were all attacks, or all skills.`,
  },
  hexer: {
    name: 'Hexer',
    habit: 'you curse',
    unit: 'debuffs applied',
    rule: (needed) => `Debuffs put on enemies ${needed} or more times this battle.`,
  },
  heavyHitter: {
    name: 'Heavy hitter',
    habit: 'you hit hard',
    unit: 'damage in one hit',
    rule: (needed) => `A single hit of ${needed} or more from a card this battle.`,
  },
  faltering: {
    name: 'Faltering',
    habit: 'you are failing',
    unit: 'turns at low HP',
    rule: (needed, { lowHp }) => `${plural(needed, 'turn')} in a row ended at ${Math.round(lowHp * 100)}% HP or less.`,
  },
};

export function tellRule(tuning: Tuning, tell: TellId): string {
  return TELL_WORDS[tell].rule(tellProgress(tell, EMPTY_SNAPSHOT, tuning.tells).needed, tuning);
}
