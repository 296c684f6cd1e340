import * as z from 'zod';
import type { Frozen } from '../common/frozen.ts';
import { UNPRINTABLE } from '../content/schemas/primitives.ts';

/** The type of a piece of state, from the one schema that describes it. */
export type StateOf<Schema extends z.ZodType> = Frozen<z.infer<Schema>>;

/** Drops control and direction characters, with which text from a file could drive the terminal. */
export const plainText = (text: string): string => text.replace(UNPRINTABLE, '');

export const text = z.string().overwrite(plainText);
export const texts = z.array(text);
export const count = z.int().min(0);
export const stream = z.array(z.int()).length(4);

/** The length is checked first, so that a huge list is refused before each entry is looked at. */
export const listOf = <Item>(item: z.ZodType<Item>, min: number, max: number): z.ZodType<Item[]> =>
  z.array(z.any()).min(min).max(max).pipe(z.array(item));

/** One copy of a card. `id` names its definition. */
export const card = z.object({
  uid: count,
  id: text,
  upgraded: z.boolean(),
  stamp: text.optional(),
  /** Added to its damage, or to its first number. */
  growth: z.int().optional(),
  /** Added to its cost, for the battle and for this turn. */
  costChange: z.int().optional(),
  turnCostChange: z.int().optional(),
});
export type Card = StateOf<typeof card>;
export const cards = z.array(card);
