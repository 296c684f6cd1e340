import type { ReactNode } from 'react';
import type { Content, View } from '../../engine/index.ts';
import { usePlayer } from '../hooks/use-session.ts';
import type { Rect } from '../hooks/use-size.ts';
import { Draw } from '../surface/index.ts';
import { Backdrop, type BackdropProps } from '../widgets/backdrop.tsx';
import { drawFigure, figureRect, sizeToFit } from '../widgets/figure.ts';
import type { Detail } from './detail.ts';

/** The least that a large figure needs, with its floor and a row above it. */
export const PORTRAIT = { width: 26, height: 14 };
const FLOOR_ROWS = 2;
const TALLEST_WALL = 20;

export type Sitter = Pick<Detail, 'picture' | 'dungeon'>;

/** The hero of a run, where it now stands. */
export const hostOf = ({ characters }: Content, { character, dungeon }: View): Sitter => ({
  picture: characters.get(character),
  dungeon,
});

/** Records and other players' games keep only names. */
export const sitterNamed = (content: Content, character: string | null | undefined, dungeon: string): Sitter => ({
  picture: [...content.characters.values()].find(({ name }) => name === character),
  dungeon: [...content.dungeons.values()].find(({ name }) => name === dungeon)?.id,
});

/** A dungeon's wall and floor: by default, the first one's. */
export function Setting({ dungeon = '', ...props }: BackdropProps & Pick<Sitter, 'dungeon'>): ReactNode {
  const { dungeons } = usePlayer().profile.content;
  const place = dungeons.get(dungeon) ?? dungeons.values().next().value;
  return place && <Backdrop dungeon={place} {...props} />;
}

/** One figure, standing in a dungeon's light. */
export function Portrait({ area, picture, dungeon }: Sitter & { readonly area: Rect }): ReactNode {
  const ground = area.y + Math.min(area.height - FLOOR_ROWS, Math.max(TALLEST_WALL, Math.round(area.height * 0.7)));
  const size = picture && sizeToFit(picture, area.width, ground - area.y);
  const stance = size && { x: area.x + area.width / 2, ground, size };
  const keepClear = picture && stance ? [figureRect(picture, stance)] : [];
  return (
    <>
      <Setting dungeon={dungeon} area={area} ground={ground} keepClear={keepClear} />
      {picture && stance && <Draw>{(surface) => drawFigure(surface, picture, stance)}</Draw>}
    </>
  );
}
