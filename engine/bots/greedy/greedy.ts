import type { Dice } from '../../common/random.ts';
import type { Content } from '../../content/content.ts';
import { findNode } from '../../map/graph.ts';
import type { Action } from '../../state/actions.ts';
import type { RoomType } from '../../state/map.ts';
import type { View } from '../../view/view.ts';
import { type Bot, bestBy, chosen } from '../bot.ts';
import { rebuild } from '../rebuild.ts';
import { standInRoom, worthInRoom } from '../rooms.ts';
import { blankRun, standInRun } from '../stand-in.ts';
import { usualStudy } from '../study/studies.ts';
import { Taste } from '../taste.ts';
import { answerByTrying, playByHabit } from './battle.ts';

const HURT = 0.6;
const RICH = 150;
/** Per cent of strength that a card must add to be taken. */
const FUSSINESS = 0.5;

/** Looks one room ahead. */
function chooseRoom({ map, player }: View, actions: readonly Action[]): Action | undefined {
  const liking: Partial<Record<RoomType, number>> = {
    TREASURE: 5,
    REST: 4,
    SHOP: player.gold >= RICH ? 3 : 0,
    EVENT: 2,
    COMBAT: 1,
    ELITE: -1,
  };
  return bestBy(actions, (action) => {
    const node = action.type === 'enterNode' ? findNode(map, action.node) : undefined;
    return (node && liking[node.roomType]) ?? 0;
  });
}

/** A creature of habit: simple rules, no search, and no thought for tells. It judges things by what they usually do. */
export function createGreedy(content: Content, dice: Dice): Bot {
  return (view, actions) => {
    if (actions.length === 1) return chosen(actions[0]);
    if (view.screen === 'map') return chosen(chooseRoom(view, actions));
    const blank = blankRun(content, view, { neverBait: true });
    const usual = usualStudy(content, blank);
    if (view.screen === 'battle' && view.battle) {
      if (!view.battle.choice) return playByHabit(usual, view.player, view.battle, actions);
      return answerByTrying(usual, rebuild(content, standInRun(content, blank, view), view.battle, dice), actions);
    }
    const taste = new Taste(content, standInRoom(content, blank, view), usual, usual, {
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
