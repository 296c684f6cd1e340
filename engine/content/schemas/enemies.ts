import * as z from 'zod';
import { art, pictureFields, poses } from './art.ts';
import { effects } from './effects.ts';
import { colour, id, line, name, pooled, ratio, tell, weight, whole } from './primitives.ts';
import { note, opening, reaction } from './reactions.ts';
import { scenery } from './scenery.ts';

const move = z.strictObject({
  id,
  name,
  effects: effects.describe('DAMAGE, if any, comes first and only once, so that the intent is the whole truth.'),
});
export type Move = z.infer<typeof move>;

const reactions = z.array(reaction).max(6).default([]).describe('The first that fits is used.');
const cycle = z.array(id).min(1).max(20);
const weights = z
  .array(z.strictObject({ move: id, weight }))
  .min(1)
  .max(20);
const maxRepeats = whole(1, 9).default(2);

const stage = z.strictObject({
  id,
  name,
  onEnter: effects.default([]).describe('Happens at once, before the player acts.'),
  cycle,
  reactions,
  until: z
    .strictObject({ hpAtMost: ratio.optional(), alone: z.literal(true).optional(), turns: whole(1, 99).optional() })
    .optional()
    .describe('The stage passes, at the next intent, once any of these holds.'),
});
export type Stage = z.infer<typeof stage>;

const behaviour = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('cycle'), cycle, opening: id.optional() }),
  z.strictObject({ type: z.literal('weighted'), weights, maxRepeats, opening: id.optional() }),
  z.strictObject({ type: z.literal('armourScaling'), armourGain: whole(0), digInStrength: whole(0) }),
  z.strictObject({ type: z.literal('enrage'), armourGain: whole(0) }),
  z.strictObject({
    type: z.literal('boss'),
    phases: z
      .array(z.strictObject({ name, hpAtMost: ratio, onEnter: effects.default([]), weights }))
      .min(1)
      .max(5),
    tellWeights: z
      .array(z.strictObject({ tell, note, move: id, weight, opening: opening.optional() }))
      .max(6)
      .default([]),
    debuffCooldown: whole(0, 9),
    maxRepeats,
  }),
  z.strictObject({ type: z.literal('staged'), stages: z.array(stage).min(1).max(10) }),
]);
export type Behaviour = z.infer<typeof behaviour>;
export type BehaviourOf<Type extends Behaviour['type']> = Extract<Behaviour, { type: Type }>;

export const enemy = z.strictObject({
  id,
  name,
  tier: z
    .enum(['normal', 'minion', 'elite', 'boss'])
    .default('normal')
    .describe('Minions flee once their masters fall.'),
  lore: line(200).optional(),
  readsFile: z.boolean().optional().describe("A boss that reads the player's File back before the fight."),
  hp: whole(1),
  attack: whole(0).default(0).describe('Read by armourScaling, enrage and boss, and by the measure "attack".'),
  armour: whole(0).default(0),
  standoff: whole(0, 9).default(0).describe('Added to its place in the line to give its distance.'),
  statuses: z
    .array(z.strictObject({ id, stacks: whole(1) }))
    .max(6)
    .default([]),
  moves: z.array(move).max(20).default([]),
  ai: behaviour,
  reactions,
  colour: colour.default('red'),
  art: art.default([]),
  ...pictureFields,
  poses,
  scenery: scenery.optional().describe("A fight with it is staged here, and not in the dungeon's scenery."),
});
export type EnemyDef = z.infer<typeof enemy>;

export const encounter = z.strictObject({
  id,
  dungeon: id.optional().describe('An encounter without one is reached only from an event or a scripted floor.'),
  pool: z.enum(['easy', 'normal', 'elite', 'boss']).default('normal'),
  enemies: z.array(id).min(1).max(5).describe('Front of the line first.'),
  weight: weight.default(1),
  pooled,
});
export type EncounterDef = z.infer<typeof encounter>;
