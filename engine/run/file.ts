import { sum } from '../common/helpers.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { FileState, Question } from '../state/grudges.ts';
import type { Card } from '../state/primitives.ts';
import type { Gain } from '../state/rooms.ts';
import type { RunState } from '../state/run.ts';
import type { RunContext, RunDraft } from './context.ts';
import { bonusOf, PLAYER_AT_REST } from './modifiers.ts';
import { perkOf, perksOn } from './perks.ts';
import { reputationOf } from './reputation.ts';

const EMPTY_FILE: FileState = { marks: {}, known: [] };
const MOST_MARKS = 99;

export const fileOf = (run: RunState): FileState => run.file ?? EMPTY_FILE;
export const marksOn = (run: RunState, tell: TellId): number => fileOf(run).marks[tell] ?? 0;
export const totalMarks = (run: RunState): number => sum(Object.values(fileOf(run).marks));

/** How often each card has been played, once a battle's plays are added to those before it. */
export function withPlays(before: RunState['plays'], played: readonly Card[] = []): Map<string, number> {
  const plays = new Map(Object.entries(before ?? {}));
  for (const { id } of played) plays.set(id, (plays.get(id) ?? 0) + 1);
  return plays;
}

/** Which of some cards has been played most. Of equals, it is the one that was first played last. */
export function favouriteOf(
  cards: readonly Card[],
  before: RunState['plays'],
  played?: readonly Card[],
): string | undefined {
  return [...withPlays(before, played)]
    .filter(([id]) => cards.some((card) => card.id === id))
    .sort(([, one], [, other]) => one - other)
    .at(-1)?.[0];
}

/** How many habits can be Known at once. */
export const mostKnown = (context: RunContext): number =>
  Math.max(0, (context.run.rules.tuning.file?.mostKnown ?? 0) + bonusOf(context, PLAYER_AT_REST, 'knownHabits'));

/** The habits that have marks, most first. Of equals, a Known one comes first. */
export function markedHabits(run: RunState): TellId[] {
  const { marks, known } = fileOf(run);
  const standing = (tell: TellId): number => marksOn(run, tell) + (known.includes(tell) ? 0.5 : 0);
  return Object.keys(marks).sort((a, b) => standing(b) - standing(a) || (a < b ? -1 : 1));
}

/** How many more marks would make a habit Known, or null under a tuning with no File. */
export function marksToKnown(context: RunContext, tell: TellId): number | null {
  const { run } = context;
  const rules = run.rules.tuning.file;
  const { known } = fileOf(run);
  if (!rules) return null;
  if (known.includes(tell)) return 0;
  const weakest =
    known.length < mostKnown(context) ? 0 : Math.min(...known.map((it) => marksOn(run, it))) + (rules.lead ?? 0);
  return Math.max(1, Math.max(rules.knownAt, weakest) - marksOn(run, tell));
}

/** Adds marks or strikes them out, and settles all that follows from them. Under a tuning with no File it does nothing. */
export function changeMarks(draft: RunDraft, tell: TellId, change: number): void {
  const { run, events } = draft;
  const rules = run.rules.tuning.file;
  const before = { ...run };
  const marks = Math.max(0, Math.min(marksOn(run, tell) + change, MOST_MARKS));
  const amount = marks - marksOn(run, tell);
  if (!rules || amount === 0) return;
  const all = Object.entries({ ...fileOf(run).marks, [tell]: marks }).filter(([, count]) => count > 0);
  run.file = { ...fileOf(run), marks: Object.fromEntries(all) };
  events.push({ type: 'marksChanged', tell, amount, marks });

  // A habit that has just gained the lead that it needs over a Known one displaces it.
  const standing = (it: TellId): number =>
    marksOn(run, it) + (fileOf(run).known.includes(it) ? (rules.lead ?? 0) : 0) + (it === tell && amount > 0 ? 0.5 : 0);
  const known = markedHabits(run)
    .filter((it) => marksOn(run, it) >= rules.knownAt)
    .sort((a, b) => standing(b) - standing(a))
    .slice(0, mostKnown(draft));
  run.file = { ...run.file, known };
  if (rules.perkEvent) run.file = withPerksSettled(draft, rules.knownAt);
  if (run.file.cover === tell) run.file = { ...run.file, cover: undefined };
  events.push(...newsSince(before, draft, tell));
}

/** Forgets the perk of a tell that has lost its marks, and asks for that of each Known tell that has none. */
function withPerksSettled({ content, run }: RunContext, knownAt: number): FileState {
  const file = fileOf(run);
  const perks = Object.fromEntries(Object.entries(file.perks ?? {}).filter(([tell]) => marksOn(run, tell) >= knownAt));
  const asked = file.known
    .filter((tell) => !Object.hasOwn(perks, tell) && perksOn(content, run.rules.tuning, tell).length > 1)
    .map((tell): Question => ({ about: 'perk', tell }));
  return { ...file, perks, questions: [...(file.questions ?? []).filter(({ about }) => about !== 'perk'), ...asked] };
}

/** What has come of a change to one tell's marks. */
function* newsSince(before: RunState, { content, run }: RunContext, marked: TellId): Iterable<Gain> {
  const [was, is] = [fileOf(before), fileOf(run)];
  if (was.cover && !is.cover) yield { type: 'coverLost', tell: was.cover };
  for (const tell of was.known) if (!is.known.includes(tell)) yield { type: 'habitForgotten', tell };
  for (const tell of is.known) if (!was.known.includes(tell)) yield { type: 'habitKnown', tell };
  const [had, perk] = [before, run].map((it) => fileOf(it).known.includes(marked) && perkOf(content, it, marked));
  if (had && perk && perk.stacks > had.stacks) yield { type: 'perkDeepened', tell: marked, perk: perk.id };
  const [old, now] = [before, run].map((it) => reputationOf(content, it)?.id);
  if (old && old !== now) yield { type: 'reputationLost', reputation: old };
  if (now && old !== now) yield { type: 'reputationGained', reputation: now };
}

/** Whether moving marks to a tell would bring the offer of a cover story. It must be one that the player does not do. */
export function couldBeCover(run: RunState, tell: TellId): boolean {
  const { cover, perks } = run.rules.tuning.file ?? {};
  const file = fileOf(run);
  return cover !== undefined && perks !== false && !file.cover && !file.isBlown && marksOn(run, tell) === 0;
}

/** Moves up to so many marks from one tell to another. */
export function forgeMarks(draft: RunDraft, from: TellId, to: TellId, most: number): void {
  const { run } = draft;
  const moved = Math.min(most, marksOn(run, from));
  const offer: Question[] = couldBeCover(run, to) ? [{ about: 'cover', tell: to }] : [];
  changeMarks(draft, from, -moved);
  changeMarks(draft, to, moved);
  if (offer.length > 0) run.file = { ...fileOf(run), questions: [...offer, ...(fileOf(run).questions ?? [])] };
}
