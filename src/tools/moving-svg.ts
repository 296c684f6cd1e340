// A film as one looping SVG. It moves by CSS alone, since an image in a README may run no script.

import type { Cell } from '../../components/surface/index.ts';
import { groupBy } from '../../engine/index.ts';
import { coloursOf, escapeXml, inWindow, MARGIN, styleOf } from '../scenes/svg.ts';
import { CELL, shapeOf } from '../scenes/svg-shapes.ts';
import type { Size } from '../terminal/size.ts';

export interface Film {
  readonly title: string;
  readonly size: Size;
  /** The rows of each frame. */
  readonly frames: readonly (readonly (readonly Cell[])[])[];
  readonly frameMs: number;
  /** The frame for a viewer that does not animate, or a reader who has asked for less motion. */
  readonly still: number;
}

interface Placed {
  readonly cell: Cell;
  readonly x: number;
  readonly y: number;
}

/** Backgrounds and glyphs are drawn apart, since one often outlasts the other. */
interface Layer {
  /** Whether what comes later hides what came before, which then need not go. */
  readonly isOpaque: boolean;
  /** All that this layer shows of a cell, which is empty for nothing. */
  lookOf(cell: Cell): string;
  draw(cells: readonly Placed[]): string;
}

/** The outline of these cells, with one box for each run of neighbours. */
function boxesOf(cells: readonly Placed[]): string {
  const runs: { x: number; y: number; width: number }[] = [];
  for (const { x, y } of cells) {
    const last = runs.at(-1);
    if (last?.y === y && last.x + last.width === x) last.width += CELL.width;
    else runs.push({ x, y, width: CELL.width });
  }
  return runs.map(({ x, y, width }) => `M${x} ${y}h${width}v${CELL.height}H${x}`).join('');
}

const BACKGROUNDS: Layer = {
  isOpaque: true,
  lookOf: (cell) => coloursOf(cell).paper,
  draw: (cells) =>
    groupBy(cells, ({ cell }) => coloursOf(cell).paper)
      .map(([paper, alike]) => `<path fill="${paper}" d="${boxesOf(alike)}"/>`)
      .join(''),
};

const GLYPHS: Layer = {
  isOpaque: false,
  lookOf: (cell) => (cell.glyph.trim() === '' ? '' : cell.glyph + styleOf(cell)),
  draw(cells) {
    // A block and a letter may have the same attributes, so a shape's key begins with a space.
    const drawn = cells.map((it) => ({ ...it, shape: shapeOf(it.cell.glyph, coloursOf(it.cell).ink, it.x, it.y) }));
    return groupBy(drawn, ({ cell, shape }) => (shape ? ` ${shape.attributes}` : styleOf(cell)))
      .map(([attributes, alike]) => {
        if (alike[0]?.shape) return `<path${attributes} d="${alike.map(({ shape }) => shape?.path).join('')}"/>`;
        const text = escapeXml(alike.map(({ cell }) => cell.glyph).join(''));
        // Glyphs past the end of the list keep to its last line.
        const lines = alike.map(({ y }) => y + CELL.baseline);
        const ys = lines.slice(0, lines.indexOf(lines.at(-1) as number) + 1);
        return `<text x="${alike.map(({ x }) => x).join(' ')}" y="${ys.join(' ')}" ${attributes}>${text}</text>`;
      })
      .join('');
  },
};

/** A cell that looks the same from one frame until another. */
interface Stay extends Placed {
  readonly from: number;
  readonly until: number;
}

function staysIn({ frames }: Film, { lookOf }: Layer): Stay[] {
  return (frames[0] ?? []).flatMap((cells, row) =>
    cells.flatMap((_, column) => {
      const history = frames.map((frame) => frame[row]?.[column] as Cell);
      const looks = history.map(lookOf);
      const changes = [...looks.keys()].filter((at) => looks[at] !== looks[at - 1]);
      const place = { x: MARGIN + column * CELL.width, y: MARGIN + row * CELL.height };
      return changes
        .map((from, index) => ({
          ...place,
          cell: history[from] as Cell,
          from,
          until: changes[index + 1] ?? looks.length,
        }))
        .filter(({ from }) => looks[from] !== '');
    }),
  );
}

/**
 * A cell is written once for as long as it stays the same. It lies in a group that appears at its first frame,
 * within which is one that goes after its last, so the rules grow only with the number of frames.
 */
export function toMovingSvg(film: Film): string {
  const { frames, frameMs, still } = film;
  const rules = new Set<string>();
  const switching = (name: string, at: number, [before, after]: readonly [number, number], inside: string): string => {
    if (at === 0 || at === frames.length) return inside;
    const percent = Number(((100 * at) / frames.length).toFixed(3));
    rules.add(
      `.${name}{animation-name:${name}}@keyframes ${name}{0%{opacity:${before}}${percent}%,to{opacity:${after}}}`,
    );
    return `<g class="${name}"${(still < at ? before : after) ? '' : ' opacity="0"'}>${inside}</g>`;
  };
  const groups = [BACKGROUNDS, GLYPHS].flatMap((layer) =>
    groupBy(staysIn(film, layer), ({ from }) => from)
      .sort(([a], [b]) => a - b)
      .map(([from, arrivals]) => {
        const leaving = groupBy(arrivals, ({ until }) => (layer.isOpaque ? frames.length : until));
        const inside = leaving.map(([until, stays]) => switching(`u${until}`, until, [1, 0], layer.draw(stays)));
        return switching(`f${from}`, from, [0, 1], inside.join(''));
      }),
  );
  const loop = `g{animation:${frames.length * frameMs}ms step-end infinite}`;
  const style = `<style>@media (prefers-reduced-motion:no-preference){${loop}${[...rules].join('')}}</style>`;
  return inWindow(film.size, film.title, [style, ...groups]);
}
