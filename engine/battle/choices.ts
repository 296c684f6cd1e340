import type { ChoiceVerb } from '../content/schemas/effects.ts';
import { canUpgrade } from '../run/deck.ts';
import type { Card } from '../state/primitives.ts';
import type { BattleContext, BattleDraft } from './context.ts';
import { createCard, discardCard, exhaustCard, placeCard, removeFrom } from './piles.ts';

export function choosableCards({ content, battle }: BattleContext, verb: ChoiceVerb): readonly Card[] {
  if (verb === 'recall') return battle.discard;
  if (verb === 'upgrade') return battle.hand.filter((card) => canUpgrade(content, card));
  return battle.hand;
}

/** Each answer is an action with a budget of its own, so questions that raise questions need their own limit. */
const MAX_PICKS_IN_A_ROW = 50;
const PICKS = 'picks';

export function countPick({ battle }: BattleDraft): void {
  battle.counters = { ...battle.counters, [PICKS]: (battle.counters[PICKS] ?? 0) + 1 };
}

export function forgetPicks({ battle }: BattleDraft): void {
  if (battle.counters[PICKS]) battle.counters = { ...battle.counters, [PICKS]: 0 };
}

/** Pauses the queue for the player, unless there is nothing to pick or nothing left to fight for. */
export function askToChoose(fight: BattleDraft, verb: ChoiceVerb, remaining: number): void {
  const { battle } = fight;
  const isLive = battle.player.hp > 0 && battle.enemies.length > 0;
  const mayAsk = remaining > 0 && isLive && (battle.counters[PICKS] ?? 0) < MAX_PICKS_IN_A_ROW;
  battle.choice = mayAsk && choosableCards(fight, verb).length > 0 ? { verb, remaining, depth: fight.depth } : null;
}

export function applyChoice(fight: BattleDraft, verb: ChoiceVerb, card: Card): void {
  const { battle } = fight;
  switch (verb) {
    case 'discard':
      removeFrom(battle.hand, card);
      discardCard(fight, card);
      return;
    case 'exhaust':
      removeFrom(battle.hand, card);
      exhaustCard(fight, card);
      return;
    case 'recall':
      removeFrom(battle.discard, card);
      placeCard(fight, card, 'hand');
      return;
    case 'stack':
      removeFrom(battle.hand, card);
      battle.draw.push(card);
      return;
    case 'upgrade':
      battle.hand[battle.hand.indexOf(card)] = { ...card, upgraded: true };
      return;
    case 'copy':
      createCard(fight, card.id, card.upgraded, 'hand');
      return;
    default:
      verb satisfies never;
  }
}
