import * as z from 'zod';
import { id, line, name, tell } from './primitives.ts';

const pair = z
  .array(tell)
  .length(2)
  .refine(([one, other]) => one !== other, 'a pair is two different tells');

export const reputation = z.strictObject({
  id,
  name,
  blurb: line(70).min(1).describe('What the File says of such a person.'),
  pairs: z.array(pair).min(1).max(6).describe('Being Known for both tells of any of these earns it.'),
  sentence: id.optional().describe('The status that a SENTENCE gives such a player.'),
  status: id.describe('Its rule: a status that the player starts each battle with.'),
});
export type ReputationDef = z.infer<typeof reputation>;
