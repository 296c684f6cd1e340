import { type ReactNode, useMemo } from 'react';
import type { View } from '../../engine/index.ts';
import type { Frame } from '../animation/frames.ts';
import { useGame } from '../game/game-context.ts';
import { Header } from '../game/header.tsx';
import { Scenery } from '../game/scenery.tsx';
import { Draw, type Surface } from '../surface/index.ts';
import { usePaint } from '../theme/theme.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { clearings, drawBoard } from './board.ts';
import { type BattleLayout, placeOf, useBattleLayout } from './layout.ts';
import { centredIn } from './lettering.ts';

const ANY_KEY = <KeyLine bindings={[{ keys: [], hint: ['Any key', 'plays on at once'] }]} />;

function drawFlourish(surface: Surface, layout: BattleLayout, { flourish, battle }: Frame): void {
  const over = ('uid' in flourish && placeOf(layout, battle, flourish.uid)?.figure) || layout.stage;
  const [text, colour] =
    'text' in flourish
      ? [flourish.text, flourish.colour]
      : flourish.kind === 'wrongFooted'
        ? ['WRONG-FOOTED!', 'green' as const]
        : [];
  if (text && colour)
    drawBadge(surface, centredIn(over, badgeWidth(text)), over.y + Math.floor(over.height / 2), text, colour, 'loud');
}

/** One frame of an animation: the battle as it stood part-way through the last action. It takes no keys. */
export function BattleFrame({ before, frame }: { readonly before: View; readonly frame: Frame }): ReactNode {
  const { isWatching } = useGame();
  const { situation, battle, hp } = frame;
  const paint = usePaint();
  const layout = useBattleLayout(situation);
  const view = useMemo(() => ({ ...before, player: { ...before.player, hp } }), [before, hp]);
  return (
    <>
      <Header view={view} />
      <Scenery area={layout.stage} ground={layout.floor} keepClear={clearings(layout)} />
      <Draw>
        {(surface) => {
          drawBoard(surface, { situation, layout, paint, battle, hp });
          drawFlourish(surface, layout, frame);
        }}
      </Draw>
      {!isWatching && ANY_KEY}
    </>
  );
}
