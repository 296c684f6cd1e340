import { createContext, type ReactNode, useContext } from 'react';
import { createCache, type DungeonDef, memoize, type SceneryDef } from '../../engine/index.ts';
import { Draw, type Rect, type Surface } from '../surface/index.ts';
import { tile } from '../theme/text.ts';
import { useTheme } from '../theme/theme.ts';
import { paintScenery } from './scenery/paint-scenery.ts';
import { sceneryOf } from './scenery/plain-scenery.ts';

/** Gives a counter, as each frame is drawn. Each time that it changes, flames and water move. */
export const FlickerContext = createContext((): number => 0);

const PHASES = 4;
/** A lower wall has no row to spare for a ceiling. */
const ROWS_FOR_A_CEILING = 16;

const paintedOf = memoize((_scenery: SceneryDef) => createCache<Surface>(24));

export interface BackdropProps {
  readonly area: Rect;
  /** The floor's first row. */
  readonly ground: number;
  /** Places that lights stay out of. */
  readonly keepClear?: readonly Rect[] | undefined;
  readonly flicker?: number | undefined;
}

interface Place {
  readonly dungeon: DungeonDef;
  /** In the place of the dungeon's own. */
  readonly scenery?: SceneryDef | undefined;
}

/** A lit wall and a floor. On the terminal's own background, there is only a line to stand on. */
export function Backdrop(props: BackdropProps & Place): ReactNode {
  const { dungeon, scenery = sceneryOf(dungeon), area, ground, keepClear = [], flicker } = props;
  const { isPainted } = useTheme();
  const count = useContext(FlickerContext);
  const height = Math.max(0, ground - area.y);

  const drawLit = (surface: Surface): void => {
    const clear = keepClear.map((rect) => ({ ...rect, x: rect.x - area.x, y: rect.y - area.y }));
    const wall = { width: area.width, height, keepClear: clear };
    const floorRows = Math.max(0, area.height - height);
    const phase = (flicker ?? count()) % PHASES;
    const key = JSON.stringify([wall, floorRows, phase]);
    surface.paste(
      area.x,
      area.y,
      paintedOf(scenery)(key, () => paintScenery(scenery, wall, floorRows, phase)),
    );
  };
  const drawBare = (surface: Surface): void => {
    const style = { fg: 'faint', texture: true, ifBare: true } as const;
    if (height >= ROWS_FOR_A_CEILING) surface.text(area.x, area.y, tile(dungeon.ceiling, area.width), style);
    if (height < area.height) surface.text(area.x, ground, tile(dungeon.ground, area.width), style);
  };
  return <Draw>{isPainted ? drawLit : drawBare}</Draw>;
}
