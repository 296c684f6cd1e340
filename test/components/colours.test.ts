import xterm from '@xterm/headless';
import { describe, expect, onTestFinished, test } from 'vitest';
import { App } from '../../components/app.tsx';
import {
  adapt,
  colourOf,
  DEFAULT,
  familyOf,
  hexOf,
  indexOf,
  PALETTE,
  rgbOf,
  Surface,
  toAnsi,
} from '../../components/surface/index.ts';
import { paintFor } from '../../components/theme/palette.ts';
import { loadContent } from '../../src/content/load.ts';
import { sourceOf } from '../../src/scenes/read.ts';
import { stageScene } from '../../src/scenes/stage.ts';
import { openHeadless } from '../../src/terminal/headless.ts';
import { namedScenes } from '../../src/tools/gallery-scenes.ts';

const rgb = (hex) => [...Buffer.from(hex, 'hex')];
const BASIC = {
  'VS Code':
    '000000 cd3131 0dbc79 e5e510 2472c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff',
  xterm:
    '000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5 7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff',
};
const BACKGROUNDS = ['000000', '18181c', 'fdf6e3', 'ffffff'];

/** The contrast ratio of WCAG 2. */
function contrast(one, other) {
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const [darker, lighter] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** Each colour that a terminal may show for some text. There is none if it keeps its own text colour. */
async function coloursOf(text) {
  const terminal = new xterm.Terminal({ allowProposedApi: true });
  await new Promise((done) => terminal.write(text, done));
  const cell = terminal.buffer.active.getLine(0).getCell(0);
  const code = cell.getFgColor();
  if (cell.isFgDefault()) return [];
  if (cell.isFgRGB()) return [rgb(code.toString(16).padStart(6, '0'))];
  if (code >= 232) return [Array(3).fill(8 + 10 * (code - 232))];
  if (code >= 16) return [[36, 6, 1].map((unit) => Math.floor((code - 16) / unit) % 6).map((v) => v && 55 + 40 * v)];
  const codes = cell.isBold() && code < 8 ? [code, code + 8] : [code];
  return Object.values(BASIC).flatMap((palette) => codes.map((index) => rgb(palette.split(' ')[index])));
}

async function worstContrast(text) {
  const colours = await coloursOf(text);
  return Math.min(...colours.flatMap((colour) => BACKGROUNDS.map((paper) => contrast(colour, rgb(paper)))));
}

test.each([1, 2, 3])('at colour level %i, all text is 3:1 or better on dark and light, bold or not', async (level) => {
  const paint = paintFor(level);
  for (const name of Object.keys(PALETTE)) {
    for (const text of [paint[name]('x'), paint.bold(paint[name]('x')), paint[name](paint.bold('x'))]) {
      const frame = Surface.blank(1, 1);
      frame.text(0, 0, text);
      adapt(frame, { depth: level, glyphs: String });
      expect(await worstContrast(toAnsi(frame)[0]), `${name} ${JSON.stringify(text)}`).toBeGreaterThanOrEqual(3);
    }
  }
});

test('basic green, cyan and bold magenta would fail', async () => {
  for (const codes of ['32', '36', '1;35']) expect(await worstContrast(`\x1b[${codes}mx`)).toBeLessThan(3);
});

describe('at 256 colours', () => {
  function fillOf(bg) {
    const frame = Surface.blank(1, 1);
    frame.fill({ bg });
    adapt(frame, { depth: 2, isPainted: true, glyphs: String });
    return frame.cell(0, 0).bg;
  }

  test.each(Object.keys(PALETTE))('a fill of %s keeps its hue, and a tint of it stays a shadow', (name) => {
    expect(familyOf(rgbOf(fillOf(`deep-${name}`)))).toBe(name);
    expect(familyOf(rgbOf(fillOf(name)))).toBe(name);
    expect(contrast(rgb(hexOf(fillOf(`dark-${name}`)).slice(1)), rgb('000000'))).toBeLessThan(1.4);
  });

  test("a selection, a bar's track, a panel and the background all differ", () => {
    expect(new Set(['selection', 'track', 'panel', 'night'].map((tone) => fillOf(colourOf(tone)))).size).toBe(4);
  });
});

describe("the words and numbers of the game's own screens are 3:1 or better", () => {
  const content = loadContent();
  const named = new Map(namedScenes());
  const lairs = [...content.enemies.values()].filter(({ scenery }) => scenery);
  const scenes = [
    ...['title', 'map', 'battle-crowded', 'shop', 'reward-under-a-toast', 'settings'].map((name) => [
      name,
      named.get(name),
    ]),
    ...lairs.map(({ id }) => [id, { screen: 'battle', fight: [id] }]),
  ];
  const WORD = /\b(?:[A-Z][a-z]{2,}|[a-z]{4,})\b|\d+/g;

  /** What a terminal may show for a cell's colour. */
  function shownFor(colour, ifDefault, palette) {
    const index = indexOf(colour);
    if (colour === DEFAULT) return rgb(ifDefault);
    return rgb(index < 16 ? palette.split(' ')[index] : hexOf(colour).slice(1));
  }

  const isFaint = ({ fg, bg }) =>
    Object.values(BASIC).some((palette) =>
      [
        ['e5e5e5', '000000'],
        ['000000', 'ffffff'],
      ].some(([ink, paper]) => contrast(shownFor(fg, ink, palette), shownFor(bg, paper, palette)) < 3),
    );

  const cases = [
    ...scenes.flatMap((scene) => [2, 3].map((level) => [...scene, level, 'game'])),
    ...scenes.slice(0, 6).flatMap((scene) => [1, 2, 3].map((level) => [...scene, level, 'terminal'])),
  ].map(([name, scene, colourLevel, background]) => ({ name, scene, colourLevel, background }));

  test.each(cases)('$name at level $colourLevel, on the background of the $background', async (shown) => {
    const { session, start } = stageScene(content, sourceOf(shown.scene));
    session.changeSettings({ background: shown.background });
    const display = { colourLevel: shown.colourLevel, ascii: 'no', animation: false };
    const game = await openHeadless(App, { session, start, display, isStill: true }, { columns: 100, rows: 30 });
    onTestFinished(game.close);
    const words = game
      .surface()
      .rows()
      .flatMap((row) =>
        [
          ...row
            .map(({ glyph }) => glyph[0] ?? ' ')
            .join('')
            .matchAll(WORD),
        ].map(({ 0: text, index }) => ({
          text,
          cells: row.slice(index, index + text.length),
        })),
      );
    expect(words.length).toBeGreaterThan(5);
    expect(words.filter(({ cells }) => cells.some(isFaint)).map(({ text }) => text)).toEqual([]);
  });
});
