// The legs are swept, the enemy goes up and comes down hard, and the very letters trip over each other.
import { PLAYER } from '../../../engine/index.ts';
import { arc, easeOut, flash, hop, lean, parallel } from '../../surface/index.ts';
import { acting, asFlash, type Beat, between, type Cue, drawing, later, middleOf, quake } from '../cue.ts';
import { banner, type Lettering } from './banner.ts';
import { lunge } from './blows.ts';
import { label } from './labels.ts';
import { spotlight } from './light.ts';
import { dust, spray } from './particles.ts';

const SWEPT_AT = 230;
const LANDS_AT = 620;
const MOMENT_MS = 1750;
const TRAIL = '· ─ ──━━━━━━▶';

const sweep = (uid: number): Cue =>
  drawing(0, SWEPT_AT + 60, (surface, marks, done) => {
    const [hero, enemy] = [marks.figure(PLAYER), marks.figure(uid)];
    const start = hero.x + hero.width;
    const tip = between(start, enemy.x + enemy.width + 6, done ** 1.5);
    const trail = TRAIL.slice(-Math.max(1, tip - start));
    surface.text(tip - trail.length, marks.floor - 1, trail, { fg: 'gold', bold: true });
  });

const ORBIT_MS = 700;

const stars = (uid: number, ms: number): Cue =>
  drawing(LANDS_AT, ms, (surface, marks, done) => {
    const figure = marks.figure(uid);
    for (let star = 0; star < 4; star++) {
      const angle = 2 * Math.PI * ((done * ms) / ORBIT_MS + star / 4);
      const isNear = Math.sin(angle) > 0;
      const x = Math.round(middleOf(figure).x + Math.cos(angle) * Math.min(8, figure.width / 2 + 1));
      surface.text(x, figure.y - Number(!isNear), isNear ? '★' : '*', { fg: 'gold', bold: isNear });
    }
  });

const tumble = (uid: number, dazedMs: number): Cue[] => [
  ...later(90, [lunge(PLAYER, 1, 4)]),
  sweep(uid),
  spray(SWEPT_AT, 350, (marks) => ({ x: marks.figure(uid).x, y: marks.floor - 1 }), {
    count: 14,
    reach: 10,
    colour: 'gold',
  }),
  acting(
    SWEPT_AT,
    uid,
    parallel(
      hop(LANDS_AT - SWEPT_AT, 2.4),
      lean(LANDS_AT - SWEPT_AT, (done) => 1.4 * easeOut(done)),
    ),
    'flinch',
  ),
  asFlash(acting(SWEPT_AT + 110, uid, flash(400, 'gold'))),
  acting(
    LANDS_AT,
    uid,
    lean(dazedMs, (done) => Math.cos(done * 3.5 * Math.PI) * (1 - done) ** 1.5),
    'flinch',
  ),
  quake(LANDS_AT, 260, 2),
  dust(LANDS_AT, uid),
  stars(uid, dazedMs),
];

/** Each letter falls in, and is thrown up again when the enemy lands. */
const tripping: Lettering = (elapsedMs, place) => {
  const falling = (elapsedMs - 14 * place) / 140;
  const thrown = (elapsedMs - (LANDS_AT - SWEPT_AT) - 22 * place) / 240;
  if (falling < 1) return falling < 0 ? undefined : -5 * (1 - falling ** 2);
  return thrown > 0 && thrown < 1 ? -1.4 * arc(thrown) : 0;
};

/** Only the first of an action stops the show. */
export function wrongFooting(uid: number, prize: string, isFirst: boolean): Beat {
  if (!isFirst) {
    const words = label(SWEPT_AT, { uid, text: 'Wrong-footed!', colour: 'gold', emphasis: 'loud', ms: 800 });
    return { ms: LANDS_AT + 150, landsAt: SWEPT_AT, cues: [...tumble(uid, 500), words] };
  }
  return {
    ms: MOMENT_MS,
    landsAt: SWEPT_AT,
    isMoment: true,
    cues: [
      spotlight(0, MOMENT_MS, uid, 'gold'),
      ...tumble(uid, MOMENT_MS - LANDS_AT),
      banner(SWEPT_AT, MOMENT_MS - SWEPT_AT, {
        title: 'WRONG-FOOTED!',
        caption: prize,
        colour: 'gold',
        lettering: tripping,
      }),
    ],
  };
}
