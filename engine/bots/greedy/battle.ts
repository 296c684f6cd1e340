import { sumBy } from '../../common/helpers.ts';
import { reduce } from '../../reduce/reduce.ts';
import type { Action } from '../../state/actions.ts';
import type { Card } from '../../state/primitives.ts';
import type { RunState } from '../../state/run.ts';
import type { BattleView, EnemyView } from '../../view/battle-view.ts';
import type { PlayerView } from '../../view/view.ts';
import { bestBy, chosen, MOST_CARDS_IN_A_TURN } from '../bot.ts';
import { battleOf } from '../stand-in.ts';
import { readCard } from '../study/cards.ts';
import type { Study } from '../study/study.ts';
import { worthOf } from '../study/yield.ts';

/** The HP that it thinks a point of damage is worth. */
const RATE = 0.2;
/** The HP that a point of Block saves in sparring, where not all of it is needed. */
const USUAL_BLOCK = 0.7;

/** Statuses may let more or less damage through. */
function toughness(usual: Study, { hp, block, armour, statuses }: EnemyView): number {
  const added = sumBy(statuses, ({ id }) => usual.status('enemy', id, 1, 1).damage) / usual.usualTurn.damage;
  return (hp + block + armour) / Math.max(0.01, 1 + added);
}

const attackOf = ({ intent }: EnemyView): number => (intent.type === 'ATTACK' ? intent.value * intent.hits : 0);

/** Plays whatever gives most for its energy, at the softest threat, and counts Block only against what is coming. */
export function playByHabit(usual: Study, player: PlayerView, battle: BattleView, actions: readonly Action[]): Action {
  const unblocked = Math.max(0, sumBy(battle.enemies, attackOf) - battle.block - battle.armour);
  const targets = battle.enemies.filter(({ uid }) => actions.some((it) => 'target' in it && it.target === uid));
  const victim = bestBy(targets, (enemy) => (5 + attackOf(enemy)) / toughness(usual, enemy));
  const wantsPotion =
    battle.tier === 'boss' ||
    unblocked >= player.hp / 5 ||
    (battle.tier === 'elite' && player.potions.length >= player.potionSlots);

  const appeal = (action: Action): number => {
    if ('target' in action && action.target !== victim?.uid) return -1;
    if (action.type === 'usePotion') return wantsPotion && unblocked > 0 ? Infinity : -1;
    const card = action.type === 'playCard' && battle.hand.find(({ uid }) => uid === action.card);
    if (!card) return 0;
    if (Number(battle.thisTurn.cards) >= MOST_CARDS_IN_A_TURN) return -1;
    const { played, held, energy, damage, block, loan } = readCard(usual, card);
    const besides = played.health - held.health;
    const worth =
      RATE * (played.damage - held.damage) + (block > 0 ? Math.max(0, besides - USUAL_BLOCK * block) : besides);
    const kill = victim && damage >= toughness(usual, victim) ? 5 + attackOf(victim) : 0;
    // One that does best late waits until it would take the last of the energy.
    const patience = loan !== undefined && card.cost < battle.energy && kill === 0 ? 0.01 : 1;
    return (patience * (worth + kill + Math.min(block, unblocked) + 0.01 * block)) / (energy + 0.1);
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
