import * as z from 'zod';

/** Schemas are slow to make and never change, so those with the same limits are made once. */
function shared<Limits extends number[], Schema>(make: (...limits: Limits) => Schema): (...limits: Limits) => Schema {
  const made = new Map<string, Schema>();
  return (...limits) => {
    const schema = made.get(limits.join()) ?? make(...limits);
    made.set(limits.join(), schema);
    return schema;
  };
}

/** Every number in content, and every total in a battle, stays within this. */
export const MAX_NUMBER = 9999;

export const id = z
  .string()
  .max(40)
  .regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u, 'an id is made of letters, digits, "-" and "_"');

const CONTROL_AND_DIRECTION = String.raw`\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069`;

/** Matches each character with which text from outside could drive the terminal. */
export const UNPRINTABLE = new RegExp(`[${CONTROL_AND_DIRECTION}]`, 'gu');
const PRINTABLE_TEXT = new RegExp(`^[^${CONTROL_AND_DIRECTION}]*$`, 'u');

/** One line of text. */
export const line = shared(
  (maxLength: number): z.ZodString =>
    z
      .string()
      .max(maxLength)
      .regex(PRINTABLE_TEXT, 'text cannot hold control characters, line breaks or escape sequences'),
);

export const name = line(40).min(1);
export const whole = shared((min: number, max: number = MAX_NUMBER): z.ZodInt => z.int().min(min).max(max));
export const ratio = z.number().min(0).max(1);
export const weight = z.number().positive().max(1000);
export const range = z.tuple([whole(0), whole(0)]).refine(([low, high]) => low <= high, 'the lower number comes first');

export const template = line(240).describe(
  'Replaces the generated text. Numbers are placeholders: {0} is the value of the first effect, ' +
    'and any other is a path, such as {0.hits} or {triggers.0.effects.0}.',
);

export const COLOURS = ['red', 'orange', 'gold', 'green', 'teal', 'blue', 'violet', 'pink', 'grey'] as const;
export type Colour = (typeof COLOURS)[number];
export const colour = z.enum(COLOURS);

export const CARD_TYPES = ['ATTACK', 'SKILL', 'POWER', 'STATUS', 'CURSE'] as const;
export type CardType = (typeof CARD_TYPES)[number];
export const cardType = z.enum(CARD_TYPES);

export const RARITIES = ['common', 'uncommon', 'rare'] as const;
export type Rarity = (typeof RARITIES)[number];
export const rarity = z.enum(RARITIES);

export const DECK_STYLES = ['blades', 'bulwark', 'droids', 'misdirection'] as const;
export type DeckStyle = (typeof DECK_STYLES)[number];
export const deckStyle = z.enum(DECK_STYLES);

/** The id of an entry in tells.json. */
export const tell = id.describe('The id of a tell.');
export type TellId = string;

export const pooled = z.boolean().optional().describe('With false, chance never brings it. What names it still can.');

/** The same fields, each of them optional, at any depth. */
export function deepPartial(schema: z.ZodObject): z.ZodObject {
  const fields = Object.entries(schema.shape).map(([name, field]) => {
    const inner = field instanceof z.ZodOptional ? field.unwrap() : field;
    return [name, z.optional(inner instanceof z.ZodObject ? deepPartial(inner) : inner)];
  });
  return z.strictObject(Object.fromEntries(fields));
}
