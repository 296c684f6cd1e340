import { type Colour, clamp, currentNode, LANES, type MapGraph, type MapNode, nodesAbove } from '../../engine/index.ts';
import type { Rect } from '../hooks/use-size.ts';
import type { Brush, Paint } from '../theme/palette.ts';
import { lookOf, openRooms, reachableFrom } from './rooms.ts';

/** Where the rooms go. Floors run left to right, so that a whole dungeon fits without scrolling. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  /** Whether there is room to draw a ring round every room. */
  readonly isRoomy: boolean;
  columnOf(node: MapNode): number;
  rowOf(node: MapNode): number;
}

export function gridFor({ nodes }: MapGraph, { width, height }: Pick<Rect, 'width' | 'height'>): Grid {
  const top = Math.max(1, ...nodes.map((node) => node.height));
  // Even steps give every diagonal a middle cell.
  const across = clamp(Math.floor((width - 3) / top / 2) * 2, 4, 12);
  const down = clamp(Math.floor((height - 1) / (LANES - 1) / 2) * 2, 2, 6);
  return {
    width: top * across + 3,
    height: (LANES - 1) * down + 1,
    isRoomy: across >= 8,
    columnOf: (node) => 1 + node.height * across,
    rowOf: (node) => node.lane * down,
  };
}

interface Cell {
  readonly glyph: string;
  readonly brush: Brush;
}

// Indexed by which sides are joined: 1 up, 2 down, 4 left, 8 right.
const JOINTS = ' │││─╯╮┤─╰╭├─┴┬┼';

class Sheet {
  readonly #cells: (Cell | undefined)[][];
  readonly #joints = new Map<string, number>();

  constructor({ width, height }: Grid) {
    this.#cells = Array.from({ length: height }, () => Array(width).fill(undefined));
  }

  put(column: number, row: number, glyph: string, brush: Brush): void {
    this.#cells[row]?.splice(column, 1, { glyph, brush });
  }

  /** Lines that meet in a cell merge into one joint. */
  join(column: number, row: number, sides: number, brush: Brush): void {
    const merged = (this.#joints.get(`${column} ${row}`) ?? 0) | sides;
    this.#joints.set(`${column} ${row}`, merged);
    this.put(column, row, JOINTS.charAt(merged), brush);
  }

  lines(): string[] {
    return this.#cells.map((row) =>
      row
        .map((cell) => (cell ? cell.brush(cell.glyph) : ' '))
        .join('')
        .trimEnd(),
    );
  }
}

function drawEdge(sheet: Sheet, grid: Grid, from: MapNode, to: MapNode, brush: Brush): void {
  const [left, right, start, end] = [grid.columnOf(from), grid.columnOf(to), grid.rowOf(from), grid.rowOf(to)];
  const step = Math.sign(end - start);
  // The entrance and the boss reach every lane, by a passage with square corners.
  if (step === 0 || from.roomType === 'START' || to.roomType === 'FINAL') {
    const middle = (left + right) / 2;
    const [behind, ahead] = step > 0 ? [1, 2] : [2, 1];
    for (let column = left + 1; column < right; column++) {
      if (column !== middle || step === 0) sheet.join(column, column < middle ? start : end, 12, brush);
    }
    for (let row = start; step !== 0 && row !== end + step; row += step) {
      sheet.join(middle, row, (row === start ? 4 : behind) | (row === end ? 8 : ahead), brush);
    }
    return;
  }
  for (let row = start + step; row !== end; row += step) {
    sheet.put(left + Math.round(((right - left) * (row - start)) / (end - start)), row, step > 0 ? '╲' : '╱', brush);
  }
}

/** Lighting a whole dungeon's routes would redraw most of the chart for each move of the cursor. */
const FLOORS_LIT = 4;

/** The routes through the chosen room are lit for a few floors, and whatever can no longer be reached is faint. */
export function drawChart(
  paint: Paint,
  map: MapGraph,
  grid: Grid,
  chosen: MapNode | undefined,
  colour: Colour,
): string[] {
  const sheet = new Sheet(grid);
  const here = currentNode(map);
  const choices = here?.state === 'CURRENT' ? [] : openRooms(map);
  const possible = reachableFrom(map, here ? [here] : []);
  const lit = chosen ? reachableFrom(map, [chosen]) : possible;
  const isWalked = ({ state }: MapNode): boolean => state === 'COMPLETED' || state === 'CURRENT';

  const edges = map.nodes.flatMap((from) => nodesAbove(map, from).map((to) => ({ from, to })));
  const litBelow = chosen ? chosen.height + FLOORS_LIT : Infinity;
  const isLit = ({ from, to }: (typeof edges)[number]): boolean =>
    to.height < litBelow && lit.has(to) && (lit.has(from) || from === here);
  for (const { from, to } of edges.filter((edge) => !isLit(edge))) {
    drawEdge(sheet, grid, from, to, isWalked(from) && isWalked(to) ? paint.gold : paint.grey);
  }
  for (const { from, to } of edges.filter(isLit)) drawEdge(sheet, grid, from, to, paint[colour]);

  for (const node of map.nodes) {
    const [column, row] = [grid.columnOf(node), grid.rowOf(node)];
    const { glyph, colour: own } = lookOf(node);
    const strong: Brush = (text) => paint.bold(paint[own](text));
    const gold: Brush = (text) => paint.bold(paint.gold(text));
    const brush = isWalked(node) ? gold : possible.has(node) ? strong : paint.grey;
    sheet.put(column, row, node === here ? '@' : isWalked(node) ? 'x' : glyph, brush);
    const frame = (open: string, close: string, edge: Brush): void => {
      sheet.put(column - 1, row, open, edge);
      sheet.put(column + 1, row, close, edge);
    };
    if (node === chosen) frame('>', '<', gold);
    else if (choices.includes(node)) frame('[', ']', paint.plain);
    else if (node.rival && possible.has(node) && !isWalked(node)) frame('{', '}', brush);
    else if (grid.isRoomy) frame('(', ')', brush);
  }
  return sheet.lines();
}
