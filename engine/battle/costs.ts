import { cardDef, lookUp } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { CardType } from '../content/schemas/primitives.ts';
import { bonusOf, type NumberModifier } from '../run/modifiers.ts';
import { type Rejection, reject } from '../state/actions.ts';
import type { Cause } from '../state/battle.ts';
import { PLAYER } from '../state/events.ts';
import type { Card } from '../state/primitives.ts';
import { FREE } from './card-changes.ts';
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

/** All that is added to a card's cost just now, or taken off it. */
function costChangeOf(board: BattleContext, card: Card, def: CardDef): number {
  const { player } = board.battle;
  const typed = costModifierOf(def.type);
  const added = bonusOf(board, player, 'cardCost') + (typed ? bonusOf(board, player, typed) : 0);
  const discount = def.discount ? amountOf(board, cardCause(card, undefined), def.discount) : 0;
  const { costChange = 0, turnCostChange = 0 } = card;
  const lasting = def.cost === 'X' ? costChange : Math.max(-def.cost, costChange);
  return lasting + turnCostChange + added - discount;
}

/** The energy that playing a card would take just now. An X card that costs less counts it all, and leaves some. */
export function costOf(board: BattleContext, card: Card, def: CardDef = cardDef(board.content, card)): number {
  const change = costChangeOf(board, card, def);
  if (def.cost !== 'X') return Math.max(0, def.cost + change);
  const isFree = Math.min(change, card.costChange ?? 0, card.turnCostChange ?? 0) <= FREE;
  return isFree ? 0 : Math.max(0, change, board.battle.energy + Math.min(0, change));
}

/** What the measure "spent" reads. An X card that costs more pays that first, and counts the rest. */
export function spentOn(board: BattleContext, card: Card, def: CardDef): number {
  const { energy, player } = board.battle;
  if (def.price?.stacks === 'X') return Math.max(0, stacksOf(player, def.price.status));
  if (def.cost !== 'X') return costOf(board, card, def);
  return Math.max(0, energy - Math.max(0, costChangeOf(board, card, def)));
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
  const cause = cardCause(card, target, spentOn(fight, card, def));
  battle.energy = Math.max(0, battle.energy - costOf(fight, card, def));
  if (!def.price) return cause;
  const { status, stacks } = def.price;
  const taken = stacks === 'X' ? stacksOf(battle.player, status) : stacks;
  applyStatus(fight, cause, battle.player, status, -taken);
  return cause;
}
