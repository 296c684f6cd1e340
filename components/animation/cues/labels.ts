// Words and numbers that come up on a figure. They keep to its rows, and so cover no intent and no bar.
import { type Colour, clamp } from '../../../engine/index.ts';
import { easeOut, mix, widthOf } from '../../surface/index.ts';
import { badgeWidth, drawBadge, type Emphasis } from '../../widgets/badge.ts';
import { bigTextSize, drawBigText } from '../../widgets/big-text.ts';
import { type Cue, middleOf, writing } from '../cue.ts';

/** Labels that follow each other on one figure take these places in turn. */
const LANES = [
  { x: 0, y: 0 },
  { x: 3, y: 1 },
  { x: -3, y: 2 },
] as const;

export interface Label {
  readonly uid: number;
  readonly text: string;
  readonly colour: Colour;
  readonly emphasis?: Emphasis;
  /** How many this figure has had already. */
  readonly order?: number;
  readonly ms?: number;
}

export const label = (at: number, { uid, text, colour, emphasis = 'quiet', order = 0, ms = 620 }: Label): Cue =>
  writing(at, ms, (surface, marks, done) => {
    const figure = marks.figure(uid);
    const lane = LANES[order % LANES.length] ?? LANES[0];
    const { x, y } = middleOf(figure);
    const rise = Math.round(easeOut(done) * Math.floor(figure.height * 0.4));
    const left = clamp(x + lane.x - Math.ceil(badgeWidth(text) / 2), 0, surface.width - widthOf(text) - 2);
    drawBadge(
      surface,
      left,
      Math.min(y + lane.y - rise, marks.floor - 1),
      text,
      colour,
      done < 0.8 ? emphasis : 'quiet',
    );
  });

/** A figure so tall has room for the largest numerals. */
const ROWS_FOR_HUGE = 8;

export const numerals = (at: number, uid: number, amount: number, colour: Colour, isHuge: boolean): Cue =>
  writing(at, isHuge ? 900 : 700, (surface, marks, done) => {
    const figure = marks.figure(uid);
    const scale = isHuge && figure.height >= ROWS_FOR_HUGE ? 2 : 1;
    if (scale === 1 && !marks.hasHalfBlocks) {
      const text = ` -${amount}! `;
      drawBadge(surface, middleOf(figure).x - Math.ceil(badgeWidth(text) / 2), figure.y + 1, text, colour, 'loud');
      return;
    }
    const { width, height } = bigTextSize(`${amount}`, scale);
    const x = clamp(middleOf(figure).x - Math.floor(width / 2), 1, surface.width - width - 1);
    const low = Math.min(middleOf(figure).y - 1, marks.floor - height);
    const y = Math.round(low - easeOut(done) * Math.max(0, low - figure.y));
    surface.area({ x: x - 1, y, width: width + 2, height }).fill({});
    drawBigText(surface, x, y, `${amount}`, { fg: done < 0.8 ? colour : mix(colour, 'night', 0.45) }, scale);
  });
