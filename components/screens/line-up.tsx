import type { ReactNode } from 'react';
import type { CharacterDef } from '../../engine/index.ts';
import { Setting } from '../details/portrait.tsx';
import { useClicks } from '../hooks/use-mouse.ts';
import type { Rect } from '../hooks/use-size.ts';
import { Draw, widthOf } from '../surface/index.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import { drawFigure, figureRect, sizeToFit } from '../widgets/figure.ts';

/** The rows for large figures and for small ones, with their names. */
export const LINE_UP = { large: 13, small: 6, narrowest: 14 };

interface LineUpProps {
  readonly area: Rect;
  readonly characters: readonly CharacterDef[];
  readonly cursor: number;
  readonly onClick: (index: number) => void;
}

/** The characters side by side, with the chosen one's name lit. */
export function LineUp({ area, characters, cursor, onClick }: LineUpProps): ReactNode {
  const width = Math.floor(area.width / characters.length);
  const ground = area.y + area.height - (area.height >= LINE_UP.large ? 2 : 1);
  const spots = characters.map((character, index) => {
    const x = area.x + index * width;
    const size = sizeToFit(character, width, ground - area.y);
    return { ...area, x, width, character, stance: { x: x + width / 2, ground, size } };
  });
  useClicks(spots, onClick);
  return (
    <>
      <Setting area={area} ground={ground} keepClear={spots.map((it) => figureRect(it.character, it.stance))} />
      <Draw>
        {(surface) => {
          for (const [index, { character, stance }] of spots.entries()) {
            const { name, colour } = character;
            const x = Math.ceil(stance.x - widthOf(name) / 2);
            if (stance.size) drawFigure(surface, character, stance);
            if (badgeWidth(name) > width) continue;
            if (index !== cursor) surface.text(x, ground, name, { fg: 'dim' });
            else drawBadge(surface, x - 1, ground, name, colour);
          }
        }}
      </Draw>
    </>
  );
}
