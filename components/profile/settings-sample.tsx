import type { ReactNode } from 'react';
import { cardText } from '../../engine/index.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import { useContent } from '../hooks/use-session.ts';
import { Draw, type Rect, type Surface } from '../surface/index.ts';
import { INTENT_COLOURS } from '../theme/theme.ts';
import { Backdrop } from '../widgets/backdrop.tsx';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import { drawCard } from '../widgets/card-face.ts';
import { drawFigure, sizeToFit } from '../widgets/figure.ts';
import { drawHealthBar } from '../widgets/health-bar.ts';

const CARD_WIDTH = 17;
const BAR_WIDTH = 14;
const FLOOR_ROWS = 3;
const INTENT = 'Attack 6';

/** A little of a battle, drawn as the settings now stand. */
export function SettingsSample({ area }: { readonly area: Rect }): ReactNode {
  const content = useContent();
  const [[dungeon], [hero]] = [content.dungeons.values(), content.characters.values()];
  const enemy = [...content.enemies.values()].find((it) => it.tier === 'normal' && sizeToFit(it, BAR_WIDTH, Infinity));
  if (!dungeon || !hero || !enemy) return null;
  const cardRows = area.height >= 26 ? 11 : 9;
  const stage = { ...area, height: area.height - cardRows };
  const ground = stage.y + stage.height - FLOOR_ROWS;
  const [mode] = content.modes.values();
  const starters = [...new Set(hero.deck ?? mode?.deck)].flatMap((id) => content.cards.get(id) ?? []);
  const cards = starters.slice(0, Math.floor(area.width / CARD_WIDTH));

  const draw = (surface: Surface): void => {
    for (const [side, figure] of [hero, enemy].entries()) {
      const x = area.x + Math.round(area.width * (0.25 + side / 2));
      const size = sizeToFit(figure, area.width / 2, ground - area.y - 1);
      const top = size ? drawFigure(surface, figure, { x, ground, size }).y : ground;
      const bar = side === 0 ? ({ hp: 41, maxHp: 70, loss: 6, colour: 'green' } as const) : { hp: 22, maxHp: 30 };
      drawHealthBar(surface, x - BAR_WIDTH / 2, ground + 1, { ...bar, width: BAR_WIDTH });
      if (side === 1) drawBadge(surface, x - badgeWidth(INTENT) / 2, top - 1, INTENT, INTENT_COLOURS.ATTACK);
    }
    const left = area.x + Math.floor((area.width - cards.length * CARD_WIDTH) / 2);
    for (const [index, card] of cards.entries()) {
      const face = { card, text: cardText(content, card), width: CARD_WIDTH, height: cardRows };
      drawCard(surface, left + index * CARD_WIDTH, stage.y + stage.height, {
        ...face,
        hotkey: DIGITS[index],
        isSelected: index === 0,
      });
    }
  };
  return (
    <>
      <Backdrop dungeon={dungeon} area={stage} ground={ground} />
      <Draw>{draw}</Draw>
    </>
  );
}
