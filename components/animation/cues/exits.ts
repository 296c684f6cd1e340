// How fighters leave. The board has dropped an enemy by then, so its picture is drawn here.
import { PLAYER, type Pose } from '../../../engine/index.ts';
import { type Effect, fadeOut, knock, parallel, reversed, shake, shatter, slide, tint } from '../../surface/index.ts';
import { acting, type Beat, type Cue, middleOf, quake } from '../cue.ts';
import { banner } from './banner.ts';
import { label } from './labels.ts';
import { spotlight } from './light.ts';
import { dust, spray } from './particles.ts';

const departed = (at: number, uid: number, effect: Effect, pose?: Pose): Cue => ({
  at,
  ms: effect.ms,
  play({ overlays, marks }, elapsedMs) {
    overlays.push((surface) =>
      marks.drawFigure(surface, uid, { pose, effect: (layer) => effect.apply(layer, elapsedMs) }),
    );
  },
});

const embers = (at: number, uid: number, count: number): Cue =>
  spray(at, 520, (marks) => middleOf(marks.figure(uid)), { count, reach: 8 + count / 2, colour: 'gold' });

export const kill = (uid: number): Beat => ({
  ms: 120,
  cues: [
    departed(0, uid, tint(110, 'bright'), 'flinch'),
    departed(110, uid, parallel(shatter(560, 4), reversed(tint(560, 'bright'))), 'flinch'),
    embers(110, uid, 12),
  ],
});

/** A boss shudders, falls, lies a moment, and is gone. */
export const bossKill = (uid: number, name: string | undefined): Beat => ({
  ms: 1950,
  isMoment: true,
  cues: [
    spotlight(0, 1950, uid, 'gold'),
    departed(0, uid, parallel(reversed(shake(700, 2)), tint(700, 'bright')), 'flinch'),
    ...[0, 220, 440].map((at, burst) => embers(at, uid, 14 + 6 * burst)),
    departed(700, uid, reversed(tint(450, 'bright')), 'fall'),
    quake(700, 400, 3),
    dust(700, uid, 30),
    banner(620, 1330, { title: 'Defeated', caption: name, colour: 'gold' }),
    departed(1150, uid, shatter(600), 'fall'),
  ],
});

export const flight = (uid: number): Beat => ({
  ms: 250,
  cues: [
    departed(0, uid, parallel(slide(420, { x: 24, y: 0 }), fadeOut(420))),
    label(0, { uid, text: 'Flees', colour: 'orange' }),
  ],
});

export const breakdown = (uid: number): Beat => ({ ms: 260, cues: [acting(0, uid, shake(260)), embers(0, uid, 8)] });

const DEATH_MS = 2300;

/** Stops a cue half way, so that a light which has gone down never comes back up. */
const staying = (cue: Cue): Cue => ({
  ...cue,
  play: (take, elapsedMs) => cue.play(take, Math.min(elapsedMs, cue.ms / 2)),
});

export const death = (killer: string | undefined): Beat => ({
  ms: DEATH_MS,
  isMoment: true,
  cues: [
    staying(spotlight(200, DEATH_MS - 200, PLAYER, 'red')),
    acting(0, PLAYER, knock(550, -3), 'flinch'),
    acting(550, PLAYER, tint(DEATH_MS - 550, 'grey'), 'fall'),
    quake(550, 240, 2),
    dust(550, PLAYER),
    banner(750, DEATH_MS - 750, {
      title: 'You fall',
      caption: killer && `${killer} will remember this.`,
      colour: 'red',
    }),
  ],
});
