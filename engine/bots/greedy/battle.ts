import { sumBy } from '../../common/helpers.ts';
import { reduce } from '../../reduce/reduce.ts';
import type { RunContext } from '../../run/context.ts';
import type { Action } from '../../state/actions.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import { type BattleView, type EnemyView, type IntentView, viewIntent } from '../../view/battle-view.ts';
import type { PlayerView } from '../../view/view.ts';
import { bestBy, chosen, hasPlayedEnough } from '../bot.ts';
import { battleOf } from '../imagined-run.ts';
import { readCard } from '../study/cards.ts';
import type { Study } from '../study/study.ts';
import { worthOf } from '../study/yield.ts';

/** The HP that it thinks a point of damage is worth. */
const RATE = 0.32;
/** The HP that a point of Block saves in sparring, where not all of it is needed. */
const USUAL_BLOCK = 0.7;

/** Statuses may let more or less damage through. */
function toughness(usual: Study, { hp, block, armour, statuses }: EnemyView): number {
  const added = sumBy(statuses, ({ id }) => usual.status('enemy', id, 1, 1).damage) / usual.usualTurn.damage;
  return (hp + block + armour) / Math.max(0.01, 1 + added);
}

const attackOf = ({ type, value, hits }: IntentView): number => (type === 'ATTACK' ? value * hits : 0);

/** What the attacks that are shown would take, and what the enemies have left. */
function standing({ content, run }: RunContext): { exposure: number; health: number; foes: number } {
  const battle = battleOf(run);
  const { player, enemies } = battle;
  const incoming = sumBy(enemies, (enemy) => attackOf(viewIntent({ content, run, battle }, enemy)));
  return {
    exposure: Math.max(0, incoming - player.block - player.armour),
    health: sumBy(enemies, ({ hp, block, armour }) => hp + block + armour),
    foes: enemies.length,
  };
}

/** Tries each card at the softest threat, and plays the best for its energy. Block counts only against what is coming. */
export function playByHabit(
  context: RunContext,
  usual: Study,
  player: PlayerView,
  battle: BattleView,
  actions: readonly Action[],
): Action {
  const now = standing(context);
  const unblocked = now.exposure;
  const targets = battle.enemies.filter(({ uid }) => actions.some((it) => 'target' in it && it.target === uid));
  const victim = bestBy(targets, (enemy) => (5 + attackOf(enemy.intent)) / toughness(usual, enemy));
  const wantsPotion =
    battle.tier === 'boss' ||
    unblocked >= player.hp / 5 ||
    (battle.tier === 'elite' && player.potions.length >= player.potionSlots);

  const appeal = (action: Action): number => {
    if ('target' in action && action.target !== victim?.uid) return -1;
    if (action.type === 'usePotion') return wantsPotion && unblocked > 0 ? Infinity : -1;
    const card = action.type === 'playCard' && battle.hand.find(({ uid }) => uid === action.card);
    if (!card) return 0;
    if (hasPlayedEnough(battle)) return -1;
    const { played, held, energy, damage, block, loan } = readCard(usual, card);
    const besides = played.health - held.health;
    const result = reduce(context.content, context.run, action);
    const then = result.ok ? standing({ content: context.content, run: result.state }) : now;
    const dealt = played.damage - damage + Math.max(0, now.health - then.health);
    const worth = RATE * (dealt - held.damage) + (block > 0 ? Math.max(0, besides - USUAL_BLOCK * block) : besides);
    const kill = 5 * Math.max(0, now.foes - then.foes);
    // One that does best late waits until it would take the last of the energy.
    const patience = loan !== undefined && card.cost < battle.energy && kill === 0 ? 0.01 : 1;
    return (patience * (worth + kill + now.exposure - then.exposure + 0.01 * block)) / (energy + 0.1);
  };
  return chosen(bestBy(actions, appeal));
}

/** Gives the answer that leaves the best position and the best hand. */
export function answerByTrying(usual: Study, run: RunState, actions: readonly Action[]): Action {
  const cardWorth = (card: Card): number => {
    const { played, held } = readCard(usual, card);
    return worthOf(played, RATE) + held.health;
  };
  const appeal = (action: Action): number => {
    const result = reduce(usual.sparring.ring, run, action);
    if (!result.ok) return -Infinity;
    return worthOf(usual.gain(run, result.state), RATE) + sumBy(battleOf(result.state).hand, cardWorth) / 2;
  };
  return chosen(bestBy(actions, appeal));
}
