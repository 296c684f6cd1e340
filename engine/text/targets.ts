import type { Target, WhichDroids } from '../content/schemas/effects.ts';
import { ordinal, type Voice } from './voice.ts';

const FOES = {
  allFoes: 'all foes',
  randomFoe: 'a random foe',
  nearestFoe: 'the front foe',
  farthestFoe: 'the rear foe',
} as const;

export function whom({ holder, other = 'it' }: Voice, target: Target): string {
  if (target === 'ally') return holder === 'enemy' ? 'an ally' : 'yourself';
  if (holder === 'enemy') return target === 'self' ? 'itself' : target === 'allies' ? 'its whole side' : 'you';
  if (target === 'self' || target === 'allies') return 'yourself';
  return target === 'target' ? other : FOES[target];
}

/** The usual target of a card or a move goes without saying. That of a trigger does not. */
export function toWhom(voice: Voice, target: Target): string {
  const isUsual = target === 'target' || whom(voice, target) === 'you';
  return isUsual && !voice.isPassive ? '' : `to ${whom(voice, target)}`;
}

const DROIDS = {
  chosen: 'a droid',
  oldest: 'your oldest droid',
  newest: 'your newest droid',
  all: 'all droids',
  this: 'it',
} as const;

export const droidsNamed = (which: WhichDroids): string =>
  typeof which === 'number' ? `your ${ordinal(which)} droid` : DROIDS[which];
