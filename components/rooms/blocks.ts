import { type Colour, sum } from '../../engine/index.ts';
import type { Rect, Surface } from '../surface/index.ts';
import { widest, wrapAll } from '../theme/text.ts';
import type { Theme } from '../theme/theme.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import { bigTextSize, drawBigText } from '../widgets/big-text.ts';

/** A piece of a room that has been measured, and can be drawn anywhere. */
export interface Block {
  readonly width: number;
  readonly height: number;
  draw(surface: Surface, x: number, y: number): void;
}

export type Alignment = 'left' | 'centre';

const isThere = ({ height }: Block): boolean => height > 0;

export const linesBlock = (lines: readonly string[]): Block => ({
  width: widest(lines),
  height: lines.length,
  draw: (surface, x, y) => surface.text(x, y, lines.join('\n')),
});

/** One under another, `gap` rows apart. */
export function stack(all: readonly Block[], alignment: Alignment, gap = 0): Block {
  const blocks = all.filter(isThere);
  const width = Math.max(0, ...blocks.map((block) => block.width));
  return {
    width,
    height: Math.max(0, sum(blocks.map(({ height }) => height + gap)) - gap),
    draw(surface, x, y) {
      let top = y;
      for (const block of blocks) {
        block.draw(surface, alignment === 'left' ? x : x + ((width - block.width) >> 1), top);
        top += block.height + gap;
      }
    },
  };
}

/** Side by side, `gap` columns apart. */
export function abreast(blocks: readonly Block[], gap: number): Block {
  return {
    width: Math.max(0, sum(blocks.map(({ width }) => width + gap)) - gap),
    height: Math.max(0, ...blocks.map(({ height }) => height)),
    draw(surface, x, y) {
      let left = x;
      for (const block of blocks) {
        block.draw(surface, left, y);
        left += block.width + gap;
      }
    },
  };
}

/** Side by side, in as many rows as they need. */
export function flowed(blocks: readonly Block[], width: number, alignment: Alignment): Block {
  const rows: Block[][] = [];
  for (const block of blocks) {
    const last = rows.at(-1);
    if (last && abreast([...last, block], 2).width <= width) last.push(block);
    else rows.push([block]);
  }
  return stack(
    rows.map((row) => abreast(row, 2)),
    alignment,
  );
}

/** An empty paragraph leaves a blank line. */
export const textBlock = (paragraphs: readonly string[], width: number, alignment: Alignment): Block =>
  stack(
    wrapAll(paragraphs, width).map((line) => linesBlock([line])),
    alignment,
  );

export const badgeBlock = (text: string, colour: Colour): Block => ({
  width: badgeWidth(text),
  height: 1,
  draw: (surface, x, y) => drawBadge(surface, x, y, text, colour),
});

/** In large letters, which are only Latin, and cannot be read without half blocks. */
export function bannerBlock({ glyphs }: Theme, text: string, colour: Colour, width: number): Block | undefined {
  const size = bigTextSize(text);
  if (size.width > width || glyphs('▀') !== '▀' || /[^\w !?',.:-]/.test(text)) return undefined;
  return { ...size, draw: (surface, x, y) => drawBigText(surface, x, y, text, { fg: colour }) };
}

/** Where a block lies in the middle of an area's columns, from a row down. */
export const placeOf = ({ width, height }: Pick<Block, 'width' | 'height'>, area: Rect, y: number): Rect => ({
  x: area.x + ((area.width - width) >> 1),
  y,
  width,
  height,
});
