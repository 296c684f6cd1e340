// A moment's words. They take the hand's place, so that the stage is left to show what happened.
import type { Colour } from '../../../engine/index.ts';
import { easeOut, type Surface, widthOf, wrap } from '../../surface/index.ts';
import { bigTextSize, drawBigText, type Scale } from '../../widgets/big-text.ts';
import { type Cue, writing } from '../cue.ts';
import type { Marks } from '../take.ts';

/** The rows by which a letter is out of line, so long after the banner began. It is not there yet if undefined. */
export type Lettering = (elapsedMs: number, place: number) => number | undefined;

const OPENING_MS = 130;
const CLOSING_MS = 100;

export const spelt: Lettering = (elapsedMs, place) => (elapsedMs > 80 + 28 * place ? 0 : undefined);

export interface Banner {
  readonly title: string;
  readonly caption?: string | undefined;
  readonly colour: Colour;
  readonly lettering?: Lettering;
}

/** The large letters are Latin capitals. A title in others, or a long one, is written as it is. */
function scaleFor(title: string, { width, height }: Surface, { hasHalfBlocks }: Marks): Scale | undefined {
  if (!/^[\w !?',.:-]+$/.test(title)) return undefined;
  const fits = (scale: Scale): boolean => {
    const size = bigTextSize(title.toUpperCase(), scale);
    return size.width + 2 <= width && size.height + 5 <= height;
  };
  return fits(2) ? 2 : fits(1) && hasHalfBlocks ? 1 : undefined;
}

export function drawCaption(inside: Surface, y: number, caption: string): void {
  const [line = ''] = wrap(caption, inside.width - 2);
  inside.text(Math.floor((inside.width - widthOf(line)) / 2), y, line, { fg: 'bright', bold: true });
}

function drawWords(inside: Surface, words: Banner, scale: Scale | undefined, elapsedMs: number): void {
  const { title, caption = '', colour, lettering = spelt } = words;
  const capitals = title.toUpperCase();
  const { width, height } = scale ? bigTextSize(capitals, scale) : { width: widthOf(capitals), height: 1 };
  const left = Math.floor((inside.width - width) / 2);
  const top = Math.ceil((inside.height - height - (caption ? 2 : 0)) / 2);
  if (!scale) inside.text(Math.max(0, left), top, capitals, { fg: colour, bold: true });
  for (const [place, letter] of scale ? [...capitals].entries() : []) {
    const drop = lettering(elapsedMs, place);
    const x = left + bigTextSize(capitals.slice(0, place + 1), scale).width - bigTextSize(letter, scale).width;
    if (drop !== undefined) drawBigText(inside, x, top + Math.round(drop), letter, { fg: colour }, scale);
  }
  drawCaption(inside, top + height + 1, caption);
}

/** It opens from its middle and closes again. `drawInside` is given the whole of it, and the time since it began. */
export const band = (
  at: number,
  ms: number,
  colour: Colour,
  drawInside: (inside: Surface, elapsedMs: number, marks: Marks) => void,
): Cue =>
  writing(at, ms, (surface, marks, done) => {
    const { hand } = marks;
    const elapsedMs = done * ms;
    const open = Math.min(easeOut((elapsedMs + 20) / OPENING_MS), (ms - elapsedMs) / CLOSING_MS);
    const inset = Math.floor(((1 - open) * hand.height) / 2);
    const shown = surface.area({ ...hand, y: hand.y + inset, height: hand.height - 2 * inset });
    shown.fill({ bg: `dark-${colour}` });
    drawInside(shown.at({ ...hand, x: 0, y: -inset }), elapsedMs, marks);
    for (const y of [0, shown.height - 1]) shown.text(0, y, '━'.repeat(shown.width), { fg: colour });
  });

export const banner = (at: number, ms: number, words: Banner): Cue =>
  band(at, ms, words.colour, (inside, elapsedMs, marks) =>
    drawWords(inside, words, scaleFor(words.title, inside, marks), elapsedMs),
  );
