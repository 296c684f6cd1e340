import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import measure from 'string-width';
import { vi } from 'vitest';
import { Surface } from '../../components/surface/index.ts';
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

/** Each block of text that `draw` puts on a surface, with its place, in the order of drawing. */
export function piecesOf(draw) {
  const text = vi.spyOn(Surface.prototype, 'text');
  draw();
  const pieces = text.mock.calls.map(([x, y, written], call) => {
    const { bounds } = text.mock.contexts[call];
    return { x: bounds.x + x, y: bounds.y + y, lines: stripVTControlCharacters(written).split('\n') };
  });
  text.mockRestore();
  return pieces;
}

const rowsOf = (pieces) => pieces.flatMap(({ x, y, lines }) => lines.map((text, row) => ({ x, y: y + row, text })));
const cellsOf = (text) =>
  stringWidth(text) === text.length ? text : [...text].flatMap((glyph) => Array(stringWidth(glyph)).fill(glyph));

/** Blanks count as drawing, since they wipe out what lies under them. */
export function overlaps(pieces) {
  const inked = new Map();
  const faults = new Set();
  for (const { x, y, text } of rowsOf(pieces)) {
    const row = inked.get(y) ?? [];
    inked.set(y, row);
    const cells = cellsOf(text);
    for (let column = 0; column < cells.length; column++) {
      const under = row[x + column];
      if (under) faults.add(`row ${y}: "${text.trim()}" is drawn over "${under.trim()}"`);
      if (cells[column] !== ' ') row[x + column] = text;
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
  const hasSelection = /▸|╒\[\d\]/.test(screen);
  return (hasSelection ? /^[▸╒]$/ : /^╒?$/).test(under) ? [] : [`the cursor rests on "${under}"`];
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
