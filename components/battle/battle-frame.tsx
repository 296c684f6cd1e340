import { type ReactNode, useMemo } from 'react';
import type { View } from '../../engine/index.ts';
import type { Frame } from '../animation/frames.ts';
import { useGame } from '../game/game-context.ts';
import { Header } from '../game/header.tsx';
import { KeyLine } from '../widgets/key-line.tsx';
import { BattleBoard, useBattleLayout } from './battle-board.tsx';
import { Flourishes } from './flourishes.tsx';
import { Notes } from './notes.tsx';

const ANY_KEY = <KeyLine bindings={[{ keys: [], hint: ['Any key', 'plays on at once'] }]} />;

/** One frame of an animation: the battle as it stood part-way through the last action. It takes no keys. */
export function BattleFrame({ before, frame }: { readonly before: View; readonly frame: Frame }): ReactNode {
  const { log, fresh, isWatching } = useGame();
  const { situation, battle, hp, flourish, said } = frame;
  const layout = useBattleLayout(situation);
  const forecast = battle.phase === 'ENEMY_TURN' ? undefined : situation.outlook.forecast;
  const view = useMemo(() => ({ ...before, player: { ...before.player, hp } }), [before, hp]);
  const logSoFar = useMemo(() => [...log.slice(0, log.length - fresh), ...said], [log, fresh, said]);
  return (
    <>
      <Header view={view} />
      <BattleBoard situation={situation} layout={layout} battle={battle} forecast={forecast} flourish={flourish} />
      <Notes area={layout.notes} log={logSoFar} fresh={said.length} />
      <Flourishes layout={layout} battle={battle} flourish={flourish} />
      {!isWatching && ANY_KEY}
    </>
  );
}
