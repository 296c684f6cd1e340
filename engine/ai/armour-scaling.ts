import type { Effect } from '../content/schemas/effects.ts';
import type { BehaviourOf } from '../content/schemas/enemies.ts';
import { favoursAttack } from '../memory/tells.ts';
import type { Reason } from '../state/fighters.ts';
import type { EnemyAI } from './context.ts';
import { intend } from './intent.ts';

export const DIGS_IN: Reason = { tell: 'aggressive', note: 'digs in' };

/** The Dark Acolyte. `step` counts defends since the last attack, so a tell that flips cannot break the rhythm. */
export function armourScalingAI({ armourGain, digInStrength }: BehaviourOf<'armourScaling'>): EnemyAI {
  return ({ attack, memory, tells }, state) => {
    const defendsWanted = favoursAttack(memory, tells) ? 2 : 1;
    if (state.step >= defendsWanted) {
      const lash: Effect = {
        type: 'DAMAGE',
        value: { base: attack, per: 'armour', times: 1 },
        target: 'target',
        hits: 1,
      };
      return { intent: intend({ id: 'lash', name: 'Lash', effects: [lash] }), state: { ...state, step: 0 } };
    }
    const armour: Effect = { type: 'ARMOUR', value: armourGain, target: 'self' };
    const next = { ...state, step: state.step + 1 };
    if (state.step === 0) return { intent: intend({ id: 'ward', name: 'Ward', effects: [armour] }), state: next };
    // Without the Strength, a turn spent digging in would be a free turn for the player who caused it.
    const strength: Effect = { type: 'STATUS', status: 'strength', value: digInStrength, target: 'self' };
    return {
      intent: { ...intend({ id: 'dig-in', name: 'Dig In', effects: [armour, strength] }), reason: DIGS_IN },
      state: next,
    };
  };
}
