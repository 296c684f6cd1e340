import * as z from 'zod';
import {
  applyDelta,
  gameEvent,
  isRecord,
  memoize,
  type Recording,
  type ReplayMoment,
  type RunState,
  runState,
  viewOf,
} from '../../engine/index.ts';
import { FORMAT, migrate, migrateUnder, type RunContent, stepsMeantBy } from './migrations/index.ts';
import { linesOf } from './packed-steps.ts';

export class NewerStepError extends Error {}

const anyObject = z.custom<Record<string, unknown>>(isRecord);
const wholeStep = z.object({ format: z.int().min(1), at: z.int().min(0), state: z.unknown() });
type WholeStep = z.infer<typeof wholeStep>;

/** One moment shares most of its state with the last. So each part is checked once, and stays shared. */
function stateChecker(): (state: unknown) => RunState {
  const checks = Object.entries(runState.shape).map(([name, schema]: [string, z.ZodType]) => {
    const checkOnce = memoize((part: object) => schema.parse(part));
    return [
      name,
      (part: unknown) => (typeof part === 'object' && part ? checkOnce(part) : schema.parse(part)),
    ] as const;
  });
  return (state) => {
    const fields = anyObject.parse(state);
    return Object.fromEntries(checks.map(([name, check]) => [name, check(fields[name])])) as RunState;
  };
}

/**
 * Unpacks a recording, brings it up to today's format and checks it. It throws on damage, and no rule of the game has
 * a say. `pause` is awaited after each piece of work.
 */
export async function momentsOf(
  rules: RunContent,
  recording: Recording,
  pause: () => Promise<void>,
): Promise<ReplayMoment[]> {
  const checkState = stateChecker();
  const moments: ReplayMoment[] = [];
  let last: WholeStep | null = null;
  for (const line of linesOf(recording)) {
    for (const step of await stepsMeantBy(anyObject.parse(JSON.parse(line)), recording, rules.text, pause)) {
      if ('state' in step) last = wholeStep.parse(step);
      else if (step.isGap) last = null;
      else if (last) last = { format: last.format, at: last.at + 1, state: applyDelta(last.state, step.change) };
      if (!last) continue;

      const { format, at }: WholeStep = last;
      if (format > FORMAT) throw new NewerStepError();
      if (at <= (moments.at(-1)?.at ?? -1) || at > recording.actions.length) throw new Error('A step is out of order');
      const state = checkState(migrateUnder(rules, 'state', { format, fields: last.state }));
      const events = z.array(z.unknown()).parse(step.events);
      // This throws on an id that the content lacks.
      viewOf(rules.content, state);
      moments.push({
        at,
        state,
        events: events.map((fields) => gameEvent.parse(migrate('event', { format, fields }))),
      });
      await pause();
    }
    await pause();
  }
  return moments;
}
