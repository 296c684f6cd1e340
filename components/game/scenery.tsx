import type { ReactNode } from 'react';
import { type DungeonDef, lookUp } from '../../engine/index.ts';
import { Backdrop, type BackdropProps } from '../widgets/backdrop.tsx';
import { useGame } from './game-context.ts';

export function useDungeon(): DungeonDef {
  const { content, view } = useGame();
  return lookUp(content.dungeons, view.dungeon);
}

/** What a fight or a room stands on: the dungeon's scenery, or that of an enemy who has its own. */
export function Scenery(props: BackdropProps): ReactNode {
  const { content, view } = useGame();
  const enemies = view.screen === 'battle' ? (view.battle?.enemies ?? []) : [];
  const scenery = enemies.map(({ id }) => content.enemies.get(id)?.scenery).find(Boolean);
  return <Backdrop {...props} dungeon={useDungeon()} scenery={scenery} />;
}
