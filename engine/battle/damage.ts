import { roundDown } from '../common/helpers.ts';
import { lookUp } from '../content/content.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import { bonusOf, factorOf, isPlain, type NumberModifier, refitsOf } from '../run/modifiers.ts';
import type { Cause, Origin } from '../state/battle.ts';
import type { Enemy, Fighter } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { Intent } from '../state/fighters.ts';
import type { BattleContext } from './context.ts';
import { findFighter } from './fighters.ts';

export const BLADE = 'blade';

/** Strength and Weak belong to played cards and enemy moves, and not to potions, droids or triggers. */
export const isAttack = (origin: Origin): boolean => origin.kind === 'card' || origin.kind === 'move';

export function moveCause(enemy: Enemy, intent: Intent): Cause {
  const multiplier = intent.type === 'ATTACK' ? intent.multiplier : 1;
  return { source: enemy.uid, target: PLAYER, origin: { kind: 'move', id: intent.move }, depth: 0, multiplier };
}

export function damageBonusesFor({ content }: BattleContext, origin: Origin): NumberModifier[] {
  if (origin.kind === 'droid') return ['droidBonus'];
  if (!isAttack(origin)) return [];
  const bonuses: NumberModifier[] = ['damageBonus'];
  if (origin.kind === 'card') {
    const card = lookUp(content.cards, origin.id);
    if (card.tags.includes(BLADE)) bonuses.push('bladeBonus');
    if (card.type === 'SKILL') bonuses.push('feintBonus');
  }
  return bonuses;
}

function withRefits(board: BattleContext, uid: number, damage: number): number {
  const droid = board.battle.droids.find((it) => it.uid === uid);
  if (!droid?.refits) return damage;
  return (damage + bonusOf(board, refitsOf(droid), 'droidBonus')) * factorOf(board, refitsOf(droid), 'damageDealt');
}

/** One hit on one target: both the number on the screen and the number dealt. */
export function damageOf(board: BattleContext, cause: Cause, base: number, target: Fighter | undefined): number {
  const source = findFighter(board, cause.source);
  let damage = base;
  if (source && !isPlain(board, source)) {
    for (const bonus of damageBonusesFor(board, cause.origin)) damage += bonusOf(board, source, bonus);
    if (isAttack(cause.origin)) damage *= factorOf(board, source, 'damageDealt');
  }
  if (cause.droid !== undefined) damage = withRefits(board, cause.droid, damage);
  damage *= cause.multiplier ?? 1;
  if (target) damage *= factorOf(board, target, 'damageTaken');
  return Math.max(0, Math.min(roundDown(damage), MAX_NUMBER));
}

/** Never turns a block into none or none into a block, since the memory goes by whether there was any. */
export function blockOf(board: BattleContext, cause: Cause, base: number): number {
  const source = findFighter(board, cause.source);
  if (base <= 0 || !source || !isAttack(cause.origin)) return Math.max(0, base);
  const block = (base + bonusOf(board, source, 'blockBonus')) * factorOf(board, source, 'blockGained');
  return Math.max(1, roundDown(block));
}
