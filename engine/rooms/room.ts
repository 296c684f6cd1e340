import type { RunContext, RunDraft } from '../run/context.ts';
import type { Action, Rejection } from '../state/actions.ts';
import type { RoomState } from '../state/rooms.ts';
import type { Ending } from '../state/run.ts';

/** What follows an action in a room. A room never touches the map: it reports, and the flow does the rest. */
export type Next = RoomState | { readonly kind: 'done' } | { readonly kind: 'ending'; readonly ending: Ending };
export const DONE: Next = { kind: 'done' };

/** The rules of one kind of encounter. */
export interface Room<State extends RoomState> {
  /** Every action that might be legal. `check` has the last word. */
  candidates(context: RunContext, room: State): Action[];
  check(context: RunContext, room: State, action: Action): Rejection | null;
  apply(draft: RunDraft, room: State, action: Action): Next;
}
