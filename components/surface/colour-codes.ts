// Reads and writes the codes (SGR) with which chalk and terminals spell a look.
import { createCache } from '../../engine/index.ts';
import { type CellColour, channelsOf, DEFAULT, indexed, indexOf } from './colour.ts';
import { codeAt } from './glyphs.ts';
import { BOLD, DIM, INVERSE, ITALIC, type Look, PLAIN, UNDERLINE } from './look.ts';

export const ESCAPE = 0x1b;
const [BRACKET, ZERO, NINE, SEMICOLON, LETTER_M] = [0x5b, 0x30, 0x39, 0x3b, 0x6d];

const SWITCHES = [
  { bit: BOLD, on: 1, off: 22 },
  { bit: DIM, on: 2, off: 22 },
  { bit: ITALIC, on: 3, off: 23 },
  { bit: UNDERLINE, on: 4, off: 24 },
  { bit: INVERSE, on: 7, off: 27 },
];

/** The codes for each colour count up from these. */
const [FG, BG] = [30, 40];

/** The place just after the colour code that begins at `at`, or `at` itself if none does. */
export function pastColourCode(text: string, at: number): number {
  if (codeAt(text, at) !== ESCAPE || codeAt(text, at + 1) !== BRACKET) return at;
  for (let next = at + 2; ; next++) {
    const code = codeAt(text, next);
    if (code === LETTER_M) return next + 1;
    if (code !== SEMICOLON && !(code >= ZERO && code <= NINE)) return at;
  }
}

/** What one code does to a look. */
interface Change {
  fg: CellColour | undefined;
  bg: CellColour | undefined;
  on: number;
  off: number;
}

/** The colour that a number from 30 to 49 or from 90 to 107 sets. It takes the numbers that it needs from `rest`. */
function takeColour(code: number, rest: number[]): CellColour {
  const last = code % 10;
  if (last === 9) return DEFAULT;
  if (last < 8) return indexed(code >= 90 ? last + 8 : last);
  const take = (): number => (rest.shift() ?? 0) & 0xff;
  return take() === 5 ? indexed(take()) : (take() << 16) | (take() << 8) | take();
}

function changeOf(sequence: string): Change {
  const change: Change = { fg: undefined, bg: undefined, on: 0, off: 0 };
  const codes = sequence.slice(2, -1).split(';').map(Number);
  for (let code = codes.shift(); code !== undefined; code = codes.shift()) {
    const tens = code - (code % 10);
    if (code === 0) Object.assign(change, { fg: DEFAULT, bg: DEFAULT, on: 0, off: ~0 });
    else if (tens === FG || tens === FG + 60) change.fg = takeColour(code, codes);
    else if (tens === BG || tens === BG + 60) change.bg = takeColour(code, codes);
    for (const { bit, on, off } of SWITCHES) {
      if (code === on) change.on |= bit;
      if (code === off) Object.assign(change, { on: change.on & ~bit, off: change.off | bit });
    }
  }
  return change;
}

const changes = createCache<Change>(1000);

/** The look after one whole colour code. What the code switches off goes back to `base`. */
export function afterCode(look: Look, sequence: string, base: Look = PLAIN): Look {
  const { fg = look.fg, bg = look.bg, on, off } = changes(sequence, () => changeOf(sequence));
  return {
    fg: fg === DEFAULT ? base.fg : fg,
    bg: bg === DEFAULT ? base.bg : bg,
    attributes: (look.attributes & ~off) | on | base.attributes,
  };
}

function colourCode(colour: CellColour, first: number): string {
  if (colour === DEFAULT) return `${first + 9}`;
  const index = indexOf(colour);
  if (index === undefined) return `${first + 8};2;${channelsOf(colour).join(';')}`;
  return index < 8 ? `${first + index}` : index < 16 ? `${first + 52 + index}` : `${first + 8};5;${index}`;
}

/** The codes that lead from one look to another, without their brackets. */
export function codesBetween(from: Look, to: Look): string[] {
  const codes: string[] = [];
  if (from.attributes !== to.attributes) {
    // One code ends both bold and dim, so the one that stays is switched on again.
    const offs = new Set(SWITCHES.filter(({ bit }) => from.attributes & ~to.attributes & bit).map(({ off }) => off));
    const ons = SWITCHES.filter(({ bit, off }) => to.attributes & bit && (offs.has(off) || !(from.attributes & bit)));
    codes.push(...[...offs, ...ons.map(({ on }) => on)].map(String));
  }
  if (from.fg !== to.fg) codes.push(colourCode(to.fg, FG));
  if (from.bg !== to.bg) codes.push(colourCode(to.bg, BG));
  return codes;
}

/** Those codes one to a sequence, which is how chalk expects to find them in a text that it styles again. */
export const changeLook = (from: Look, to: Look): string =>
  from === to ? '' : codesBetween(from, to).reduce((text, code) => `${text}\x1b[${code}m`, '');
