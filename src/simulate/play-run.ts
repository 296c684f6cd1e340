import {
  type Action,
  type Bot,
  type Content,
  type GameEvent,
  legalActions,
  type RunState,
  reduce,
  type View,
  viewOf,
} from '../../engine/index.ts';

/** Some ten times the length of a long run. */
const ACTION_CAP = 10_000;

export interface Move {
  /** What the bot saw. */
  readonly view: View;
  readonly action: Action;
  readonly events: readonly GameEvent[];
  readonly state: RunState;
}

/** Lets a bot play a run to its end, and returns the last state. Throws if the run stalls or the bot breaks a rule. */
export function playRun(content: Content, start: RunState, bot: Bot, onMove?: (move: Move) => void): RunState {
  let state = start;
  for (let count = 0; !state.ending; count++) {
    if (count === ACTION_CAP) throw new Error(`Stalled: not over after ${ACTION_CAP} actions`);
    const view = viewOf(content, state);
    const action = bot(view, legalActions(content, state));
    const result = reduce(content, state, action);
    if (!result.ok) throw new Error(`Refused ${JSON.stringify(action)}: ${result.rejection.message}`);
    state = result.state;
    onMove?.({ view, action, events: result.events, state });
  }
  return state;
}
