import * as z from 'zod';
import { actionSchema, LINE_LIMIT, MAX_NUMBER, MAX_RECORDED_ACTIONS } from '../../../engine/index.ts';
import { count, runId, text, texts } from './primitives.ts';

/** The length is checked first, so that a huge list is refused before each entry is looked at. */
const listOf = <Item>(item: z.ZodType<Item>, min: number, max: number): z.ZodType<Item[]> =>
  z.array(z.any()).min(min).max(max).pipe(z.array(item));

export const recording = z.object({
  fingerprint: z.int(),
  trail: z.int(),
  setup: z.object({
    seed: text,
    mode: text.optional(),
    fight: listOf(text, 1, LINE_LIMIT).optional(),
    deck: listOf(text, 0, MAX_NUMBER).optional(),
    hp: z.int().min(1).max(MAX_NUMBER).optional(),
    enemiesRemember: z.boolean().optional(),
  }),
  actions: listOf(actionSchema, 0, MAX_RECORDED_ACTIONS),
});

export const runRecord = z.object({
  id: runId,
  endedAt: z.iso.datetime(),
  seed: text,
  result: z.enum(['victory', 'defeat', 'abandoned']),
  cause: text.nullable(),
  dungeon: text,
  deck: texts,
  relics: texts,
  floor: count,
  elapsedMs: count,
});
