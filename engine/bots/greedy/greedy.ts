import type { Dice } from '../../common/random.ts';
import type { Content } from '../../content/content.ts';
import type { Action } from '../../state/actions.ts';
import { type Bot, bestBy, chosen } from '../bot.ts';
import { blankRun, imaginedRun } from '../imagined-run.ts';
import { rebuild } from '../rebuild.ts';
import { imaginedRoom, worthInRoom } from '../rooms.ts';
import { chooseRoute } from '../route.ts';
import { usualStudy } from '../study/studies.ts';
import { Taste } from '../taste.ts';
import { answerByTrying, playByHabit } from './battle.ts';

const HURT = 0.72;
/** Fights cost it this many times what they cost the planner. */
const CAUTION = 1.7;
/** Per cent of strength that a card must add to be taken. */
const FUSSINESS = 0.5;

/** A creature of habit: simple rules, no search, and no thought for tells. It judges its finds by what they usually do. */
export function createGreedy(content: Content, dice: Dice): Bot {
  return (view, actions) => {
    if (actions.length === 1) return chosen(actions[0]);
    const blank = blankRun(content, view, { neverBait: true });
    if (view.screen === 'map') return chooseRoute(blank, view, actions, CAUTION);
    const usual = usualStudy(content, blank);
    if (view.screen === 'battle' && view.battle) {
      const run = rebuild(content, imaginedRun(content, blank, view), view.battle, dice);
      if (view.battle.choice) return answerByTrying(usual, run, actions);
      return playByHabit({ content, run }, usual, view.player, view.battle, actions);
    }
    const taste = new Taste(content, imaginedRoom(content, blank, view), usual, usual, {
      leaning: () => -FUSSINESS,
      skill: 0,
    });
    const wantsRest = view.player.hp < HURT * view.player.maxHp;
    const appeal = (action: Action): number => {
      if (action.type === 'lieLow' || action.type === 'forge') return -Infinity;
      return action.type === 'rest' ? (wantsRest ? Infinity : -Infinity) : worthInRoom(taste, view, action);
    };
    return chosen(bestBy(actions, appeal));
  };
}
