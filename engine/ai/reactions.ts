import type { EnemyDef, Reaction } from '../content/schemas/enemies.ts';
import type { AiState, Intent } from '../state/fighters.ts';
import { type Decision, type EnemyAIContext, sees } from './context.ts';
import { findMove, intend } from './intent.ts';
import { stageOf } from './staged.ts';

export function reactionsOf({ ai, reactions }: EnemyDef, state: AiState): readonly Reaction[] {
  return ai.type === 'staged' ? [...stageOf(ai, state).reactions, ...reactions] : reactions;
}

/** Lets the first reaction that fits change what the enemy's behaviour chose. */
export function react(enemy: EnemyDef, context: EnemyAIContext, usual: Decision): Decision {
  if (usual.intent.reason) return usual;
  const reactions = reactionsOf(enemy, usual.state);
  const { reactionsReadyOn } = usual.state;
  for (const [index, reaction] of reactions.entries()) {
    if (context.turn < (reactionsReadyOn[index] ?? 0) || !isProvoked(context, reaction)) continue;
    const intent = alter(enemy, usual.intent, reaction);
    if (!intent) continue;
    const readyOn = reactions.map((_, other) =>
      other === index ? context.turn + reaction.cooldown + 1 : (reactionsReadyOn[other] ?? 0),
    );
    return { ...usual, intent, state: { ...usual.state, reactionsReadyOn: readyOn } };
  }
  return usual;
}

function isProvoked(context: EnemyAIContext, { tell, cardType }: Reaction): boolean {
  if (!sees(context, tell)) return false;
  const { consecutiveAttacks, consecutiveSkills } = context.memory;
  return !cardType || (cardType === 'ATTACK' ? consecutiveAttacks : consecutiveSkills) > 0;
}

/** A multiplier waits for an attack to multiply. */
function alter(enemy: EnemyDef, usual: Intent, { tell, note, move, multiplier, extra }: Reaction): Intent | null {
  const base = move ? findMove(enemy.moves, move) : { id: usual.move, name: usual.name, effects: usual.effects };
  const intent = intend({ ...base, effects: [...base.effects, ...(extra ?? [])] });
  const reason = { tell, note };
  if (intent.type !== 'ATTACK') return multiplier ? null : { ...intent, reason };
  const already = !move && usual.type === 'ATTACK' ? usual.multiplier : 1;
  return { ...intent, reason, multiplier: Math.max(already, multiplier ?? 1) };
}
