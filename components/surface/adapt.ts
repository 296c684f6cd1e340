import { createCache, memoize } from '../../engine/index.ts';
import { RIGHT_HALF } from './cells.ts';
import { DEFAULT } from './colour.ts';
import { atDepth, type Depth, hasFaded } from './depth.ts';
import { codeAt } from './glyphs.ts';
import { IF_BARE, type Look, PLAIN, showsOnSpaces, TEXTURE } from './look.ts';
import type { Surface } from './surface.ts';

/** What a player's terminal can show. */
export interface Abilities {
  readonly depth: Depth;
  /** Whether the game paints the background, which needs 256 colours. Otherwise the terminal's own shows. */
  readonly isPainted?: boolean;
  /** Swaps the glyphs that it lacks for others of the same width. */
  readonly glyphs: (text: string) => string;
}

const swapsBy = memoize((_glyphs: Abilities['glyphs']) => createCache<string>(500));

function swapGlyphs({ cells }: Surface, swap: Abilities['glyphs']): void {
  const { glyphs } = cells;
  const swaps = swapsBy(swap);
  for (let place = 0; place < glyphs.length; place++) {
    const glyph = glyphs[place] ?? ' ';
    if (glyph === RIGHT_HALF || (glyph.length === 1 && codeAt(glyph, 0) < 0x80)) continue;
    const swapped = swaps(glyph, () => swap(glyph));
    if (swapped === glyph) continue;
    if (glyphs[place + 1] === RIGHT_HALF) {
      glyphs[place] = swapped[0] ?? ' ';
      glyphs[++place] = swapped[1] ?? ' ';
    } else glyphs[place] = swapped;
  }
}

function clearTextureBesideText({ cells: { glyphs, attributes } }: Surface): void {
  const isTexture = (place: number): boolean => ((attributes[place] ?? TEXTURE) & TEXTURE) !== 0;
  const isText = (place: number): boolean => !isTexture(place) && glyphs[place] !== ' ';
  for (let place = 0; place < glyphs.length; place++) {
    if (isTexture(place) && (isText(place - 1) || isText(place + 1))) glyphs[place] = ' ';
  }
}

function isHidden(drawn: Look, shown: Look, isPainted: boolean): boolean {
  if (drawn.attributes & IF_BARE) return shown.bg !== DEFAULT;
  return !isPainted && ((drawn.attributes & TEXTURE) !== 0 || hasFaded(drawn));
}

/** Also clears the colours that cannot be seen, so that cells which look alike are equal. */
function reduceColours({ cells }: Surface, depth: Depth, isPainted: boolean): void {
  const { glyphs, fg, bg, attributes } = cells;
  // Neighbours mostly share a look, so it is worked out once for each run of them.
  let drawn = PLAIN;
  let shown = atDepth(drawn, depth, isPainted);
  let isLost = false;
  for (let place = 0; place < glyphs.length; place++) {
    const glyph = glyphs[place];
    if (
      glyph !== RIGHT_HALF &&
      (fg[place] !== drawn.fg || bg[place] !== drawn.bg || attributes[place] !== drawn.attributes)
    ) {
      drawn = cells.at(place);
      shown = atDepth(drawn, depth, isPainted);
      isLost = isHidden(drawn, shown, isPainted);
    }
    if (isLost) glyphs[place] = ' ';
    const isBlank = glyphs[place] === ' ' && !showsOnSpaces(shown.attributes);
    cells.setLook(place, isBlank ? DEFAULT : shown.fg, shown.bg, isBlank ? 0 : shown.attributes & ~(TEXTURE | IF_BARE));
  }
}

/** The last thing done to a frame. It leaves the very cells that the player will see. */
export function adapt(frame: Surface, { depth, glyphs, isPainted = false }: Abilities): void {
  clearTextureBesideText(frame);
  reduceColours(frame, depth, isPainted);
  if (glyphs !== String) swapGlyphs(frame, glyphs);
}
