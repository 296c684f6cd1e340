import type { Dice } from '../../common/random.ts';
import { type Content, lookUp } from '../../content/content.ts';
import type { Action } from '../../state/actions.ts';
import type { RunState } from '../../state/run.ts';
import type { BattleView } from '../../view/battle-view.ts';
import type { PlayerView, View } from '../../view/view.ts';
import { type Bot, chosen, hasPlayedEnough, type PlannerOptions } from '../bot.ts';
import { battleOf, blankRun, END_TURN, imaginedRun } from '../imagined-run.ts';
import { rebuild } from '../rebuild.ts';
import { chooseRoute } from '../route.ts';
import { ownStudy, usualStudy } from '../study/studies.ts';
import { WEIGHTS } from '../weights.ts';
import { chooseLine } from './bait.ts';
import { actInRoom } from './drafting.ts';
import { Judge } from './judge.ts';
import type { Knowledge } from './race.ts';
import { answer, explore, type PlannedAction, type Search } from './search.ts';
import { cardToKeep, isSteering } from './steering.ts';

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

const isSame = (a: Action, b: Action): boolean => JSON.stringify(a) === JSON.stringify(b);

/** A list that changes by one entry for each card, upgrade, stamp, relic and Known habit. */
const partsOf = ({ player, file }: View): string[] => [
  ...player.deck.map(({ uid, upgraded, stamp }) => `${uid} ${upgraded} ${stamp}`),
  ...player.relics,
  ...file.known,
];

export function createPlanner(content: Content, dice: Dice, options: PlannerOptions): Bot {
  let studied: { readonly parts: readonly string[]; readonly knowledge: Knowledge } | undefined;
  let boss: string | undefined;
  let plan: PlannedAction[] = [];

  /** Sparring is costly, so the deck is studied afresh only once it has changed by a good share, or the boss has. */
  function knowledgeFor(blank: RunState, view: View): Knowledge {
    const parts = partsOf(view);
    const changes = parts.filter((part) => !studied?.parts.includes(part)).length;
    if (
      !studied ||
      studied.knowledge.own.sparring.boss !== boss ||
      changes > WEIGHTS.staleness * studied.parts.length
    ) {
      const usual = usualStudy(content, blank);
      studied = {
        parts,
        knowledge: {
          content,
          usual,
          own: ownStudy(content, usual, imaginedRun(content, blank, view), boss, studied?.knowledge.own),
        },
      };
    }
    return studied.knowledge;
  }

  function prepare(blank: RunState, view: View, battle: BattleView): readonly [Search, RunState] {
    const { player } = view;
    const run = rebuild(content, imaginedRun(content, blank, view), battle, dice);
    const judge = new Judge(knowledgeFor(blank, view), run, player.potions.length >= player.potionSlots);
    const reasons = options.ignoreTells ? [] : battle.enemies.flatMap(({ watching }) => watching);
    const watched = [...new Set(reasons.map(({ tell }) => tell))];
    const counters = watched.flatMap((tell) => lookUp(content.tells, tell).counters);
    const orderFields = counters.filter(({ lifetime }) => lifetime === 'unbroken').map(({ field }) => field);
    const isSwept = battle.enemies.some(({ intent }) => intent.sweep);
    const kept = cardToKeep(content, run, judge.incoming(run));
    return [{ content, judge, isSwept, kept, mayDrink: mayDrink(player, battle), watched, orderFields }, run];
  }

  function think(search: Search, run: RunState): PlannedAction[] {
    const line = chooseLine(search, explore(search, run), dice);
    if (!line) return [];
    return line.run.ending ? [...line.plan] : [...line.plan, { action: END_TURN, position: battleOf(line.run) }];
  }

  function fight(blank: RunState, view: View, battle: BattleView, actions: readonly Action[]): Action {
    if (battle.choice) {
      plan = [];
      return answer(...prepare(blank, view, battle), actions);
    }
    if (hasPlayedEnough(battle)) return END_TURN;
    const isLegal = ({ action }: PlannedAction): boolean => actions.some((legal) => isSame(legal, action));
    if (!plan[0] || !isAsPlanned(plan[0], view.player, battle) || !isLegal(plan[0])) {
      plan = think(...prepare(blank, view, battle));
    }
    // A rebuilt battle may allow what the real one does not.
    const next = plan.shift();
    return next && isLegal(next) ? next.action : END_TURN;
  }

  return (view, actions) => {
    boss = view.fightsAhead?.find((fight) => fight.boss)?.boss ?? boss;
    if (view.screen !== 'battle' || actions.length === 1) plan = [];
    if (actions.length === 1) return chosen(actions[0]);
    const blank = blankRun(content, view, options);
    if (view.screen === 'battle' && view.battle) return fight(blank, view, view.battle, actions);
    if (view.screen === 'map') return chooseRoute(blank, view, actions);
    const question = view.chance?.question;
    if (question && options.neverSteer) return chosen(dice.pick(actions));
    // An event may bring anything, which is too much to try in this deck.
    const usual = usualStudy(content, blank);
    const knowledge =
      view.screen === 'chance' && !question ? { content, usual, own: usual } : knowledgeFor(blank, view);
    const allowed = options.neverSteer ? actions.filter((action) => !isSteering(action)) : actions;
    return actInRoom(knowledge, blank, view, allowed, options);
  };
}
