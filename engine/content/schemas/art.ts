import * as z from 'zod';
import { line } from './primitives.ts';

/** The letters of a colour layer. A theme gives each its colour, so that a picture suits any terminal. */
export const MATERIALS = {
  b: 'bone',
  s: 'steel',
  k: 'stone',
  g: 'gold',
  w: 'wood',
  f: 'flesh',
  r: 'blood',
  o: 'fire',
  y: 'flame',
  n: 'leaf',
  v: 'venom',
  t: 'teal',
  c: 'ice',
  u: 'water',
  p: 'violet',
  m: 'pink',
  h: 'white',
} as const;
export type Material = (typeof MATERIALS)[keyof typeof MATERIALS];

const LETTERS = Object.keys(MATERIALS).join('');

export const art = z.array(line(80)).max(14).describe('ASCII art, one string a row.');

const paint = z
  .array(
    z
      .string()
      .max(80)
      .regex(new RegExp(`^[${LETTERS} ]*$`), `paint is made of spaces and the letters ${LETTERS}`),
  )
  .max(14)
  .describe("Lies over the art: in each cell, the letter of its material, or a space for the entry's colour.");

/** For what is drawn at one size. */
export const smallPicture = { art: art.optional(), paint: paint.optional() };

/** These go beside an entry's own `art`. */
export const pictureFields = { paint: paint.optional(), largeArt: art.optional(), largePaint: paint.optional() };

export const POSES = ['breathe', 'strike', 'flinch', 'duck', 'fall'] as const;
export type Pose = (typeof POSES)[number];

export const poses = z
  .partialRecord(z.enum(POSES), z.strictObject({ art: art.optional(), ...pictureFields }))
  .optional()
  .describe('Other pictures of the same figure. Each stands on the same ground, and starts at the same column.');

type Rows = readonly string[];

export interface Picture {
  readonly art?: Rows | undefined;
  readonly paint?: Rows | undefined;
  readonly largeArt?: Rows | undefined;
  readonly largePaint?: Rows | undefined;
  readonly poses?: Readonly<Partial<Record<Pose, Picture>>> | undefined;
}
