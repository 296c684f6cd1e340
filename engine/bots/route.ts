import type { Action } from '../state/actions.ts';
import type { MapNode } from '../state/map.ts';
import type { RunState } from '../state/run.ts';
import type { View } from '../view/view.ts';
import { bestBy, chosen } from './bot.ts';
import { RELIC_WORTH } from './taste.ts';
import { WEIGHTS } from './weights.ts';

const FIGHT_WORTH = 3.5;
const UPGRADE_WORTH = 4;
const DEATH_COST = 70;
const HEALTH_STEPS = 20;

/** The chance of dying in a fight, by the share of HP that the player has and that such a fight usually takes. */
const riskOf = (health: number, loss: number): number => 1 / (1 + Math.exp((3 * (health - 1.1 * loss)) / loss));

/**
 * Follows every path to the boss, with the HP that it expects to have in each room, and starts down the best.
 * `caution` multiplies what a fight is expected to cost.
 */
export function chooseRoute(
  { rules }: RunState,
  { map, player }: View,
  actions: readonly Action[],
  caution = 1,
): Action {
  const nodes = new Map(map.nodes.map((node) => [node.id, node]));
  const known = new Map<number, number>();

  function beyond(node: MapNode, health: number, hasShopped: boolean): number {
    const step = Math.round(Math.max(0, Math.min(health, 1)) * HEALTH_STEPS);
    const key = (node.id * (HEALTH_STEPS + 1) + step) * 2 + Number(hasShopped);
    let best = known.get(key);
    if (best !== undefined) return best;
    best = -Infinity;
    for (const id of node.connections) {
      const next = nodes.get(id);
      if (next && next.height > node.height) best = Math.max(best, through(next, step / HEALTH_STEPS, hasShopped));
    }
    known.set(key, best);
    return best;
  }

  function through(node: MapNode, health: number, hasShopped: boolean): number {
    switch (node.roomType) {
      case 'COMBAT':
      case 'ELITE': {
        const loss = caution * (node.roomType === 'ELITE' ? WEIGHTS.eliteLoss : WEIGHTS.fightLoss);
        const prize = FIGHT_WORTH + (node.roomType === 'ELITE' ? RELIC_WORTH : 0);
        return prize - DEATH_COST * riskOf(health, loss) + beyond(node, health - loss, hasShopped);
      }
      case 'REST':
        return Math.max(
          UPGRADE_WORTH + beyond(node, health, hasShopped),
          beyond(node, health + rules.tuning.restHealing, hasShopped),
        );
      case 'SHOP':
        return (hasShopped ? 0.5 : Math.min(player.gold + 8 * node.height, 350) / 35) + beyond(node, health, true);
      case 'EVENT':
        return 2.5 + beyond(node, health, hasShopped);
      case 'TREASURE':
      case 'START':
        return RELIC_WORTH + beyond(node, health, hasShopped);
      case 'FINAL':
        return -DEATH_COST * riskOf(health, 0.45);
    }
  }

  const worthOf = (action: Action): number => {
    const node = action.type === 'enterNode' && nodes.get(action.node);
    return node ? through(node, player.hp / player.maxHp, false) : -Infinity;
  };
  return chosen(actions.length === 1 ? actions[0] : bestBy(actions, worthOf));
}
