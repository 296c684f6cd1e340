import type { Chooser } from '../common/random.ts';
import type { EnemyDef } from '../content/schemas/enemies.ts';
import type { AiState } from '../state/fighters.ts';
import { armourScalingAI } from './armour-scaling.ts';
import { bossAI } from './boss.ts';
import type { Decision, EnemyAI, EnemyAIContext } from './context.ts';
import { cycleAI } from './cycle.ts';
import { enrageAI } from './enrage.ts';
import { intend } from './intent.ts';
import { react } from './reactions.ts';
import { stagedAI } from './staged.ts';
import { weightedAI } from './weighted.ts';

function behaviourOf({ ai, moves }: EnemyDef): EnemyAI {
  switch (ai.type) {
    case 'cycle':
      return cycleAI(ai, moves);
    case 'weighted':
      return weightedAI(ai, moves);
    case 'armourScaling':
      return armourScalingAI(ai);
    case 'enrage':
      return enrageAI(ai);
    case 'boss':
      return bossAI(ai, moves);
    case 'staged':
      return stagedAI(ai, moves);
  }
}

/** A rival plays its cards in order, on every second turn, and its own pattern waits meanwhile. */
function cardDue({ cards, turn }: EnemyAIContext, state: AiState): Decision | undefined {
  const card = turn % 2 === 0 ? cards?.[(turn / 2 - 1) % cards.length] : undefined;
  return card && { intent: intend({ ...card, effects: [...card.effects] }), state };
}

export function decide(enemy: EnemyDef, context: EnemyAIContext, state: AiState, dice: Chooser): Decision {
  return react(enemy, context, cardDue(context, state) ?? behaviourOf(enemy)(context, state, dice));
}
