import type { AsyncBot } from '../../components/session.ts';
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

type Listener = (move: Move) => void;

/** Asks for each action in turn, and returns the last state. Throws if the run stalls or an action breaks a rule. */
function* turnsOf(content: Content, start: RunState, onMove?: Listener): Generator<Parameters<Bot>, RunState, Action> {
  let state = start;
  for (let count = 0; !state.ending; count++) {
    if (count === ACTION_CAP) throw new Error(`Stalled: not over after ${ACTION_CAP} actions`);
    const view = viewOf(content, state);
    const action = yield [view, legalActions(content, state)];
    const result = reduce(content, state, action);
    if (!result.ok) throw new Error(`Refused ${JSON.stringify(action)}: ${result.rejection.message}`);
    state = result.state;
    onMove?.({ view, action, events: result.events, state });
  }
  return state;
}

/** Lets a bot play a run to its end, and returns the last state. */
export function playRun(content: Content, start: RunState, bot: Bot, onMove?: Listener): RunState {
  const turns = turnsOf(content, start, onMove);
  let turn = turns.next();
  while (!turn.done) turn = turns.next(bot(...turn.value));
  return turn.value;
}

export async function playRunAsync(content: Content, start: RunState, bot: AsyncBot, onMove: Listener): Promise<void> {
  const turns = turnsOf(content, start, onMove);
  let turn = turns.next();
  while (!turn.done) turn = turns.next(await bot(...turn.value));
}
