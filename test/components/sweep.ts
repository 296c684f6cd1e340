import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import measure from 'string-width';
import { vi } from 'vitest';
import { Layer, Surface, TEXTURE } from '../../components/surface/index.ts';
import { remembered } from '../../engine/index.ts';

// What every screen owes the player, checked on what the surface was given to draw.

/** The smallest and largest windows, the common ones, and the oddest shapes. */
export const SIZES = [
  [80, 24],
  [90, 27],
  [100, 30],
  [120, 30],
  [120, 40],
  [140, 42],
  [200, 55],
  [240, 70],
  [80, 70],
  [240, 24],
];

const glyphWidths = new Map();
const isNarrow = (glyph) => remembered(glyphWidths, glyph, () => measure(glyph)) === 1;
const stringWidth = (text) => ((text.match(/[^ -~]/g) ?? []).every(isNarrow) ? text.length : measure(text));

/** The part of the window on which each piece was drawn. */
const surfaces = new WeakMap();

const callsOf = ({ mock }) =>
  mock.calls.map((args, call) => ({ args, on: mock.contexts[call], order: mock.invocationCallOrder[call] }));

/**
 * Each block of text that `draw` puts on the surface that it returns, with its place, in the order of drawing. A card is one
 * block. Scenery is left out, since it is there to be drawn over, and so is what only stands in for a fill.
 */
export function piecesOf(draw) {
  const spies = [
    vi.spyOn(Surface.prototype, 'text'),
    vi.spyOn(Surface.prototype, 'paste'),
    vi.spyOn(Layer.prototype, 'layOver'),
  ];
  const frame = draw();
  const [texts, pastes, layers] = spies.map(callsOf);
  for (const spy of spies) spy.mockRestore();

  const corners = new Map([[frame.cells, { x: 0, y: 0 }]]);
  for (const { on, args } of layers) {
    corners.set(on.cells, { x: args[0].bounds.x + Math.round(on.x), y: args[0].bounds.y + Math.round(on.y) });
  }
  const blocks = [
    ...texts
      .filter(({ args: [, , , style] }) => !style?.texture && !style?.ifBare)
      .map((call) => ({ ...call, lines: stripVTControlCharacters(call.args[2]).split('\n') })),
    ...pastes
      .map((call) => ({ ...call, lines: call.args[2].lines() }))
      .filter(({ args }) => !args[2].rows().some((row) => row.some(({ attributes }) => attributes & TEXTURE))),
  ];
  return blocks
    .filter(({ on }) => corners.has(on.cells))
    .sort((a, b) => a.order - b.order)
    .map(({ on, args: [x, y], lines }) => {
      const corner = corners.get(on.cells);
      const piece = { x: corner.x + on.bounds.x + x, y: corner.y + on.bounds.y + y, lines };
      surfaces.set(piece, on);
      return piece;
    });
}

const rowsOf = (pieces) =>
  pieces.flatMap((piece) =>
    piece.lines.map((text, row) => ({ x: piece.x, y: piece.y + row, text, on: surfaces.get(piece) })),
  );
const cellsOf = (text) =>
  stringWidth(text) === text.length ? text : [...text].flatMap((glyph) => Array(stringWidth(glyph)).fill(glyph));

const EDGE = /^[╭╰╔╚┏┗][─═╌━]+[╮╯╗╝┓┛]$/;

/** Blanks count as drawing, since they wipe out what lies under them. A panel may write on its own edge. */
export function overlaps(pieces) {
  const inked = new Map();
  const faults = new Set();
  for (const { x, y, text, on } of rowsOf(pieces)) {
    const row = inked.get(y) ?? [];
    inked.set(y, row);
    const cells = cellsOf(text);
    for (let column = 0; column < cells.length; column++) {
      const under = row[x + column];
      const isTitle = under && on && under.on === on && EDGE.test(under.text);
      if (under && !isTitle) faults.add(`row ${y}: "${text.trim()}" is drawn over "${under.text.trim()}"`);
      if (cells[column] !== ' ') row[x + column] = { text, on };
    }
  }
  return [...faults];
}

export const strays = (pieces, columns, rows) =>
  rowsOf(pieces)
    .filter(({ x, y, text }) => text.trim() && (x < 0 || y < 0 || y >= rows || x + stringWidth(text) > columns))
    .map(({ y, text }) => `row ${y}: "${text.trim()}" leaves the window`);

/** Runs of letters in jumbled case, such as "VvVv", are art. */
const wordsOf = (text) =>
  (text.match(/\p{L}{2,}/gu) ?? []).filter((run) => !/\p{Ll}\p{Lu}/u.test(run)).map((word) => word.toLowerCase());
const WRITTEN = import.meta.glob([
  '../../{configs,components,engine}/**/*.{json,ts,tsx}',
  './{props.ts,choices.test.tsx}',
]);
const sourceOf = (file) => readFileSync(new URL(file, import.meta.url), 'utf8').replaceAll('\\n', ' ');
const vocabulary = new Set(Object.keys(WRITTEN).flatMap((file) => wordsOf(sourceOf(file))));
const verdicts = new Map();

/** A word that nobody wrote, and which is the start of one that somebody did. Plurals are made as they are needed. */
function isStump(word) {
  if (vocabulary.has(word) || vocabulary.has(word.replace(/e?s$/, '')) || vocabulary.has(word.replace(/s$/, '')))
    return false;
  const verdict = verdicts.get(word) ?? [...vocabulary].some((whole) => whole.startsWith(word));
  verdicts.set(word, verdict);
  return verdict;
}

export const cutWords = (pieces) =>
  rowsOf(pieces)
    .filter(({ text }) => text.includes('…') || wordsOf(text).some(isStump))
    .map(({ y, text }) => `row ${y}: "${text.trim()}" is cut`);

/** A screen that marks a selection rests the terminal's one cursor on the mark, or on the selected card's corner. */
export function lostCursor(screen, cursors) {
  const lines = screen.split('\n');
  const under = cursors.map(({ x, y }) => cellsOf(lines[y] ?? '')[x]).join('');
  const hasSelection = /▸|╔.\S+◆/.test(screen);
  return (hasSelection ? /^[▸╔]$/ : /^╔?$/).test(under) ? [] : [`the cursor rests on "${under}"`];
}

/** Everything wrong with what a game from `play` is showing, in words. A sound screen has none. */
export function faultsOf(game) {
  const pieces = game.pieces();
  return [
    ...overlaps(pieces),
    ...strays(pieces, ...game.size()),
    ...cutWords(pieces),
    ...lostCursor(game.screen(), game.cursors()),
  ];
}

/** The faults of one screen at every size. `alsoCheck` returns any more that it finds in the game. */
export async function sweep(game, sizes = SIZES, alsoCheck = () => []) {
  const faults = [];
  for (const [columns, rows] of sizes) {
    await game.resize(columns, rows);
    const found = [...faultsOf(game), ...(await alsoCheck(game))];
    faults.push(...found.map((fault) => `${columns}x${rows} ${fault}`));
  }
  return faults;
}
