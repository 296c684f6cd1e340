import { intend } from '../ai/intent.ts';
import { cardDef, lookUp } from '../content/content.ts';
import { type Effect, type EffectOf, isOwnSide } from '../content/schemas/effects.ts';
import type { Measure } from '../content/schemas/measures.ts';
import type { Cause } from '../state/battle.ts';
import type { Enemy, Fighter } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { Intent } from '../state/fighters.ts';
import type { BattleContext, BattleDraft } from './context.ts';
import { isEnemy } from './fighters.ts';
import { amountOf } from './measures.ts';
import { mostPlayed } from './theft.ts';
import { fireForAll } from './triggers.ts';

export const ruleCause = (enemy: Enemy, id: string): Cause => ({
  source: enemy.uid,
  target: PLAYER,
  origin: { kind: 'rule', id },
  depth: 0,
});

const isFixed = (effect: Effect): boolean =>
  effect.type !== 'MIMIC' &&
  effect.type !== 'POCKET' &&
  !('value' in effect && typeof effect.value === 'object') &&
  !('hits' in effect && typeof effect.hits === 'object');

/** A shown move is a promise, so all that it depends on is worked out as it is chosen. */
export function commitTo(board: BattleContext, enemy: Enemy, intent: Intent): Intent {
  if (!enemy.title && intent.effects.every(isFixed)) return intent;
  // A rival flees only on its own terms, and never as its kind does.
  const meant = enemy.title ? intent.effects.filter(({ type }) => type !== 'FLEE') : intent.effects;
  const effects = meant.map((effect) => fixAmounts(board, enemy, effect));
  const mimic = effects.find((effect) => effect.type === 'MIMIC');
  if (!mimic) return { ...intent, effects };
  const own = effects.filter(({ type }) => type !== 'MIMIC');
  const copied = copyLastPlay(board, enemy, mimic);
  // An intent shows one attack, and shows it first. The copy's takes the place of the move's own.
  const attack = [...copied, ...own].find(({ type }) => type === 'DAMAGE');
  const rest = [...own, ...copied].filter(({ type }) => type !== 'DAMAGE');
  const mimicked = intend({ id: intent.move, name: intent.name, effects: attack ? [attack, ...rest] : rest });
  return intent.reason
    ? { ...mimicked, reason: { ...intent.reason, usualEffects: 0, usualMultiplier: undefined } }
    : mimicked;
}

/** The last card that has anything an enemy could do, at the numbers on its face. */
export function copyLastPlay(board: BattleContext, enemy: Enemy, { max }: EffectOf<'MIMIC'>): Effect[] {
  for (const card of board.battle.played?.toReversed() ?? []) {
    const cause: Cause = { source: PLAYER, target: enemy.uid, origin: { kind: 'card', id: card.id }, depth: 0 };
    const copied = cardDef(board.content, card).effects.flatMap((effect): Effect[] => {
      const value = 'value' in effect && !effect.if ? Math.min(max, amountOf(board, cause, effect.value)) : 0;
      if (value <= 0 || !('target' in effect)) return [];
      const isOnSelf = isOwnSide(effect.target);
      if (effect.type === 'BLOCK' || effect.type === 'ARMOUR') return [{ type: effect.type, value, target: 'self' }];
      if (isOnSelf) return [];
      if (effect.type === 'DAMAGE') {
        const hits = Math.max(1, Math.min(amountOf(board, cause, effect.hits), Math.floor(max / value)));
        return [{ type: 'DAMAGE', value, hits, target: 'target' }];
      }
      const isDebuff = effect.type === 'STATUS' && lookUp(board.content.statuses, effect.status).kind === 'debuff';
      return isDebuff ? [{ type: 'STATUS', status: effect.status, value, target: 'target' }] : [];
    });
    if (copied.length > 0) return copied;
  }
  return [];
}

const LIVE_MEASURES: readonly Measure[] = ['armour', 'ownStatus'];

/** Only what the player can see on the enemy, and change, stays live. */
function fixAmounts(board: BattleContext, enemy: Enemy, effect: Effect): Effect {
  if (effect.type === 'POCKET') return { ...effect, card: effect.card ?? mostPlayed(board, enemy.uid, effect.over) };
  let fixed = effect;
  if ('value' in fixed && typeof fixed.value === 'object' && !LIVE_MEASURES.includes(fixed.value.per)) {
    const value = amountOf(board, ruleCause(enemy, 'intent'), fixed.value);
    const isSigned = fixed.type === 'STATUS' || fixed.type === 'ENERGY' || fixed.type === 'GOLD';
    fixed = { ...fixed, value: isSigned ? value : Math.max(0, value) };
  }
  if (fixed.type === 'DAMAGE' && typeof fixed.hits === 'object') {
    fixed = { ...fixed, hits: Math.max(0, amountOf(board, ruleCause(enemy, 'intent'), fixed.hits)) };
  }
  return fixed;
}

/** An enemy commits to one opening at most, so a dare never adds to a reaction or to another dare. */
export function dare(fight: BattleDraft, enemy: Fighter): void {
  const { run } = fight;
  if (!isEnemy(enemy) || enemy.opening || enemy.intent?.type !== 'ATTACK' || !run.rules.tuning.openings) return;
  const [blow] = enemy.intent.effects;
  if (blow?.type !== 'DAMAGE' || blow.pierce) return;
  enemy.intent = { ...enemy.intent, multiplier: enemy.intent.multiplier * 2 };
  enemy.opening = { type: 'block', value: 0, progress: 0, isMet: false };
  fireForAll(fight, 'dared', { other: enemy.uid });
}
