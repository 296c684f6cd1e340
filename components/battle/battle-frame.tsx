import { type ReactNode, useContext, useMemo } from 'react';
import { recentRows } from '../animation/log-lines.ts';
import { PlayheadContext } from '../animation/playhead.ts';
import { stepAt, type Timeline } from '../animation/timeline.ts';
import { GameContext, useGame } from '../game/game-context.ts';
import { Header } from '../game/header.tsx';
import { Scenery } from '../game/scenery.tsx';
import { Draw, type Surface } from '../surface/index.ts';
import { usePaint } from '../theme/theme.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { clearings } from './board.ts';
import { useBattleLayout } from './layout.ts';
import { drawCentred } from './lettering.ts';
import { useViewport } from './marks.ts';
import { boardAt, drawShowing } from './moving-board.ts';

const ANY_KEY = <KeyLine bindings={[{ keys: [], hint: ['Any key', 'plays on at once'] }]} />;

/** Stands in for the screen while a timeline leads up to something new. It takes no keys, and is rendered only once. */
export function BattleFrame({ timeline }: { readonly timeline: Timeline }): ReactNode {
  const game = useGame();
  const playhead = useContext(PlayheadContext);
  const paint = usePaint();
  const size = useViewport();
  const [{ situation }] = timeline.steps;
  const layout = useBattleLayout(situation);
  // The game may have left the battle already, and its scenery with it.
  const gameBefore = useMemo(() => ({ ...game, view: situation.view }), [game, situation]);

  const draw = (surface: Surface): void => {
    const showing = playhead?.showing;
    if (!playhead || !showing) return;
    const step = stepAt(timeline, showing.elapsedMs);
    const { log, fresh } = game;
    const { log: rows } = layout;
    if (rows.height > 0) {
      const soFar = [...log.slice(0, log.length - fresh), ...step.said];
      drawCentred(surface, rows, recentRows(paint, soFar, step.said.length, rows.width, rows.height));
    }
    drawShowing(surface, boardAt(step, paint, size), playhead, showing, size);
  };
  return (
    <GameContext value={gameBefore}>
      <Header view={situation.view} />
      <Scenery area={layout.stage} ground={layout.floor} keepClear={clearings(layout)} />
      <Draw>{draw}</Draw>
      {!game.isWatching && ANY_KEY}
    </GameContext>
  );
}
