// In a race, a player may spend a rest on telling another's next elite or boss what is in that player's File.
import { currentNode, nodesAbove } from '../map/graph.ts';
import { type Rejection, reject } from '../state/actions.ts';
import type { BattleTier } from '../state/battle.ts';
import type { TipOff } from '../state/grudges.ts';
import type { MapNode } from '../state/map.ts';
import { plainText } from '../state/primitives.ts';
import type { RunContext, RunDraft } from './context.ts';
import { markedHabits } from './file.ts';
import { activeFloor, progressOf } from './progress.ts';

export const NO_INFORMING = reject('not-now', 'There is nobody to inform on in this run.');

/** The room that the player is in, or enters next, is their warning. */
const firstFloorAfterWarning = ({ content, run }: RunContext): number => progressOf(content, run).cleared + 2;

/** Why this run's player cannot be informed on, in words for the informer. */
export function checkInformedOn(context: RunContext): Rejection | null {
  const { content, run } = context;
  if (!run.rules.informing) return NO_INFORMING;
  if (run.tipOff) return reject('not-now', 'Somebody has informed on them already.');
  if (firstFloorAfterWarning(context) > progressOf(content, run).total) {
    return reject('not-now', 'They are too near the end.');
  }
  return markedHabits(run).length > 0 ? null : reject('not-now', 'There is nothing in their File.');
}

export function inform({ run, events }: RunDraft, on: string): void {
  run.tipOffsGiven = (run.tipOffsGiven ?? 0) + 1;
  events.push({ type: 'informed', on: plainText(on) });
}

/** The tell is fixed now, so that the warning can name it. */
export function beInformedOn(draft: RunDraft, informer: string): void {
  const { run, events } = draft;
  const [tell = ''] = markedHabits(run);
  const by = plainText(informer);
  run.tipOff = { by, tell, fromFloor: firstFloorAfterWarning(draft) };
  run.tipOffsTaken = (run.tipOffsTaken ?? 0) + 1;
  events.push({ type: 'informedOn', by, tell });
}

/** The tip-off that a fight in the active room acts on, if any. */
export function tipOffFor(context: RunContext, tier: BattleTier): TipOff | undefined {
  const { tipOff } = context.run;
  return tipOff && tier !== 'normal' && activeFloor(context) >= tipOff.fromFloor ? tipOff : undefined;
}

/** Whether every way to a room ahead passes an elite that would act on the tip-off first. */
export function isTipOffSpentBefore({ content, run }: RunContext, goal: MapNode): boolean {
  const here = run.tipOff && currentNode(run.map);
  if (!here || here.id === goal.id) return false;
  const spendsIt = ({ id, roomType }: MapNode): boolean =>
    roomType === 'ELITE' && tipOffFor({ content, run: { ...run, activeNode: id } }, 'elite') !== undefined;
  const reached = new Set(nodesAbove(run.map, here));
  for (const node of reached) if (!spendsIt(node)) for (const above of nodesAbove(run.map, node)) reached.add(above);
  return ![...reached].some(({ id }) => id === goal.id);
}
