// What earlier runs do to a chance room. A run reads only the deeds that it began with, so a thread takes a run a link.
import { isModded } from '../content/content.ts';
import type { EventDef, Outcome } from '../content/schemas/events.ts';
import { deedsIn, follows, threadsOf } from '../content/threads.ts';
import { diceFor, type RunContext, type RunDraft } from '../run/context.ts';
import type { RunState } from '../state/run.ts';

export const hasDone = ({ rules }: RunState, deed: string): boolean => rules.deeds?.includes(deed) === true;

const latestIn = ({ content, run }: RunContext, thread: string): string | undefined =>
  threadsOf(content, run.rules.deeds).find(({ name }) => name === thread)?.latest.id;

/** Packs could make a link free or a run harmless, so a modded run follows only the packs' own threads. */
function isFollowed({ content, run }: RunContext, thread: string): boolean {
  return run.rules.deeds !== undefined && (!isModded(content) || content.packs.threads?.includes(thread) === true);
}

/** Whether its thread lets an event be drawn. One that is no link always may be. */
export function isDue(context: RunContext, event: EventDef): boolean {
  const { thread } = event;
  if (!thread) return true;
  const hasMoved = context.run.deeds?.some((id) => deedsIn(context.content).get(id)?.thread === thread);
  return !hasMoved && isFollowed(context, thread) && follows(event, latestIn(context, thread));
}

/** What an event has to say of the past: a link, of the deed that led to it, and any other, of one that the seed picks. */
export function recollectionOf(context: RunContext, { thread, recalls = [] }: EventDef): string | undefined {
  const { run } = context;
  const fitting = recalls.filter(({ deed }) => (thread ? deed === latestIn(context, thread) : hasDone(run, deed)));
  return fitting.length > 0 ? diceFor(run, 'recollection').pick(fitting)?.text : undefined;
}

/** The indexes of the choices that an event shows, if it hides any. One that needs a deed would give that deed away. */
export function choicesShown(run: RunState, { choices }: EventDef): number[] | undefined {
  const shown = choices.flatMap(({ requires }, index) =>
    requires?.deed && !hasDone(run, requires.deed) ? [] : [index],
  );
  return shown.length < choices.length ? shown : undefined;
}

/** Returns the deed's id, if this run keeps it. */
export function recordDeed(draft: RunDraft, { thread }: EventDef, { deed }: Outcome): string | undefined {
  if (!deed || !thread || !isFollowed(draft, thread)) return undefined;
  draft.run.deeds = [...(draft.run.deeds ?? []), deed.id];
  return deed.id;
}
