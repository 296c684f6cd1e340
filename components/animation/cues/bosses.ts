import type { EnemyView } from '../../../engine/index.ts';
import { easeOut, effect, emerge, flash, parallel, reversed, shake, tint } from '../../surface/index.ts';
import { acting, type Beat, type Cue, drawing, middleOf, quake } from '../cue.ts';
import { banner } from './banner.ts';
import { spotlight } from './light.ts';
import { dust } from './particles.ts';

/** A ring that spreads from a figure until it has crossed the stage. */
const shockwave = (at: number, uid: number): Cue =>
  drawing(at, 520, (surface, marks, done) => {
    const { x, y } = middleOf(marks.figure(uid));
    const radius = 8 + easeOut(done / 2) * 0.7 * marks.stage.width;
    for (let row = marks.stage.y; row < marks.floor; row++) {
      const across = Math.round(Math.sqrt(radius ** 2 - (3 * (row - y)) ** 2));
      if (Number.isNaN(across)) continue;
      surface.text(x - across - 2, row, done < 0.6 ? '((' : ' (', { fg: 'orange', bold: true });
      surface.text(x + across, row, done < 0.6 ? '))' : ')', { fg: 'orange', bold: true });
    }
  });

const inShadow = effect(0, (layer) => layer.recolour(() => ({ fg: 'faint' })));

const REVEALED_AT = 750;
const ENTRANCE_MS = 2000;

/** It comes up as a shadow, and then the light finds it. */
export const entrance = ({ uid, name, epithet }: EnemyView, place: string): Beat => ({
  ms: ENTRANCE_MS,
  isMoment: true,
  cues: [
    spotlight(0, ENTRANCE_MS, uid, 'orange'),
    acting(0, uid, parallel(emerge(REVEALED_AT - 100), inShadow, shake(REVEALED_AT))),
    dust(0, uid),
    dust(300, uid),
    acting(REVEALED_AT, uid, flash(600, 'bright'), 'strike'),
    quake(REVEALED_AT, 360, 2),
    shockwave(REVEALED_AT, uid),
    banner(REVEALED_AT - 100, ENTRANCE_MS - REVEALED_AT + 100, {
      title: name,
      caption: epithet ?? place,
      colour: 'orange',
    }),
  ],
});

const BURSTS_AT = 450;
const STAGE_MS = 1550;

/** It gathers itself, and bursts out. */
export const newStage = (uid: number, name: string, caption: string | undefined): Beat => ({
  ms: STAGE_MS,
  landsAt: BURSTS_AT,
  isMoment: true,
  cues: [
    spotlight(0, STAGE_MS, uid, 'orange'),
    acting(0, uid, parallel(reversed(shake(BURSTS_AT, 2)), tint(BURSTS_AT, 'orange')), 'flinch'),
    acting(BURSTS_AT, uid, flash(700, 'orange'), 'strike'),
    quake(BURSTS_AT, 400, 3),
    shockwave(BURSTS_AT, uid),
    banner(BURSTS_AT - 80, STAGE_MS - BURSTS_AT + 80, { title: name, caption, colour: 'orange' }),
  ],
});

const DECLARATION_MS = 1700;

/** A figure is picked out while something is read into the record. */
export const declaration = (uid: number, title: string, caption: string): Beat => ({
  ms: DECLARATION_MS,
  isMoment: true,
  cues: [
    spotlight(0, DECLARATION_MS, uid, 'gold'),
    acting(150, uid, flash(400, 'gold'), 'strike'),
    quake(150, 160, 1),
    banner(100, DECLARATION_MS - 100, { title, caption, colour: 'gold' }),
  ],
});

export const grudgeSettled = (): Beat => ({
  ms: 1500,
  isMoment: true,
  cues: [banner(200, 1300, { title: 'Grudge settled', colour: 'gold' })],
});

export const gotAway = (): Beat => ({
  ms: 1500,
  isMoment: true,
  cues: [banner(200, 1300, { title: 'It got away', colour: 'orange' })],
});
