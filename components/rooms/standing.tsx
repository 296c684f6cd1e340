import type { ReactNode } from 'react';
import { useGame } from '../game/game-context.ts';
import { Draw, type Rect, type Surface } from '../surface/index.ts';
import { drawFigure, type Figure, figureRect, type Stance, sizeToFit } from '../widgets/figure.ts';
import { drawGlow } from '../widgets/glow.ts';

/** Someone or something that stands in a room. */
export interface Standing {
  readonly figure: Figure;
  readonly stance: Stance;
  readonly place: Rect;
}

/** The largest form that fits, on the foot of an area and in the middle of it. */
export function standIn(figure: Figure | undefined, { x, y, width, height }: Rect): Standing | undefined {
  const size = figure && sizeToFit(figure, width, height);
  if (!figure || !size) return undefined;
  const stance = { x: x + width / 2, ground: y + height, size };
  return { figure, stance, place: figureRect(figure, stance) };
}

/** A figure in a pool of its own colour, which falls on the wall. */
export function LitFigure({ standing }: { readonly standing: Standing | undefined }): ReactNode {
  if (!standing) return null;
  const { figure, stance, place } = standing;
  const draw = (surface: Surface): void => {
    const wall = surface.area({ x: 0, y: 1, width: surface.width, height: stance.ground - 1 });
    const [x, y] = [place.x + (place.width >> 1), place.y + (place.height >> 1)];
    drawGlow(wall, { x, y, radius: place.height, colour: figure.colour ?? 'gold', strength: 0.16 });
    drawFigure(surface, figure, stance);
  };
  return <Draw>{draw}</Draw>;
}

export function useHero(): Figure | undefined {
  const { content, run } = useGame();
  return content.characters.get(run.character ?? '');
}
