import { memo, type ReactNode, useMemo } from 'react';
import { type DungeonDef, lookUp } from '../../engine/index.ts';
import { useSize } from '../hooks/use-size.ts';
import { tile } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { type BackdropProps, Backdrop as LitBackdrop } from '../widgets/backdrop.tsx';
import { Print } from '../widgets/print.tsx';
import { useGame } from './game-context.ts';

export { FlickerContext } from '../widgets/backdrop.tsx';

export function useDungeon(): DungeonDef {
  const { content, view } = useGame();
  return lookUp(content.dungeons, view.dungeon);
}

/** What a fight or a room stands on: the dungeon's scenery, or that of an enemy who has its own. */
export function Scenery(props: BackdropProps): ReactNode {
  const { content, view } = useGame();
  const enemies = view.screen === 'battle' ? (view.battle?.enemies ?? []) : [];
  const scenery = enemies.map(({ id }) => content.enemies.get(id)?.scenery).find(Boolean);
  return <LitBackdrop {...props} dungeon={useDungeon()} scenery={scenery} />;
}

interface RuleProps {
  readonly y: number;
  readonly dungeon: DungeonDef;
  readonly edge: 'ground' | 'ceiling';
  /** The whole window, unless given. */
  readonly width?: number | undefined;
}

export const Rule = memo(function Rule({ y, dungeon, edge, width }: RuleProps): ReactNode {
  const { columns } = useSize();
  return <Print x={0} y={y} lines={[usePaint()[dungeon.colour](tile(dungeon[edge], width ?? columns))]} />;
});

export function Ground({ y, width }: Pick<RuleProps, 'y' | 'width'>): ReactNode {
  return <Rule y={y} dungeon={useDungeon()} edge="ground" width={width} />;
}

const FEWEST_BACKDROP_ROWS = 3;

/** Hangs from the ceiling, into as many rows as a screen has to spare. */
export function Backdrop({ rows, columns: room }: { readonly rows: number; readonly columns?: number }): ReactNode {
  const size = useSize();
  const columns = room ?? size.columns;
  const paint = usePaint();
  const { backdrop } = useDungeon();
  const lines = useMemo(() => backdrop.map((line) => paint.grey(tile(line, columns))), [backdrop, columns, paint]);
  return rows < FEWEST_BACKDROP_ROWS ? null : <Print x={0} y={2} lines={lines.slice(0, rows)} />;
}
