import type { Action } from '../state/actions.ts';
import type { RunState } from '../state/run.ts';
import type { Transition } from './create-run.ts';

/** A card play can be taken back while the battle goes on and nothing hidden or random has come to light. */
export function canTakeBack(before: RunState, action: Action, { state, events }: Transition): boolean {
  const [was, is] = [before.encounter, state.encounter];
  if (action.type === 'usePotion' || action.type === 'endTurn' || action.type === 'informedOn') return false;
  if (was?.kind !== 'battle' || is?.kind !== 'battle' || was.turn !== is.turn) return false;
  return (
    was.stream === is.stream &&
    !events.some(({ type }) => type === 'cardDrawn' || type === 'cardsSeen' || type === 'turnStarted')
  );
}
