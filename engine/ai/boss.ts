import type { BehaviourOf, Move } from '../content/schemas/enemies.ts';
import type { Reason } from '../state/fighters.ts';
import { canKillPlayer, type EnemyAI, type EnemyAIContext, hpRatio, sees } from './context.ts';
import { findMove, intend, intentTypeOf } from './intent.ts';
import { prefer, repeatsAfter } from './weighted.ts';

const TURNS_PER_PRESSURE = 4;
const ATTACK_WEIGHT_PER_PRESSURE = 0.25;

/** Rises with the length of the fight, the boss's wounds and the player's weakness. */
export function pressureLevel(context: EnemyAIContext): number {
  const wounds = Math.floor((1 - hpRatio(context)) * 3);
  const weakness = canKillPlayer(context) ? 3 : context.playerHp <= 2 * context.attack ? 1 : 0;
  return Math.floor(context.turn / TURNS_PER_PRESSURE) + wounds + weakness;
}

interface Option {
  readonly move: Move;
  readonly weight: number;
  readonly reason?: Reason;
}

const isDebuff = (move: Move): boolean => intentTypeOf(move) === 'DEBUFF';

/** The Warden. A tell adds an option of its own, so it is given as the reason only when it made the difference. */
export function bossAI(boss: BehaviourOf<'boss'>, moves: readonly Move[]): EnemyAI {
  return (context, state, dice) => {
    const reached = boss.phases.findLastIndex(({ hpAtMost }) => hpRatio(context) <= hpAtMost);
    const index = Math.min(Math.max(state.phase, reached), boss.phases.length - 1);
    const phase = boss.phases[index];
    if (!phase) throw new Error('A boss needs a phase');

    const options: readonly Option[] = [
      ...phase.weights.map(({ move, weight }) => ({ move: findMove(moves, move), weight })),
      ...boss.tellWeights
        .filter(({ tell }) => sees(context, tell))
        .map(({ move, weight, ...reason }) => ({ move: findMove(moves, move), weight, reason })),
    ];
    const rested = prefer(options, ({ move }) => !isDebuff(move) || context.turn >= state.debuffReadyOn);
    const fresh = prefer(rested, ({ move }) => repeatsAfter(context, state, move.id) <= boss.maxRepeats);
    const attackFactor = 1 + ATTACK_WEIGHT_PER_PRESSURE * pressureLevel(context);
    const chosen = dice.weighted(
      fresh,
      ({ move, weight }) => weight * (intentTypeOf(move) === 'ATTACK' ? attackFactor : 1),
    );
    if (!chosen) throw new Error('A boss needs a move');

    // Run the entry effects of the first phase, and of phases that a big hit skipped.
    const begun = boss.phases.slice(context.previousIntent ? state.phase + 1 : state.phase, index + 1);
    const onEnter = begun.flatMap((it) => it.onEnter);
    const isNews = index > state.phase || onEnter.length > 0;

    const { move, reason } = chosen;
    return {
      intent: reason ? { ...intend(move), reason } : intend(move),
      state: {
        ...state,
        phase: index,
        repeats: repeatsAfter(context, state, move.id),
        debuffReadyOn: isDebuff(move) ? context.turn + boss.debuffCooldown + 1 : state.debuffReadyOn,
      },
      entered: isNews ? { id: `phase-${index + 1}`, name: phase.name, onEnter } : undefined,
    };
  };
}
