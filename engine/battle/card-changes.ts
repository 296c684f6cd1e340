import { clamp } from '../common/helpers.ts';
import { type Content, cardDef } from '../content/content.ts';
import type { CardFilter, EffectOf } from '../content/schemas/effects.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import type { Cause } from '../state/battle.ts';
import type { Card } from '../state/primitives.ts';
import { type BattleDraft, emit, roll } from './context.ts';
import { amountOf } from './measures.ts';

export type CardChange = EffectOf<'COST' | 'GROW'>;

/** Enough to make any card free, and to keep it so under what statuses add. */
export const FREE = -9;

export function fitsFilter(
  content: Content,
  card: Pick<Card, 'id' | 'upgraded'>,
  { cardType, tag }: CardFilter,
): boolean {
  if (!cardType && !tag) return true;
  const { type, tags } = cardDef(content, card);
  return (!cardType || type === cardType) && (!tag || tags.includes(tag));
}

/** Finds a copy wherever it is in the battle, and puts another in its place. */
function replaceCard({ battle }: BattleDraft, uid: number, change: (card: Card) => Card): Card | undefined {
  if (battle.inPlay?.card.uid === uid) {
    battle.inPlay = { ...battle.inPlay, card: change(battle.inPlay.card) };
    return battle.inPlay.card;
  }
  for (const pile of ['hand', 'draw', 'discard', 'exhausted'] as const) {
    const place = battle[pile].findIndex((card) => card.uid === uid);
    const card = battle[pile][place];
    if (!card) continue;
    const changed = change(card);
    battle[pile] = battle[pile].with(place, changed);
    return changed;
  }
  return undefined;
}

export function changeCard(fight: BattleDraft, effect: CardChange, cause: Cause, uid: number): void {
  const value = amountOf(fight, cause, effect.value);
  const field = effect.type === 'GROW' ? 'growth' : effect.lasts === 'turn' ? 'turnCostChange' : 'costChange';
  const change = (card: Card): Card => ({
    ...card,
    [field]: clamp((card[field] ?? 0) + value, -MAX_NUMBER, MAX_NUMBER),
  });
  const card = value === 0 ? undefined : replaceCard(fight, uid, change);
  if (!card) return;
  if (effect.lasts === 'run') fight.run.deck = fight.run.deck.map((it) => (it.uid === uid ? change(it) : it));
  emit(fight, { type: 'cardChanged', card });
}

/** The uids of the cards that a change is about, where the player has no say. */
export function cardsMeantBy(fight: BattleDraft, effect: CardChange, cause: Cause): number[] {
  if (effect.cards === 'this') {
    const uid = cause.card ?? fight.battle.inPlay?.card.uid;
    return uid === undefined ? [] : [uid];
  }
  const fitting = fight.battle.hand.filter((card) => fitsFilter(fight.content, card, effect)).map(({ uid }) => uid);
  if (effect.cards !== 'random' || fitting.length <= 1) return fitting;
  return [roll(fight, (dice) => dice.pick(fitting)) ?? 0];
}

const hasTurnCost = ({ turnCostChange }: Card): boolean => Boolean(turnCostChange);

function withoutTurnCosts(pile: readonly Card[]): readonly Card[] {
  if (!pile.some(hasTurnCost)) return pile;
  return pile.map((card) => (hasTurnCost(card) ? { ...card, turnCostChange: undefined } : card));
}

export function endTurnCosts({ battle }: BattleDraft): void {
  battle.hand = withoutTurnCosts(battle.hand);
  battle.draw = withoutTurnCosts(battle.draw);
  battle.discard = withoutTurnCosts(battle.discard);
}
