import type { Colour } from '../../../engine/index.ts';
import { easeOut, noise, type Point } from '../../surface/index.ts';
import { type Cue, drawing } from '../cue.ts';
import type { Marks } from '../take.ts';

export interface Spray {
  readonly count: number;
  /** In columns. */
  readonly reach: number;
  readonly colour: Colour;
  /** What each particle looks like, from its birth to its end. */
  readonly glyphs?: string;
  /** How far it goes up and down, against how far it goes sideways. A cell is twice as tall as it is wide. */
  readonly height?: number;
}

/** Particles that burst from a point and sink. None goes below the floor. */
export const spray = (at: number, ms: number, from: (marks: Marks) => Point, look: Spray): Cue =>
  drawing(at, ms, (surface, marks, done) => {
    const { count, reach, colour, glyphs = '**+·', height = 0.4 } = look;
    const { x, y } = from(marks);
    for (let particle = 0; particle < count; particle++) {
      const angle = (2 * Math.PI * (particle + noise(particle, x))) / count;
      const speed = 0.5 + 0.5 * noise(x, particle);
      const far = reach * speed * (0.25 + 0.75 * easeOut(done));
      const row = Math.round(y + Math.sin(angle) * far * height + 4 * height * done ** 2);
      const glyph = glyphs[Math.floor((done / speed) * glyphs.length)];
      if (glyph && row >= marks.stage.y && row < marks.floor)
        surface.text(Math.round(x + Math.cos(angle) * far), row, glyph, { fg: colour, bold: true });
    }
  });

/** What a heavy thing throws up as it lands. */
export const dust = (at: number, uid: number, reach = 16): Cue =>
  spray(
    at,
    480,
    (marks) => ({ x: marks.figure(uid).x + Math.floor(marks.figure(uid).width / 2), y: marks.floor - 1 }),
    {
      count: 2 * reach,
      reach,
      colour: 'grey',
      glyphs: 'Oo°·',
      height: 0.1,
    },
  );
