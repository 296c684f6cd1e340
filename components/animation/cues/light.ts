import type { Colour } from '../../../engine/index.ts';
import { type AnyColour, type CellColour, DEFAULT, mix } from '../../surface/index.ts';
import { type Cue, middleOf } from '../cue.ts';

/** Each change of light sends the whole stage again, so it comes and goes in a few steps. */
const STEPS = 3;
const STEP_MS = 60;

const levelAt = (elapsedMs: number, ms: number): number =>
  Math.min(STEPS, Math.ceil((Math.min(elapsedMs, ms - elapsedMs) + 1) / STEP_MS)) / STEPS;

/** The scenery has few colours, so each is mixed once. The terminal's own background takes no light. */
function towards(colour: AnyColour, share: number): (from: CellColour) => CellColour {
  const known = new Map([[DEFAULT, DEFAULT]]);
  return (from) => known.get(from) ?? (known.set(from, mix(from, colour, share)).get(from) as CellColour);
}

/** The stage goes dark, but for a shaft of light on one figure. */
export const spotlight = (at: number, ms: number, uid: number, colour: Colour): Cue => ({
  at,
  ms,
  play(take, elapsedMs) {
    const { stage, floor } = take.marks;
    const figure = take.marks.figure(uid);
    const centre = middleOf(figure).x - stage.x;
    const level = levelAt(elapsedMs, ms);
    const [dark, edge, lit] = [
      towards('night', 0.8 * level),
      towards(colour, 0.05 * level),
      towards(colour, 0.12 * level),
    ];
    take.light = (surface) =>
      surface.area(stage).recolour(({ fg, bg }, x, y) => {
        const height = floor - stage.y - y;
        const outside = Math.abs(x - centre) - figure.width / 2 - 4 + (height > 0 ? 0.6 * height : -3 * height);
        const change = outside < 0 ? lit : outside < 3 ? edge : dark;
        return { fg: change(fg), bg: change(bg) };
      });
  },
});

/** The whole stage takes a colour, and loses it again. */
export const wash = (at: number, ms: number, colour: Colour, strength: number): Cue => ({
  at,
  ms,
  isFlash: true,
  play(take, elapsedMs) {
    const change = towards(colour, (strength * Math.ceil(STEPS * (1 - elapsedMs / ms))) / STEPS);
    take.light = (surface) =>
      surface.area(take.marks.stage).recolour(({ fg, bg }) => ({ fg: change(fg), bg: change(bg) }));
  },
});
