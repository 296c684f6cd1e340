// Being noticed is one eye that opens. Becoming Known is a wall of them.
import { PLAYER, type ReputationDef, type TellId } from '../../../engine/index.ts';
import { easeOut, lean, noise, overlap, type Point, pause, type Surface } from '../../surface/index.ts';
import { TELL_COLOUR } from '../../theme/theme.ts';
import { acting, along, type Beat, type Cue, drawing, middleOf } from '../cue.ts';
import { band, banner, drawCaption } from './banner.ts';
import { label } from './labels.ts';
import { spotlight } from './light.ts';

const EYE = { width: 11, height: 3 } as const;
/** From shut to wide open. */
const LIDS = [
  ['', ' -───────- ', ''],
  ['   _____   ', '<         >', '   """""   '],
  [` .-'"""'-. `, '<         >', ` '-.___.-' `],
] as const;
const OPENING_MS = 80;

/** `glance` is the columns by which it looks aside. */
function drawEye(surface: Surface, { x, y }: Point, openMs: number, glance: number): void {
  const open = Math.min(LIDS.length - 1, Math.floor(openMs / OPENING_MS));
  const eye = surface.area({ x, y, ...EYE });
  if (open < 0) return;
  eye.fill({});
  eye.text(0, 0, LIDS[open]?.join('\n') ?? '', { fg: TELL_COLOUR, bold: true });
  if (open > 0) eye.text(4 + glance, 1, '(●)', { fg: 'bright', bold: true });
}

const THREAD_MS = 260;
const NOTICE_MS = 1100;

/** What was noticed travels from its meter to the enemy. */
const thread = (uid: number, tell: TellId): Cue =>
  drawing(0, THREAD_MS, (surface, marks, done) => {
    const [from, to] = [middleOf(marks.meter(tell) ?? marks.figure(PLAYER)), middleOf(marks.intent(uid))];
    for (const [behind, glyph] of [...'●••··'].entries()) {
      const { x, y } = along(from, to, Math.max(0, done - 0.07 * behind));
      surface.text(x, y, glyph, { fg: TELL_COLOUR, bold: true });
    }
  });

const GREAT_EYE = [
  `     _.-'"""""""'-._     `,
  `  .-'     .---.     '-.  `,
  '<        (  ●  )        >',
  `  '-.     '---'     .-'  `,
  `     '-._________.-'     `,
] as const;

/** It looks out at the player. */
const stare = (caption: string): Cue =>
  band(60, NOTICE_MS - 60, TELL_COLOUR, (inside, elapsedMs) => {
    const x = Math.floor((inside.width - GREAT_EYE[0].length) / 2);
    const y = Math.ceil((inside.height - GREAT_EYE.length - 2) / 2);
    const style = { fg: TELL_COLOUR, bold: true } as const;
    if (elapsedMs < THREAD_MS) drawEye(inside, { x: x + 7, y: y + 1 }, elapsedMs - OPENING_MS, 0);
    else {
      inside.text(x, y, GREAT_EYE.join('\n'), style);
      inside.text(x + 12, y + 2, '●', { fg: 'bright' });
    }
    drawCaption(inside, y + GREAT_EYE.length, caption);
  });

interface Notice {
  readonly uid: number;
  readonly enemyName: string;
  readonly tell: TellId;
  readonly tellName: string;
}

/** The intent changes as the thread arrives. Only the first of an action stops the show. */
export function noticed({ uid, enemyName, tell, tellName }: Notice, isFirst: boolean): Beat {
  const cues = [
    thread(uid, tell),
    acting(
      THREAD_MS,
      uid,
      lean(NOTICE_MS - THREAD_MS, (done) => -0.34 * easeOut(4 * done)),
    ),
  ];
  if (!isFirst) {
    const words = label(THREAD_MS, { uid, text: `! ${tellName}`, colour: TELL_COLOUR, emphasis: 'loud' });
    return { ms: THREAD_MS + 150, landsAt: THREAD_MS, cues: [...cues, words] };
  }
  return {
    ms: NOTICE_MS,
    landsAt: THREAD_MS,
    isMoment: true,
    cues: [...cues, spotlight(0, NOTICE_MS, uid, TELL_COLOUR), stare(`${enemyName} notices ${tellName}`)],
  };
}

const KNOWN_MS = 2100;
const PITCH = { x: 15, y: 4 } as const;

/** They open one by one, all over the wall, and then all turn to the hero at once. */
const wallOfEyes = drawing(100, KNOWN_MS - 100, (surface, marks, done) => {
  const { stage, floor } = marks;
  const hero = marks.figure(PLAYER);
  for (let row = 0; stage.y + row * PITCH.y + EYE.height <= floor; row++) {
    for (let x = 1 + (row % 2) * 7; x + EYE.width <= stage.width; x += PITCH.x) {
      const eye = { x: x + Math.round(2 * noise(row, x)), y: stage.y + row * PITCH.y, ...EYE };
      const covered = overlap(eye, hero);
      const glance = done > 0.5 ? 2 * Math.sign(middleOf(hero).x - middleOf(eye).x) : 0;
      if (covered.width * covered.height === 0) drawEye(surface, eye, done * KNOWN_MS - 700 * noise(x, row), glance);
    }
  }
});

export const known = (name: string): Beat => ({
  ms: KNOWN_MS,
  isMoment: true,
  cues: [
    spotlight(0, KNOWN_MS, PLAYER, TELL_COLOUR),
    wallOfEyes,
    acting(KNOWN_MS / 2, PLAYER, pause(KNOWN_MS / 2), 'flinch'),
    banner(400, KNOWN_MS - 400, { title: 'Known', caption: `You are Known for ${name}.`, colour: TELL_COLOUR }),
  ],
});

const NAMED_MS = 1900;

/** The eyes have conferred, and there is a name for it. */
export const named = ({ name, blurb }: ReputationDef): Beat => ({
  ms: NAMED_MS,
  isMoment: true,
  cues: [
    spotlight(0, NAMED_MS, PLAYER, 'gold'),
    acting(200, PLAYER, pause(NAMED_MS - 200), 'strike'),
    banner(0, NAMED_MS, { title: name, caption: blurb, colour: 'gold' }),
  ],
});
