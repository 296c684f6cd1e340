import { memo, type ReactNode } from 'react';
import { type DungeonDef, lookUp } from '../../engine/index.ts';
import { useSize } from '../hooks/use-size.ts';
import { tile } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print } from '../widgets/print.tsx';
import { useGame } from './game-context.ts';

export function useDungeon(): DungeonDef {
  const { content, view } = useGame();
  return lookUp(content.dungeons, view.dungeon);
}

interface RuleProps {
  readonly y: number;
  readonly dungeon: DungeonDef;
  readonly edge: 'ground' | 'ceiling';
}

export const Rule = memo(function Rule({ y, dungeon, edge }: RuleProps): ReactNode {
  const { columns } = useSize();
  return <Print x={0} y={y} lines={[usePaint()[dungeon.colour](tile(dungeon[edge], columns))]} />;
});

export function Ground({ y }: { readonly y: number }): ReactNode {
  return <Rule y={y} dungeon={useDungeon()} edge="ground" />;
}
