import { cardDef, lookUp } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { CardType } from '../content/schemas/primitives.ts';
import { bonusOf, type NumberModifier } from '../run/modifiers.ts';
import { type Rejection, reject } from '../state/actions.ts';
import type { Cause } from '../state/battle.ts';
import { PLAYER } from '../state/events.ts';
import type { Card } from '../state/primitives.ts';
import type { BattleContext, BattleDraft } from './context.ts';
import { stacksOf } from './fighters.ts';
import { amountOf } from './measures.ts';
import { applyStatus } from './statuses.ts';

function costModifierOf(type: CardType): NumberModifier | undefined {
  if (type === 'ATTACK') return 'attackCost';
  if (type === 'SKILL') return 'skillCost';
  return type === 'POWER' ? 'powerCost' : undefined;
}

export function cardCause({ uid, id }: Card, target: number | undefined, spent?: number): Cause {
  return { source: PLAYER, target: target ?? null, origin: { kind: 'card', id }, depth: 0, card: uid, spent };
}

/** The energy that playing a card would take just now. */
export function costOf(board: BattleContext, card: Card, def: CardDef = cardDef(board.content, card)): number {
  const { player, energy } = board.battle;
  if (def.cost === 'X') return Math.max(0, energy);
  const own = Math.max(0, def.cost + (card.costChange ?? 0)) + (card.turnCostChange ?? 0);
  const typed = costModifierOf(def.type);
  const added = bonusOf(board, player, 'cardCost') + (typed ? bonusOf(board, player, typed) : 0);
  const discount = def.discount ? amountOf(board, cardCause(card, undefined), def.discount) : 0;
  return Math.max(0, own + added - discount);
}

export function checkCost(board: BattleContext, card: Card, def: CardDef): Rejection | null {
  const { energy, player } = board.battle;
  const cost = costOf(board, card, def);
  if (cost > energy) return reject('not-enough-energy', `${def.name} costs ${cost} energy, and you have ${energy}.`);
  if (!def.price) return null;
  const { status, stacks } = def.price;
  const [needed, held] = [stacks === 'X' ? 1 : stacks, stacksOf(player, status)];
  if (held >= needed) return null;
  return reject(
    'unplayable',
    `${def.name} needs ${needed} ${lookUp(board.content.statuses, status).name}, and you have ${held}.`,
  );
}

/** Takes the card's energy and its price, and returns the cause of its effects. */
export function payFor(fight: BattleDraft, card: Card, def: CardDef, target: number | undefined): Cause {
  const { battle } = fight;
  const cost = costOf(fight, card, def);
  battle.energy = Math.max(0, battle.energy - cost);
  if (!def.price) return cardCause(card, target, cost);
  const { status, stacks } = def.price;
  const taken = stacks === 'X' ? stacksOf(battle.player, status) : stacks;
  const cause = cardCause(card, target, stacks === 'X' ? Math.max(0, taken) : cost);
  applyStatus(fight, cause, battle.player, status, -taken);
  return cause;
}
