import { changeGold, changeHp, gainPotion, hasPotionRoom } from '../run/belongings.ts';
import { collectGains, gainRelic, markOccasion } from '../run/changes.ts';
import { diceFor, type RunDraft } from '../run/context.ts';
import { applyPick, gainCard } from '../run/deck.ts';
import { rollCards, rollGold, rollPotions, rollRelics, rollRelicsOf, rollStamps } from '../run/loot.ts';
import { bonusOf, hasFlag, PLAYER_AT_REST } from '../run/modifiers.ts';
import { type Action, NO_SUCH_CHOICE, NOT_NOW, reject } from '../state/actions.ts';
import type { BattleTier } from '../state/battle.ts';
import type { Rival } from '../state/grudges.ts';
import type { Reward } from '../state/rooms.ts';
import { rankOf } from './rivals.ts';
import { DONE, type Room } from './room.ts';
import { checkStamping, stampings } from './stamping.ts';

const BOSS_RELIC_CHOICES = 3;
const MOST_CARD_CHOICES = 5;
export const BELT_IS_FULL = reject('no-room', 'Your potion belt is full.');

const ids = (items: readonly { readonly id: string }[]): string[] => items.map(({ id }) => id);

function stampOffered(draft: RunDraft, tier: BattleTier): Pick<Reward, 'stamp'> {
  if (tier !== 'elite') return {};
  const dice = diceFor(draft.run, 'reward stamp');
  const [stamp] = dice.fraction() < (draft.run.rules.tuning.stamps?.eliteChance ?? 0) ? rollStamps(draft, dice, 1) : [];
  return stamp ? { stamp: stamp.id } : {};
}

/** One of the cards that a rival played takes the place of one on offer. Never a rare, or dying with one would pay. */
function withCardWonBack({ content, run }: RunDraft, { cards = [] }: Rival, offered: string[]): string[] {
  const own = cards.find((id) => run.rules.pools.cards.includes(id) && content.cards.get(id)?.rarity !== 'rare');
  return own ? [...new Set([own, ...offered])].slice(0, offered.length) : offered;
}

export function openReward(draft: RunDraft, tier: BattleTier, healsInFull: boolean, rival?: Rival): Reward {
  const { run } = draft;
  const { tuning } = run.rules;
  const potionDice = diceFor(run, 'reward potion');
  const [potion] = potionDice.fraction() < tuning.potionChance ? ids(rollPotions(draft, potionDice, 1)) : [];
  const potionFits = hasPotionRoom(draft);
  const relicDice = diceFor(run, 'reward relic');
  const rank = rival && rankOf(run, rival);
  const wonBack = rival?.relic && !run.relics.includes(rival.relic) ? [rival.relic] : [];
  const newRelics = Math.max(rank?.relics ?? 0, 1 - wonBack.length);
  const gains = collectGains(draft, () => {
    if (healsInFull) changeHp(draft, run.maxHp);
    changeGold(draft, Math.round(rollGold(draft, diceFor(run, 'reward gold'), tuning.gold[tier]) * (rank?.gold ?? 1)));
    if (potion && potionFits) gainPotion(draft, potion);
    if (tier !== 'elite') return;
    markOccasion(draft, 'eliteBeaten');
    for (const { id } of rollRelics(draft, relicDice, newRelics)) gainRelic(draft, id);
  });
  const choices = Math.min(tuning.cardChoices + bonusOf(draft, PLAYER_AT_REST, 'cardChoices'), MOST_CARD_CHOICES);
  const filter = tier === 'boss' || rank?.rareCards ? ({ rarity: 'rare' } as const) : {};
  const cards = ids(rollCards(draft, diceFor(run, 'reward cards'), choices, filter));
  return {
    kind: 'reward',
    gains,
    cards: rival ? withCardWonBack(draft, rival, cards) : cards,
    ...stampOffered(draft, tier),
    ...(tuning.cardsTaken && { takes: tuning.cardsTaken }),
    relics: tier === 'boss' ? ids(rollRelicsOf(draft, relicDice, BOSS_RELIC_CHOICES, 'boss')) : wonBack,
    potion: potion && !potionFits ? potion : null,
  };
}

function take(draft: RunDraft, offer: Reward, action: Action): Reward {
  const { stamp, ...unstamped } = offer;
  const reward = action.type === 'takeCard' ? unstamped : offer;
  if (action.type === 'stampCard' && stamp) {
    applyPick(draft, { stamp }, action.card);
    return { ...unstamped, cards: [] };
  }
  if (action.type === 'takeCard') {
    gainCard(draft, reward.cards[action.index] ?? '', false);
    const takes = reward.takes && reward.takes - 1;
    const takesMore = takes || hasFlag(draft, PLAYER_AT_REST, 'takesEveryCard');
    return takesMore
      ? { ...reward, cards: reward.cards.toSpliced(action.index, 1), tookCard: true, ...(reward.takes && { takes }) }
      : { ...reward, cards: [] };
  }
  if (action.type === 'takeRelic') {
    gainRelic(draft, reward.relics[action.index] ?? '');
    return { ...reward, relics: [] };
  }
  gainPotion(draft, reward.potion ?? '');
  return { ...reward, potion: null };
}

export const rewardRoom: Room<Reward> = {
  candidates: (context, { cards, relics, stamp }) => [
    ...cards.map((_card, index): Action => ({ type: 'takeCard', index })),
    ...relics.map((_relic, index): Action => ({ type: 'takeRelic', index })),
    { type: 'takePotion' },
    { type: 'leave' },
    ...stampings(context, stamp ? 1 : 0),
  ],
  check(context, { cards, relics, potion, stamp }, action) {
    switch (action.type) {
      case 'takeCard':
        return cards[action.index] ? null : NO_SUCH_CHOICE;
      case 'takeRelic':
        return relics[action.index] ? null : NO_SUCH_CHOICE;
      case 'stampCard':
        return stamp && action.index === 0 ? checkStamping(context, stamp, action.card) : NO_SUCH_CHOICE;
      case 'takePotion':
        if (!potion) return NO_SUCH_CHOICE;
        return hasPotionRoom(context) ? null : BELT_IS_FULL;
      case 'leave':
        return null;
      default:
        return NOT_NOW;
    }
  },
  apply(draft, reward, action) {
    if (action.type === 'leave') {
      if (reward.cards.length > 0 && !reward.tookCard) markOccasion(draft, 'cardsSkipped');
      return DONE;
    }
    const left = take(draft, reward, action);
    return left.cards.length > 0 || left.relics.length > 0 || left.potion ? left : DONE;
  },
};
