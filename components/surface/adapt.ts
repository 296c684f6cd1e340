import { createCache, memoize } from '../../engine/index.ts';
import { RIGHT_HALF } from './cells.ts';
import { DEFAULT } from './colour.ts';
import { atDepth, type Depth, isLostAt } from './depth.ts';
import { codeAt } from './glyphs.ts';
import { PLAIN, showsOnSpaces } from './look.ts';
import type { Surface } from './surface.ts';

/** What a player's terminal can show. */
export interface Abilities {
  readonly depth: Depth;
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

/** Also clears the colours that cannot be seen, so that cells which look alike are equal. */
function reduceColours({ cells }: Surface, depth: Depth): void {
  const { glyphs, fg, bg, attributes } = cells;
  // Neighbours mostly share a look, so it is worked out once for each run of them.
  let drawn = PLAIN;
  let shown = PLAIN;
  let isLost = false;
  for (let place = 0; place < glyphs.length; place++) {
    const glyph = glyphs[place];
    if (
      glyph !== RIGHT_HALF &&
      (fg[place] !== drawn.fg || bg[place] !== drawn.bg || attributes[place] !== drawn.attributes)
    ) {
      drawn = cells.at(place);
      shown = atDepth(drawn, depth);
      isLost = isLostAt(drawn, depth);
    }
    if (isLost) glyphs[place] = ' ';
    const isBlank = glyphs[place] === ' ' && !showsOnSpaces(shown.attributes);
    cells.setLook(place, isBlank ? DEFAULT : shown.fg, shown.bg, isBlank ? 0 : shown.attributes);
  }
}

/** The last thing done to a frame. It leaves the very cells that the player will see. */
export function adapt(frame: Surface, { depth, glyphs }: Abilities): void {
  if (glyphs !== String) swapGlyphs(frame, glyphs);
  reduceColours(frame, depth);
}
