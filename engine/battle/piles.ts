import { cardDef } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import { trackDisposal, trackDraw } from '../memory/tracker.ts';
import { hasFlag } from '../run/modifiers.ts';
import { HAND_LIMIT } from '../state/battle.ts';
import type { Card } from '../state/primitives.ts';
import { type BattleDraft, emit, emitSeen, roll } from './context.ts';
import { fireForAll, fireOwn } from './triggers.ts';

export type Pile = 'hand' | 'draw' | 'discard';

/** Effects stop adding cards to a battle that holds this many, so no content can grow one without end. */
const CARD_LIMIT = 1000;

/** `extra` marks a draw beyond the turn's hand, which is what the enemies count. */
export function drawCards(fight: BattleDraft, count: number, extra: boolean): void {
  const { battle } = fight;
  let left = Math.min(count, HAND_LIMIT - battle.hand.length);
  while (left > 0) {
    if (battle.draw.length === 0) reshuffle(fight);
    // Triggers look at the piles after each extra card. The turn's hand has none, and moves at once.
    const drawn = battle.draw.slice(extra ? -1 : -left).reverse();
    if (drawn.length === 0) return;
    left -= drawn.length;
    battle.draw = battle.draw.slice(0, -drawn.length);
    battle.hand = battle.hand.length > 0 ? battle.hand.concat(drawn) : drawn;
    for (const card of drawn) {
      emitSeen(fight, { type: 'cardDrawn', card, extra }, trackDraw);
      fireOwn(fight, card, 'whenDrawn');
      if (extra) fireForAll(fight, 'cardDrawn', { card: cardDef(fight.content, card) });
    }
  }
}

function reshuffle(fight: BattleDraft): void {
  const { battle } = fight;
  if (battle.discard.length === 0) return;
  battle.draw = roll(fight, (dice) => dice.shuffle(battle.discard));
  battle.discard = [];
  emit(fight, { type: 'shuffled' });
  fireForAll(fight, 'shuffled');
}

/** Puts a card into a pile. One that does not fit in the hand is discarded. */
export function placeCard(fight: BattleDraft, card: Card, wanted: Pile): void {
  const { battle } = fight;
  const pile = wanted === 'hand' && battle.hand.length >= HAND_LIMIT ? 'discard' : wanted;
  const place = pile === 'draw' ? roll(fight, (dice) => dice.between(0, battle.draw.length)) : battle[pile].length;
  battle[pile] = battle[pile].toSpliced(place, 0, card);
  emit(fight, { type: 'cardAdded', card, pile });
}

export function createCard(fight: BattleDraft, like: Omit<Card, 'uid'>, pile: Pile): void {
  const { battle } = fight;
  if (battle.draw.length + battle.discard.length + battle.exhausted.length + battle.powers.length >= CARD_LIMIT) return;
  placeCard(fight, { ...like, uid: battle.nextUid++ }, pile);
}

export function removeFrom({ battle }: BattleDraft, pile: Pile, card: Card): void {
  battle[pile] = battle[pile].filter((other) => other !== card);
}

export const exhaustsOncePlayed = (fight: BattleDraft, { exhaust, type }: CardDef): boolean =>
  exhaust || (type !== 'POWER' && hasFlag(fight, fight.battle.player, 'exhaustsCards'));

export function exhaustCard(fight: BattleDraft, card: Card): void {
  fight.battle.exhausted = [...fight.battle.exhausted, card];
  emitSeen(fight, { type: 'cardExhausted', card }, trackDisposal);
  fireOwn(fight, card, 'whenExhausted');
  fireForAll(fight, 'cardExhausted', { card: cardDef(fight.content, card) });
}

/** Discarding by choice. The hand that goes at the end of a turn sets off no trigger. */
export function discardCard(fight: BattleDraft, card: Card): void {
  fight.battle.discard = [...fight.battle.discard, card];
  emitSeen(fight, { type: 'cardDiscarded', card }, trackDisposal);
  fireOwn(fight, card, 'whenDiscarded');
  fireForAll(fight, 'cardDiscarded', { card: cardDef(fight.content, card) });
}
