import xterm from '@xterm/headless';
import { expect, test } from 'vitest';
import { adapt, PALETTE, Surface, toAnsi } from '../../components/surface/index.ts';
import { paintFor } from '../../components/theme/palette.ts';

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
