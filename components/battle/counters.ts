import type { Rect, Style, Surface } from '../surface/index.ts';
import { bigTextSize, drawBigText } from '../widgets/big-text.ts';
import { drawPanel } from '../widgets/panel.ts';
import { pips } from '../widgets/pips.ts';
import type { Board } from './board-props.ts';
import { centredIn, drawCentred, fitting } from './lettering.ts';

// Energy and the piles: a few words in a row, or large numerals where they have a place of their own.

function drawNumeral(surface: Surface, area: Rect, y: number, count: number, style: Style): void {
  drawBigText(surface, centredIn(area, bigTextSize(`${count}`).width), y, `${count}`, style);
}

export function drawEnergy(surface: Surface, { situation, layout, paint, battle: { energy } }: Board): void {
  const area = layout.energy;
  const total = Math.max(energy, situation.content.tuning.energy);
  const row = pips(paint, { filled: energy, total, colour: 'gold', shape: 'diamond' });
  const style = { fg: 'gold', bold: true } as const;
  const words = `Energy ${energy}`;
  if (area.height === 1) {
    surface.text(
      area.x,
      area.y,
      fitting([`${row} ${words}`, words, `${row} ${energy}`, `◆ ${energy}`], area.width - 1),
      style,
    );
    return;
  }
  drawNumeral(surface, area, area.y, energy, energy > 0 ? style : { fg: 'dim' });
  drawCentred(surface, { ...area, y: area.y + area.height - 2 }, [fitting([row], area.width), words], style);
}

export function drawPile(surface: Surface, area: Rect, name: string, count: number): void {
  if (area.height === 1) {
    const text = fitting([`${name} ${count}`], area.width);
    surface.text(area.x + area.width - text.length, area.y, text, { fg: 'dim' });
    return;
  }
  const inside = drawPanel(surface, { ...area, height: area.height - 1 });
  drawCentred(inside, { x: 0, y: 0, width: inside.width, height: inside.height }, [name], { fg: 'dim' });
  drawCentred(inside, { x: 0, y: inside.height - 1, width: inside.width, height: 1 }, [`${count}`], { bold: true });
}
