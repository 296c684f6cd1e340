import { memoize } from '../../common/helpers.ts';
import type { Dice } from '../../common/random.ts';
import { type Content, cardDef } from '../../content/content.ts';
import { createRun } from '../../reduce/create-run.ts';
import type { Action } from '../../state/actions.ts';
import type { RunState } from '../../state/run.ts';
import type { BattleView } from '../../view/battle-view.ts';
import type { PlayerView } from '../../view/view.ts';
import { surplusOf } from '../appraisal/effects.ts';
import { pickInBattle } from '../appraisal/picks.ts';
import { type Bot, chosen, type PlannerOptions } from '../bot.ts';
import { MOST_CARDS_IN_A_TURN } from '../greedy/battle.ts';
import { actInRoom } from '../rooms.ts';
import { type Prospects, prospectsOf, tasteOf } from './drafting.ts';
import { Judge } from './judge.ts';
import { rebuild } from './rebuild.ts';
import { chooseRoute } from './route.ts';
import { type PlannedAction, planTurn } from './search.ts';

/** With no map, winning a rehearsed battle ends the run, and rolls no reward. */
const blankRunIn = memoize(
  (content: Content): RunState => ({ ...createRun(content, { seed: 'rehearsal' }).state, map: { nodes: [] } }),
);

/** A plan holds until chance has made the battle differ from its rehearsal. */
function isAsPlanned({ position }: PlannedAction, player: PlayerView, view: BattleView): boolean {
  return (
    position.turn === view.turn &&
    position.energy === view.energy &&
    position.player.hp === player.hp &&
    position.player.block === view.block &&
    position.hand.length === view.hand.length &&
    position.hand.every(({ uid }, place) => uid === view.hand[place]?.uid) &&
    position.enemies.length === view.enemies.length &&
    position.enemies.every(({ uid, hp }, place) => uid === view.enemies[place]?.uid && hp === view.enemies[place].hp)
  );
}

function mayDrink({ hp, potions, potionSlots }: PlayerView, { tier, enemies }: BattleView): boolean {
  const incoming = enemies.reduce((total, { intent }) => total + intent.value * intent.hits, 0);
  return tier !== 'normal' || potions.length >= potionSlots || incoming >= hp / 3;
}

export function createPlanner(content: Content, dice: Dice, options: PlannerOptions): Bot {
  const mindsTells = !options.ignoreTells;
  const start = blankRunIn(content);
  const tuning = mindsTells && !options.neverBait ? start.rules.tuning : { ...start.rules.tuning, openings: undefined };
  const blank = { ...start, rules: { ...start.rules, tuning, enemiesRemember: mindsTells } };
  let known: { readonly player: PlayerView; readonly prospects: Prospects } | undefined;
  let plan: PlannedAction[] = [];

  function prospectsFor(player: PlayerView): Prospects {
    if (known?.player.deck !== player.deck || known.player.relics !== player.relics) {
      known = { player, prospects: prospectsOf(content, player, options) };
    }
    return known.prospects;
  }

  function think(player: PlayerView, view: BattleView): PlannedAction[] {
    const { run, battle } = rebuild(content, blank, player, view, dice);
    const judge = new Judge(prospectsFor(player), run, battle, player.potions.length >= player.potionSlots);
    const mindsOrder =
      mindsTells && view.enemies.some(({ watching }) => watching.some(({ tell }) => tell === 'predictable'));
    return planTurn({ content, judge, mayDrink: mayDrink(player, view), mindsOrder }, run);
  }

  function fight(player: PlayerView, view: BattleView, actions: readonly Action[]): Action {
    if (view.choice) {
      const { outlook } = prospectsFor(player);
      return pickInBattle(view.choice.verb, view.choice.cards, (card) => surplusOf(outlook, cardDef(content, card)));
    }
    if (actions.length === 1 || Number(view.thisTurn.cards) >= MOST_CARDS_IN_A_TURN) {
      plan = [];
      return { type: 'endTurn' };
    }
    if (!plan[0] || !isAsPlanned(plan[0], player, view)) plan = think(player, view);
    return chosen(plan.shift()?.action);
  }

  return (view, actions) => {
    if (view.screen === 'battle' && view.battle) return fight(view.player, view.battle, actions);
    plan = [];
    if (view.screen === 'map') return chooseRoute(content, view, actions);
    return actInRoom(tasteOf(prospectsFor(view.player), view, options), view, actions);
  };
}
