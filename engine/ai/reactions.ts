import { lookUp } from '../content/content.ts';
import type { EnemyDef } from '../content/schemas/enemies.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { Reaction } from '../content/schemas/reactions.ts';
import type { Tells } from '../memory/tells.ts';
import type { AiState, Intent } from '../state/fighters.ts';
import { type Decision, type EnemyAIContext, sees } from './context.ts';
import { findMove, intend } from './intent.ts';
import { stageOf } from './staged.ts';

export function reactionsOf({ ai, reactions }: EnemyDef, state: AiState): readonly Reaction[] {
  return ai.type === 'staged' ? [...stageOf(ai, state).reactions, ...reactions] : reactions;
}

export function preparedAnswers(tells: Tells, habits: readonly TellId[]): Reaction[] {
  return habits.flatMap((tell) => {
    const { prepared } = lookUp(tells, tell);
    return prepared ? [{ tell, ...prepared }] : [];
  });
}

/** Lets the first reaction that fits change what the enemy's behaviour chose. Prepared answers come first. */
export function react(enemy: EnemyDef, context: EnemyAIContext, usual: Decision): Decision {
  if (usual.intent.reason) return usual;
  const own = reactionsOf(enemy, usual.state);
  const reactions = context.prepared.length > 0 ? [...preparedAnswers(context.tells, context.prepared), ...own] : own;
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
  if (context.ignored.includes(tell) || !sees(context, tell)) return false;
  if (!cardType) return true;
  const { counters, threshold } = lookUp(context.tells, tell);
  return counters.some(({ field, where }) => where?.cardType === cardType && (context.memory[field] ?? 0) >= threshold);
}

/** A multiplier waits for an attack to multiply. */
function alter(enemy: EnemyDef, usual: Intent, reaction: Reaction): Intent | null {
  const { tell, note, move, multiplier, extra, atOnce, opening } = reaction;
  const base = move ? findMove(enemy.moves, move) : { id: usual.move, name: usual.name, effects: usual.effects };
  const intent = intend({ ...base, effects: [...base.effects, ...(extra ?? [])] });
  const already = !move && usual.type === 'ATTACK' ? usual.multiplier : 1;
  const kept = move ? { usualEffects: 0 } : { usualEffects: usual.effects.length, usualMultiplier: already };
  const reason = { tell, note, opening, ...kept, ...(atOnce && { atOnce }) };
  if (intent.type !== 'ATTACK') return multiplier ? null : { ...intent, reason };
  return { ...intent, reason, multiplier: Math.max(already, multiplier ?? 1) };
}
