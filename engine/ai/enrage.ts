import type { Effect } from '../content/schemas/effects.ts';
import type { BehaviourOf } from '../content/schemas/enemies.ts';
import { isUndefended } from '../memory/tells.ts';
import type { Intent, Reason } from '../state/fighters.ts';
import { type EnemyAI, hpRatio } from './context.ts';
import { intend } from './intent.ts';

export const HITS_TWICE_AS_HARD: Reason = { tell: 'undefended', note: 'hits twice as hard', usualEffects: 1 };

/** The Void Knight: attack, defend, attack, then attack if it has Armour and otherwise defend. */
export function enrageAI({ armourGain }: BehaviourOf<'enrage'>): EnemyAI {
  return (context, state) => {
    const next = { ...state, step: (state.step + 1) % 4 };
    if (state.step === 1 || (state.step === 3 && context.armour === 0)) {
      const armour: Effect = { type: 'ARMOUR', value: armourGain, target: 'self' };
      return { intent: intend({ id: 'brace', name: 'Brace', effects: [armour] }), state: next };
    }
    const isWounded = hpRatio(context) < 0.5;
    const isProvoked = isUndefended(context.memory, context.tells);
    const intent: Intent = {
      type: 'ATTACK',
      move: 'cleave',
      name: isWounded || isProvoked ? 'Enraged Cleave' : 'Cleave',
      effects: [{ type: 'DAMAGE', value: context.attack, target: 'target', hits: 1 }],
      multiplier: isWounded || isProvoked ? 2 : 1,
    };
    // Once it is wounded it would rage anyway, so the tell is no longer the reason.
    return { intent: isProvoked && !isWounded ? { ...intent, reason: HITS_TWICE_AS_HARD } : intent, state: next };
  };
}
