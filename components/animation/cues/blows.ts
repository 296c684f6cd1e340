import { type EventOf, PLAYER } from '../../../engine/index.ts';
import { eased, easeOut, flash, knock, lean, parallel, pause, sequence, slide } from '../../surface/index.ts';
import { acting, along, asFlash, type Beat, between, type Cue, drawing, middleOf, quake } from '../cue.ts';
import { label, numerals } from './labels.ts';
import { wash } from './light.ts';
import { spray } from './particles.ts';

export type Blow = EventOf<'damaged' | 'hpLost'>;

/** How a blow is felt, by the least HP that it takes. `ms` is the pause that it earns. */
const WEIGHTS = [
  { from: 40, ms: 420, knockback: 5, sparks: 40, jolt: 3, number: 'huge' },
  { from: 20, ms: 260, knockback: 3, sparks: 18, jolt: 1, number: 'large' },
  { from: 8, ms: 160, knockback: 2, sparks: 8, jolt: 0, number: 'loud' },
  { from: 0, ms: 110, knockback: 1, sparks: 0, jolt: 0, number: 'solid' },
] as const;

/** The hero's side faces right. */
export type Facing = 1 | -1;

const LUNGE_MS = 90;

/** It is at full stretch as the blow lands. */
export const lunge = (uid: number, facing: Facing, columns: number): Cue =>
  acting(
    -LUNGE_MS,
    uid,
    sequence(eased(slide(LUNGE_MS, { x: facing * columns, y: 0 })), knock(170, facing * columns)),
    'strike',
  );

export const windUp = (uid: number, ms: number): Cue => acting(0, uid, eased(slide(ms, { x: 2, y: 0 })));

const drain = ({ target, hp, hpLost }: Blow): Cue => ({
  at: 0,
  ms: 420,
  play: (take, elapsedMs) => take.act(target, { hpFrom: between(hp + hpLost, hp, (elapsedMs / 420) ** 2) }),
});

/** A shield, on the side that the blow came from. */
const parry = (uid: number, facing: Facing): Cue =>
  drawing(0, 240, (surface, marks) => {
    const { x, y, width, height } = marks.figure(uid);
    for (let row = 0; row < height; row++) {
      const bulge = Math.round(2 * Math.sin((Math.PI * (row + 0.5)) / height));
      const column = facing > 0 ? x + width - 1 + bulge : x - 1 - bulge;
      surface.text(column, y + row, facing > 0 ? '))' : '((', { fg: 'blue', bold: true });
    }
  });

/** A cut across the figure, which is drawn from its top and fades from there. */
const slash = (uid: number, facing: Facing): Cue =>
  drawing(-35, 170, (surface, marks, done) => {
    const figure = marks.figure(uid);
    const rows = figure.height;
    for (let row = between(-rows, rows, done); row < Math.min(rows, between(1, 2.5 * rows, done)); row++) {
      const x = middleOf(figure).x + facing * Math.round(rows - 2 * row) - 1;
      if (row >= 0) surface.text(x, figure.y + row, facing > 0 ? '▄▀' : '▀▄', { fg: 'bright' });
    }
  });

/** `facing` is the way that the one who is struck faces, and `order` counts what it has been through in this action. */
export function blow(event: Blow, facing: Facing, order: number, isBlocked: boolean): Beat {
  const { target: uid, hpLost, origin } = event;
  const shield = isBlocked ? [parry(uid, facing)] : [];
  if (hpLost === 0)
    return {
      ms: 130,
      cues: [...shield, label(0, { uid, text: isBlocked ? 'Blocked' : 'Unharmed', colour: 'blue', order })],
    };

  const { ms, knockback, sparks, jolt, number } = WEIGHTS.find(({ from }) => hpLost >= from) ?? WEIGHTS[3];
  const isWound = origin.kind === 'status';
  const colour = isWound ? 'green' : facing > 0 ? 'red' : 'gold';
  const reel = parallel(
    knock(ms + 80, -facing * knockback),
    jolt ? lean(ms, (done) => -facing * 0.5 * (1 - easeOut(done))) : pause(0),
  );
  const cues = [
    ...shield,
    drain(event),
    acting(0, uid, isWound ? pause(ms) : reel, sparks ? 'flinch' : undefined),
    asFlash(acting(0, uid, flash(ms + 80, colour === 'gold' ? 'bright' : colour))),
    spray(0, 260 + 8 * sparks, (marks) => middleOf(marks.figure(uid)), {
      count: sparks,
      reach: 7 + sparks / 2,
      colour: facing > 0 ? 'red' : 'orange',
    }),
    ...(sparks && !isWound ? [slash(uid, facing)] : []),
    ...(jolt ? [quake(0, ms, jolt)] : []),
    ...(number === 'huge' || (jolt && uid === PLAYER) ? [wash(0, ms, colour, 0.13)] : []),
    number === 'huge' || number === 'large'
      ? numerals(30, uid, hpLost, colour, number === 'huge')
      : label(0, { uid, text: `-${hpLost}`, colour, emphasis: number, order }),
  ];
  return { ms, cues };
}

const SHOT_MS = 170;

export const shot = (droid: number, target: number, isLow: boolean): Beat => ({
  ms: SHOT_MS,
  cues: [
    acting(0, droid, knock(SHOT_MS, -1), isLow ? 'duck' : 'strike'),
    drawing(0, SHOT_MS, (surface, marks, done) => {
      const gun = marks.figure(droid);
      const muzzle = { x: gun.x + gun.width, y: gun.y + Number(isLow) };
      const mark = middleOf(marks.figure(target));
      const { x, y } = along(muzzle, { x: mark.x - 4, y: Math.max(mark.y, Math.min(muzzle.y, marks.floor - 1)) }, done);
      surface.text(x, y, '──━━*', { fg: 'teal', bold: true });
    }),
  ],
});
