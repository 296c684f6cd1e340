import { memoize, remembered } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import { createRun } from '../reduce/create-run.ts';
import { reduce } from '../reduce/reduce.ts';
import { actsOf } from '../run/route.ts';
import { STANDARD_MODE } from '../run/rules.ts';
import type { Action } from '../state/actions.ts';
import type { BattleState } from '../state/battle.ts';
import { type Battle, draftBattle, draftRun, type Run } from '../state/drafts.ts';
import type { RunState } from '../state/run.ts';
import type { View } from '../view/view.ts';
import type { PlannerOptions } from './bot.ts';

const blanksIn = memoize((_: Content) => new Map<string, RunState>());

/** The view does not name the mode, but its dungeon is an act of one. */
function placeOf(content: Content, { dungeon }: View): { readonly mode: string; readonly act: number } {
  for (const mode of [lookUp(content.modes, STANDARD_MODE), ...content.modes.values()]) {
    const act = actsOf(content, mode).findIndex((dungeons) => dungeons.includes(dungeon));
    if (act >= 0) return { mode: mode.id, act };
  }
  return { mode: STANDARD_MODE, act: 0 };
}

const placesIn = memoize((_: Content) => new Map<string, ReturnType<typeof placeOf>>());
const placeIn = (content: Content, view: View): ReturnType<typeof placeOf> =>
  remembered(placesIn(content), view.dungeon, () => placeOf(content, view));

/** A new run, under the rules that a bot believes in. With no map, a won battle ends it and rolls no reward. */
export function blankRun(content: Content, view: View, { ignoreTells, neverBait }: PlannerOptions): RunState {
  const { mode } = placeIn(content, view);
  const { notoriety, twists } = view;
  const character = content.characters.get(view.character)?.id;
  const key = `${mode} ${character} ${notoriety} ${twists} ${!ignoreTells} ${!neverBait}`;
  return remembered(blanksIn(content), key, () => {
    const { state } = createRun(content, {
      seed: 'stand-in',
      mode,
      character,
      notoriety,
      twists,
      enemiesRemember: !ignoreTells,
    });
    const { rules } = state;
    const tuning = ignoreTells || neverBait ? { ...rules.tuning, openings: undefined } : rules.tuning;
    return {
      ...state,
      map: { nodes: [] },
      activeNode: null,
      encounter: null,
      picks: [],
      rules: { ...rules, tuning },
    };
  });
}

/** A run in which the player has all that the view shows, and stands in no room. */
export function imaginedRun(content: Content, blank: RunState, view: View): Run {
  const { potionSlots: _potionSlots, ...player } = view.player;
  const dungeonIndex = placeIn(content, view).act;
  return { ...blank, ...player, file: view.file, gossip: view.gossip, dungeonIndex, nextUid: FIRST_IMAGINED_UID / 2 };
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
  if (!battle) throw new Error('An imagined run left its battle');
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
