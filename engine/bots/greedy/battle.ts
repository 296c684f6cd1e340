import { memoize } from '../../common/helpers.ts';
import { type Content, cardDef, lookUp } from '../../content/content.ts';
import type { CardDef } from '../../content/schemas/cards.ts';
import type { Action } from '../../state/actions.ts';
import type { BattleView, EnemyView } from '../../view/battle-view.ts';
import type { PlayerView } from '../../view/view.ts';
import { cardWorth, heldWorth } from '../appraisal/effects.ts';
import { habitsOf } from '../appraisal/habits.ts';
import { USUAL_PRICES, usualOutlook } from '../appraisal/outlook.ts';
import { pickInBattle } from '../appraisal/picks.ts';
import { bestBy, chosen } from '../bot.ts';

/** Cards that pay for each other could otherwise be played for ever. */
export const MOST_CARDS_IN_A_TURN = 40;

interface Reading {
  readonly damage: number;
  readonly block: number;
  /** Of all but the Block. */
  readonly worth: number;
}

const readingsIn = memoize((content: Content) =>
  memoize((card: CardDef): Reading => {
    const outlook = {
      ...usualOutlook(content),
      prices: { ...USUAL_PRICES, damage: 0.22, energy: 3, draw: 1, secrecy: 0 },
    };
    const deeds = habitsOf(content, [[card, 1]]);
    const block = deeds.get('block') ?? 0;
    const worth = cardWorth(outlook, card) - heldWorth(outlook, card) - block * outlook.prices.block;
    return { damage: deeds.get('damage') ?? 0, block, worth };
  }),
);

function toughness(content: Content, { hp, block, armour, statuses }: EnemyView): number {
  const taken = statuses.reduce(
    (factor, { id }) => factor * (lookUp(content.statuses, id).modifiers.damageTaken ?? 1),
    1,
  );
  return (hp + block + armour) / taken;
}

const attackOf = ({ intent }: EnemyView): number => (intent.type === 'ATTACK' ? intent.value * intent.hits : 0);

/** Plays whatever gives most for its energy, at the softest threat, and counts Block only against what is coming. */
export function playByHabit(
  content: Content,
  player: PlayerView,
  battle: BattleView,
  actions: readonly Action[],
): Action {
  const read = readingsIn(content);
  if (battle.choice) {
    return pickInBattle(battle.choice.verb, battle.choice.cards, (card) => {
      const { worth, block } = read(cardDef(content, card));
      return worth + block;
    });
  }
  const incoming = battle.enemies.reduce((total, enemy) => total + attackOf(enemy), 0);
  const unblocked = Math.max(0, incoming - battle.block - battle.armour);
  const targets = battle.enemies.filter(({ hidden }) => !hidden);
  const victim = bestBy(targets, (enemy) => (5 + attackOf(enemy)) / toughness(content, enemy));
  const wantsPotion =
    battle.tier === 'boss' ||
    unblocked >= player.hp / 2 ||
    (battle.tier === 'elite' && player.potions.length >= player.potionSlots);

  const appeal = (action: Action): number => {
    if ('target' in action && action.target !== victim?.uid) return -1;
    if (action.type === 'usePotion') return wantsPotion && unblocked > 0 ? Infinity : -1;
    const card = action.type === 'playCard' && battle.hand.find(({ uid }) => uid === action.card);
    if (!card) return 0;
    if (Number(battle.thisTurn.cards) >= MOST_CARDS_IN_A_TURN) return -1;
    const { damage, block, worth } = read(cardDef(content, card));
    const kill = victim && damage >= toughness(content, victim) ? 5 + attackOf(victim) : 0;
    return (worth + kill + Math.min(block, unblocked) + 0.01 * block) / (card.cost + 0.1);
  };
  return chosen(bestBy(actions, appeal));
}
