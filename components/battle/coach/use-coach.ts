import { useEffectEvent, useLayoutEffect } from 'react';
import type { Situation } from '../../details/situation.ts';
import { useGame } from '../../game/game-context.ts';
import type { Binding } from '../../hooks/use-keys.ts';
import type { BattleControls } from '../use-battle-controls.ts';
import { adviceFor } from './advice.ts';

/** In a lesson the selection follows the card whose key is named, and Enter ends a turn that is spent. */
export function useCoach(situation: Situation, controls: BattleControls): Binding[] {
  const { act, isWatching } = useGame();
  const advice = isWatching ? null : adviceFor(situation);
  const select = useEffectEvent(controls.pointAtCard);
  useLayoutEffect(() => {
    if (advice?.place !== undefined) select(advice.place);
  }, [advice]);
  const isSpent = advice && controls.lookingAt === undefined && !situation.hand.some(({ isPlayable }) => isPlayable);
  return isSpent ? [{ keys: ['enter'], run: () => act({ type: 'endTurn' }) }] : [];
}
