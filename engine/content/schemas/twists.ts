import * as z from 'zod';
import { changes } from './changes.ts';
import { enemy } from './enemies.ts';
import { deepPartial, id, name, pooled, template, whole } from './primitives.ts';
import { tuning } from './world.ts';

export const MAX_NOTORIETY = 99;

const { statuses, tier } = enemy.shape;

export const enemyBoost = z.strictObject({
  tiers: z.array(tier.unwrap()).min(1).max(4).optional().describe('The enemies that it is for. Without this, all.'),
  moreHp: whole(-90, 900).default(0).describe('In per cent.'),
  statuses,
});

/** One rule that sets a run apart: a step of Notoriety, or something that the daily may draw. */
export const twist = z.strictObject({
  id,
  name: name.max(24),
  text: template.describe('The rule, in a line. Numbers are placeholders, such as {enemies.moreHp}.'),
  notoriety: whole(1, MAX_NOTORIETY)
    .optional()
    .describe("It holds from this step up. Without this, it is the daily's."),
  group: id.optional().describe('A daily draws at most one twist of each group.'),
  pooled,
  tuning: deepPartial(tuning.omit({ id: true }))
    .optional()
    .describe('Changes only the fields that it gives, at any depth.'),
  changes: changes.default([]).describe('Made as the run starts.'),
  statuses: statuses.describe('The player starts each battle with these.'),
  enemies: enemyBoost.optional(),
});
export type TwistDef = z.infer<typeof twist>;
