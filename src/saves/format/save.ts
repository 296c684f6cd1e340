import * as z from 'zod';
import { CHALLENGES, type Frozen, type Profile } from '../../../engine/index.ts';
import { recording, runRecord } from './past-run.ts';
import { count, type Parsed, parseFile, runId, stringifyFile, text, texts, tier } from './primitives.ts';
import { liveRun } from './run.ts';

const bossAttempt = z.object({
  uid: count,
  id: text,
  stage: text,
  isExposed: z.boolean(),
  boltsInARow: count,
  settled: z.array(z.enum(CHALLENGES)),
});
const attempt = z.object({ tier, tellsNoticed: count, bosses: z.array(bossAttempt) });

const save = z.object({
  settings: z.object({
    animation: z.boolean(),
    bell: z.boolean(),
    colour: z.enum(['auto', 'off']),
    glyphs: z.enum(['auto', 'unicode', 'ascii']),
  }),
  isNewcomer: z.boolean(),
  lastSeed: text.nullable(),
  achievements: z.array(
    z.object({ id: text, unlocked: z.boolean(), count, collected: texts, bestMs: count.nullable() }),
  ),
  compendium: z.object({ cards: texts, relics: texts, enemies: texts }),
  unfiled: z.array(z.object({ record: runRecord, recording })),
  run: z.object({ id: runId, state: liveRun, attempt: attempt.nullable(), recording }).nullable(),
});

// One of these two assigns the engine's types to the schema's, and the other the schema's to the engine's. So the
// compiler refuses a change to either that is not made to both.

export function encodeSave({ beforePlay, achievements, run, ...rest }: Profile): string {
  const fields: Frozen<z.infer<typeof save>> = {
    ...rest,
    achievements: Array.from(achievements, ([id, progress]) => ({ id, ...progress })),
    run: run && !run.state.ending ? { ...run, state: { ...run.state, ending: null } } : null,
  };
  return stringifyFile(fields);
}

export function decodeSave(json: string): Parsed<Profile> {
  const parsed = parseFile(save, json);
  if ('fault' in parsed) return parsed;
  const achievements = new Map(parsed.value.achievements.map(({ id, ...progress }) => [id, progress]));
  return { value: { ...parsed.value, achievements, beforePlay: null } };
}
