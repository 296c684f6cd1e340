import { memoize, remembered } from '../common/helpers.ts';
import type { Content } from '../content/content.ts';
import { createRun } from '../reduce/create-run.ts';
import { reduce } from '../reduce/reduce.ts';
import { STANDARD_MODE } from '../run/rules.ts';
import type { Action } from '../state/actions.ts';
import type { BattleState } from '../state/battle.ts';
import { type Battle, draftBattle, draftRun, type Run } from '../state/drafts.ts';
import type { RunState } from '../state/run.ts';
import type { View } from '../view/view.ts';
import type { PlannerOptions } from './bot.ts';

const blanksIn = memoize((_: Content) => new Map<string, RunState>());

/** The view does not name the mode, but its dungeon belongs to one. */
function modeOf({ modes }: Content, { dungeon }: View): string {
  const fitting = [...modes.values()].filter(({ dungeons }) => dungeons.includes(dungeon)).map(({ id }) => id);
  return fitting.includes(STANDARD_MODE) ? STANDARD_MODE : (fitting[0] ?? STANDARD_MODE);
}

/** A new run, under the rules that a bot believes in. With no map, a won battle ends it and rolls no reward. */
export function blankRun(content: Content, view: View, { ignoreTells, neverBait }: PlannerOptions): RunState {
  const mode = modeOf(content, view);
  return remembered(blanksIn(content), `${mode} ${!ignoreTells} ${!neverBait}`, () => {
    const { state } = createRun(content, { seed: 'stand-in', mode, enemiesRemember: !ignoreTells });
    const { rules } = state;
    const tuning = ignoreTells || neverBait ? { ...rules.tuning, openings: undefined } : rules.tuning;
    return { ...state, map: { nodes: [] }, encounter: null, rules: { ...rules, tuning } };
  });
}

/** A run in which the player has all that the view shows, and stands in no room. */
export function standInRun(blank: RunState, { player, file, dungeon }: View): Run {
  const dungeonIndex = Math.max(0, blank.rules.dungeons.indexOf(dungeon));
  return draftRun({ ...blank, ...player, file, dungeonIndex, nextUid: FIRST_IMAGINED_UID / 2 });
}

/** Cards and fighters that a rebuilt battle creates count up from here, clear of any real uid. */
export const FIRST_IMAGINED_UID = 1_000_000;

export const END_TURN: Action = { type: 'endTurn' };

/** Takes an action that is known to be legal. */
export function after(content: Content, run: RunState, action: Action): RunState {
  const result = reduce(content, run, action);
  if (!result.ok) throw new Error(`A bot tried out an illegal action: ${result.rejection.message}`);
  return result.state;
}

/** The battle that is being fought, or that ended the run. */
export function battleOf({ encounter, ending }: RunState): BattleState {
  const battle = encounter?.kind === 'battle' ? encounter : ending?.battle;
  if (!battle) throw new Error('A stand-in run left its battle');
  return battle;
}

/** A copy of a run in battle, with some change made by hand. */
export function altered(run: RunState, change: (battle: Battle, run: Run) => void): RunState {
  const copy = draftRun(run);
  const battle = draftBattle(battleOf(run));
  copy.encounter = battle;
  change(battle, copy);
  return copy;
}
