// The hat and the false nose come off, the forged pages go everywhere, and the name on the File is corrected.
import { PLAYER } from '../../../engine/index.ts';
import { arc, easeOut, hop, noise, type Point } from '../../surface/index.ts';
import { TELL_COLOUR } from '../../theme/theme.ts';
import { acting, type Beat, between, type Cue, drawing, middleOf, quake } from '../cue.ts';
import type { Marks } from '../take.ts';
import { banner } from './banner.ts';
import { spotlight, wash } from './light.ts';
import { spray } from './particles.ts';

const OFF_AT = 550;
const MOMENT_MS = 2300;
const DISGUISE = [
  { text: ' _|"|_ ', fg: 'violet' },
  { text: '(o)-(o)', fg: 'gold' },
  { text: ' ~~^~~ ', fg: 'orange' },
] as const;
const PAGES = ['[=]', '/=/', ' | ', '\\=\\'] as const;
const PAGE_COUNT = 14;

const headOf = (marks: Marks): Point => ({ x: middleOf(marks.figure(PLAYER)).x, y: marks.figure(PLAYER).y });

/** It sits on the hero for a moment, and then each piece goes its own way. */
const disguise: Cue = drawing(0, OFF_AT + 700, (surface, marks, done) => {
  const head = headOf(marks);
  const flown = Math.max(0, (done * (OFF_AT + 700) - OFF_AT) / 700);
  for (const [piece, { text, fg }] of DISGUISE.entries()) {
    const x = between(head.x - 3, head.x + 14 * (DISGUISE.length - piece), easeOut(flown));
    const y = between(head.y + piece, marks.floor - 1, flown ** 2) - Math.round(4 * arc(flown));
    surface.text(x, Math.max(marks.stage.y, y), text, { fg, bold: true });
  }
});

const pages: Cue = drawing(OFF_AT, MOMENT_MS - OFF_AT, (surface, marks, done) => {
  const { stage, floor } = marks;
  const head = headOf(marks);
  for (let page = 0; page < PAGE_COUNT; page++) {
    const thrown = easeOut(Math.min(1, 3 * done));
    const sway = Math.round(2 * Math.sin(9 * done + page));
    const x = between(head.x, stage.x + ((page + 0.5) * (stage.width - 4)) / PAGE_COUNT, thrown) + sway;
    const top = between(head.y, stage.y + 4 * noise(page, 1), thrown);
    const y = between(top, floor - 1, Math.min(1, done * done * (1 + noise(1, page))));
    surface.text(x, y, PAGES[Math.floor(12 * done + page) % PAGES.length] ?? '', { fg: 'bright' });
  }
});

export const unmasking = (caption: string): Beat => ({
  ms: MOMENT_MS,
  landsAt: OFF_AT,
  isMoment: true,
  cues: [
    spotlight(0, MOMENT_MS, PLAYER, 'gold'),
    wash(OFF_AT, 300, TELL_COLOUR, 0.3),
    acting(OFF_AT, PLAYER, hop(300, 1), 'strike'),
    quake(OFF_AT, 240, 2),
    spray(OFF_AT, 500, headOf, { count: 8, reach: 16, colour: 'gold' }),
    disguise,
    pages,
    banner(OFF_AT, MOMENT_MS - OFF_AT, { title: 'Cover blown!', caption, colour: TELL_COLOUR }),
  ],
});
