import { cardDef, lookUp } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { CardType } from '../content/schemas/primitives.ts';
import { type FlagModifier, hasFlag } from '../run/modifiers.ts';
import { type Action, NO_SUCH_CHOICE, NOT_NOW, type Rejection, reject } from '../state/actions.ts';
import type { Cause } from '../state/battle.ts';
import { PLAYER } from '../state/events.ts';
import type { EnemyState } from '../state/fighters.ts';
import { choosableCards } from './choices.ts';
import type { BattleContext } from './context.ts';
import { enemyName, isTargetable, needsTarget } from './fighters.ts';
import { holds } from './measures.ts';

interface Playable {
  readonly name: string;
  readonly effects: readonly Effect[];
}

const LOCKS: Readonly<Partial<Record<CardType, FlagModifier>>> = {
  ATTACK: 'locksAttacks',
  SKILL: 'locksSkills',
  POWER: 'locksPowers',
};

export function checkBattleAction(board: BattleContext, action: Action): Rejection | null {
  const { battle, content, run } = board;
  if (battle.choice) {
    if (action.type !== 'pickCard') return reject('not-now', `First choose a card to ${battle.choice.verb}.`);
    return choosableCards(board, battle.choice.verb).some(({ uid }) => uid === action.card) ? null : NO_SUCH_CHOICE;
  }
  switch (action.type) {
    case 'playCard': {
      const card = battle.hand.find(({ uid }) => uid === action.card);
      if (!card) return reject('card-not-in-hand', 'That card is not in your hand.');
      const def = cardDef(content, card);
      if (def.unplayable) return reject('unplayable', `${def.name} cannot be played.`);
      const lock = LOCKS[def.type];
      if (lock && hasFlag(board, battle.player, lock)) {
        return reject('unplayable', `You cannot play ${def.type.toLowerCase()}s this turn.`);
      }
      if (def.cost > battle.energy) {
        return reject('not-enough-energy', `${def.name} costs ${def.cost} energy, and you have ${battle.energy}.`);
      }
      return checkTarget(board, def, action.target);
    }
    case 'usePotion': {
      const id = run.potions[action.slot];
      return id === undefined ? NO_SUCH_CHOICE : checkTarget(board, lookUp(content.potions, id), action.target);
    }
    case 'endTurn':
      return null;
    default:
      return NOT_NOW;
  }
}

function checkTarget(board: BattleContext, { name, effects }: Playable, target: number | undefined): Rejection | null {
  if (!needsTarget(effects)) return target === undefined ? null : reject('bad-target', `${name} takes no target.`);
  if (target === undefined) return reject('bad-target', `${name} needs a target.`);
  const enemy = board.battle.enemies.find(({ uid }) => uid === target);
  if (!enemy) return reject('bad-target', 'There is no such enemy.');
  const nameOf = (it: EnemyState): string => enemyName(board.content, it);
  if (!isTargetable(board, enemy)) {
    return worksInPart(board, effects, enemy)
      ? null
      : reject('bad-target', `${nameOf(enemy)} is hidden, and cannot be targeted.`);
  }
  const isGuard = (other: EnemyState): boolean => hasFlag(board, other, 'guards') && isTargetable(board, other);
  const guard = isGuard(enemy) ? undefined : board.battle.enemies.find(isGuard);
  return guard ? reject('bad-target', `${nameOf(guard)} stands in the way.`) : null;
}

/** With nobody to aim at, a card is still good for whatever it does besides. */
function worksInPart(board: BattleContext, effects: readonly Effect[], hidden: EnemyState): boolean {
  if (!board.run.rules.tuning.rulings?.partialPlays) return false;
  if (board.battle.enemies.some((enemy) => isTargetable(board, enemy))) return false;
  const cause: Cause = { source: PLAYER, target: hidden.uid, origin: { kind: 'rule', id: 'legality' }, depth: 0 };
  const needsFoe = (effect: Effect): boolean =>
    'target' in effect && effect.target !== 'self' && effect.target !== 'allies';
  return effects.some((effect) => !needsFoe(effect) && holds(board, cause, effect.if));
}

export function battleCandidates(board: BattleContext): Action[] {
  const { battle, content, run } = board;
  if (battle.choice)
    return choosableCards(board, battle.choice.verb).map(({ uid }) => ({ type: 'pickCard', card: uid }));
  const actions: Action[] = [];
  for (const card of battle.hand) {
    const { cost, effects } = cardDef(content, card);
    if (cost > battle.energy) continue;
    if (!needsTarget(effects)) actions.push({ type: 'playCard', card: card.uid });
    else for (const { uid } of battle.enemies) actions.push({ type: 'playCard', card: card.uid, target: uid });
  }
  run.potions.forEach((id, slot) => {
    if (!needsTarget(lookUp(content.potions, id).effects)) actions.push({ type: 'usePotion', slot });
    else for (const { uid } of battle.enemies) actions.push({ type: 'usePotion', slot, target: uid });
  });
  actions.push({ type: 'endTurn' });
  return actions;
}
