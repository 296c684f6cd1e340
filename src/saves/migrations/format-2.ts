import * as z from 'zod';
import type { Recording } from '../../../engine/index.ts';
import { frozenContentIn, frozenEngine } from './frozen-engine.ts';
import type { Fields, Migration } from './migration.ts';

/**
 * Takes the place of the steps that format 2 did not record: those of the run's first `actions`, whose events came to
 * the hash `trail`. They are worked out only if the replay is opened, so that no start waits for them.
 */
const unrecorded = z.object({ actions: z.int().min(0), trail: z.int() });

function recording({ trail, ...rest }: Fields): Fields {
  const actions = Array.isArray(rest.actions) ? rest.actions.length : null;
  return { ...rest, packedSteps: [], steps: [{ unrecorded: unrecorded.parse({ actions, trail }) }] };
}

export const FROM_FORMAT_2: Migration = { recording };

async function playUnrecorded(
  { actions, trail }: z.infer<typeof unrecorded>,
  recorded: Recording,
  rulesText: string,
  pause: () => Promise<void>,
): Promise<Fields[]> {
  const { createRun, extendTrail, reduce } = frozenEngine();
  const content = frozenContentIn(rulesText);
  let step = createRun(content, recorded.setup);
  const played = [step];
  for (const action of recorded.actions.slice(0, actions)) {
    const result = reduce(content, step.state, action);
    if (!result.ok) return [];
    step = result;
    played.push(step);
    await pause();
  }
  if (played.reduce((hash, { events }) => extendTrail(hash, events), 0) !== trail) return [];
  return played.map(({ state, events }, at) => ({ format: 2, at, events, state }));
}

/**
 * The steps that a stored one stands for, which is usually itself. Unrecorded moves give none if they do not lead to
 * the very game that was played, as when a format 1 run changed its pack part-way.
 */
export async function stepsMeantBy(
  step: Fields,
  recorded: Recording,
  rulesText: string,
  pause: () => Promise<void>,
): Promise<Fields[]> {
  if (!('unrecorded' in step)) return [step];
  // That engine throws on an id that the content lacks.
  return playUnrecorded(unrecorded.parse(step.unrecorded), recorded, rulesText, pause).catch(() => []);
}
