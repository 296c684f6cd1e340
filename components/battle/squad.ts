import {
  type Content,
  type DroidSignal,
  type DroidState,
  type DroidView,
  lookUp,
  sentences,
} from '../../engine/index.ts';
import type { Flourish } from '../animation/frames.ts';
import type { Situation } from '../details/situation.ts';
import { droidName, droidPlan } from '../details/words.ts';
import type { Rect } from '../hooks/use-size.ts';
import type { Paint } from '../theme/palette.ts';
import { sized, widest } from '../theme/text.ts';
import type { Pictured } from '../widgets/art.ts';

export const DROID_ROWS = 3;
const SPRITE_WIDTH = 5;
const LONGEST_PLAN = '→ no target';

const UNSEEN: Pictured = { colour: 'gold', art: [] };

/** Content need not define any character, and then the player has no picture. */
export const heroOf = ({ content, view }: Pick<Situation, 'content' | 'view'>): Pictured =>
  content.characters.get(view.character) ?? UNSEEN;

// "o" is where each kind's own eye goes.
const POSES = {
  walking: ['┌o┐═', '└┬┘ ', ' │╲ '],
  standing: ['┌o┐═', '└┬┘ ', '╱ ╲ '],
  ducked: ['    ', '┌o┐═', '┴─┴ '],
  firingHigh: ['┌o┐═*', '└┬┘ ', '╱ ╲ '],
  firingLow: ['    ', '┌o┐═*', '┴─┴ '],
  wrecked: [' ~  ', '  ~ ', '_x╲_'],
} as const;

/** A state names what comes next, so a droid that is about to duck is still standing. */
const RESTING_POSES: Readonly<Record<DroidState, keyof typeof POSES>> = {
  WALK: 'walking',
  IDLE: 'standing',
  DOWN: 'standing',
  SHOOT_DOWN: 'ducked',
  UP: 'ducked',
  SHOOT_UP: 'standing',
  DIE: 'wrecked',
};
const FIRING_POSES: Readonly<Partial<Record<DroidSignal, keyof typeof POSES>>> = {
  ShootUp: 'firingHigh',
  ShootDown: 'firingLow',
};

/** The column that the droids stand in. It is as wide with none in it, so that nobody moves when one arrives. */
export const squadWidth = (content: Content, droids: readonly DroidView[]): number =>
  1 + SPRITE_WIDTH + widest([LONGEST_PLAN, ...droids.map((droid) => droidName(content, droid))]);

/** Droids stand from the floor up, oldest lowest. */
export function droidSpot(squad: Rect, place: number, count: number): Rect {
  const step = squad.height >= count * (DROID_ROWS + 1) + 3 ? DROID_ROWS + 1 : DROID_ROWS;
  const y = squad.y + squad.height - DROID_ROWS - place * step;
  return { x: squad.x + 1, y, width: squad.width - 1, height: DROID_ROWS };
}

function planOf(paint: Paint, droid: DroidView, colour: keyof Paint, isReplaced: boolean): string {
  return isReplaced ? paint.inverse(paint.orange('replaced')) : paint[colour](`→ ${droidPlan(droid)}`);
}

/** What the coming sweep will do to it, if the turn ends now. */
function sweepMark(paint: Paint, { sweep }: DroidView): string | undefined {
  if (!sweep) return undefined;
  if (sweep.hit === 'no') return paint.green('safe');
  if (sweep.wrecked !== 'no') return paint.red(sweep.wrecked === 'yes' ? 'dies' : 'dies?');
  return paint.orange(sweep.hit === 'yes' ? 'hit' : 'hit?');
}

export function droidFigure(
  content: Content,
  paint: Paint,
  droid: DroidView,
  isReplaced: boolean,
  flourish: Flourish | undefined,
): string[] {
  const { eye, colour } = lookUp(content.droids, droid.id);
  const firing = flourish && 'signal' in flourish ? FIRING_POSES[flourish.signal] : undefined;
  const pose = POSES[firing ?? (droid.hp === 0 ? 'wrecked' : RESTING_POSES[droid.state])];
  const sprite = pose.map((line) => line.replace('o', () => eye));
  const tint = droid.hp === 0 ? paint.grey : paint[colour];
  if (flourish?.kind === 'walks')
    return sprite.map((line) => tint(line.slice(Math.round((1 - flourish.progress) * 3))));
  const health = `${paint.grey(`${droid.hp}/${droid.maxHp}`)} ${sweepMark(paint, droid) ?? paint.grey('HP')}`;
  const words = [droidName(content, droid), health, planOf(paint, droid, colour, isReplaced)];
  return sprite.map((line, row) => tint(sized(line, SPRITE_WIDTH)) + words[row]);
}

/** A droid in a battle with no room for its picture. */
export function droidPhrase(content: Content, paint: Paint, droid: DroidView, isReplaced: boolean): string {
  const { colour } = lookUp(content.droids, droid.id);
  const plan = planOf(paint, droid, colour, isReplaced);
  const room = widest([true, false].map((either) => planOf(paint, droid, colour, either)));
  return sentences([
    paint[colour](droidName(content, droid)),
    `${droid.hp}/${droid.maxHp}`,
    sweepMark(paint, droid),
    sized(plan, room),
  ]);
}
