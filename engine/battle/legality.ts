import { cardDef, lookUp } from '../content/content.ts';
import { type Effect, isOwnSide } from '../content/schemas/effects.ts';
import type { CardType } from '../content/schemas/primitives.ts';
import { type FlagModifier, hasFlag } from '../run/modifiers.ts';
import { type Action, NO_SUCH_CHOICE, NOT_NOW, type Rejection, reject } from '../state/actions.ts';
import type { Cause, PendingChoice } from '../state/battle.ts';
import { PLAYER } from '../state/events.ts';
import type { EnemyState } from '../state/fighters.ts';
import { answersTo } from './choices.ts';
import type { BattleContext } from './context.ts';
import { cardCause, checkCost, costOf } from './costs.ts';
import { enemyName, isTargetable, needsTarget } from './fighters.ts';
import { holds } from './measures.ts';

interface Playable {
  readonly name: string;
  readonly effects: readonly Effect[];
}

function lockOn(type: CardType): FlagModifier | undefined {
  if (type === 'ATTACK') return 'locksAttacks';
  if (type === 'SKILL') return 'locksSkills';
  return type === 'POWER' ? 'locksPowers' : undefined;
}

export function checkBattleAction(board: BattleContext, action: Action): Rejection | null {
  const { battle, content, run } = board;
  if (battle.choice) return checkAnswer(board, battle.choice, action);
  switch (action.type) {
    case 'playCard': {
      const card = battle.hand.find(({ uid }) => uid === action.card);
      if (!card) return reject('card-not-in-hand', 'That card is not in your hand.');
      const def = cardDef(content, card);
      if (def.unplayable) return reject('unplayable', `${def.name} cannot be played.`);
      if (hasFlag(board, battle.player, 'locksCards')) return reject('unplayable', 'You cannot play cards this turn.');
      const lock = lockOn(def.type);
      if (lock && hasFlag(board, battle.player, lock)) {
        return reject('unplayable', `You cannot play ${def.type.toLowerCase()}s this turn.`);
      }
      const obstacle = checkCost(board, card, def) ?? checkTarget(board, def, action.target);
      if (obstacle || !def.playIf || holds(board, cardCause(card, action.target), def.playIf)) return obstacle;
      return reject('unplayable', `The condition for playing ${def.name} is not met.`);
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

/** The others, such as "stack", are names for packs and mean nothing to a player. */
const PLAIN_VERBS = ['discard', 'exhaust', 'upgrade', 'copy'];

function checkAnswer(board: BattleContext, choice: PendingChoice, action: Action): Rejection | null {
  const answers = answersTo(board, choice).filter(({ type }) => type === action.type);
  if (answers.length === 0) {
    const verb = PLAIN_VERBS.find((it) => it === choice.verb);
    return reject('not-now', verb ? `First choose a card to ${verb}.` : 'First make your choice.');
  }
  const keyOf = (it: Action): number => (it.type === 'pickCard' ? it.card : it.type === 'choose' ? it.index : 0);
  return answers.some((it) => keyOf(it) === keyOf(action)) ? null : NO_SUCH_CHOICE;
}

function checkTarget(board: BattleContext, { name, effects }: Playable, target: number | undefined): Rejection | null {
  if (!needsTarget(effects)) return target === undefined ? null : reject('bad-target', `${name} takes no target.`);
  if (target === undefined) return reject('bad-target', `${name} needs a target.`);
  const enemy = board.battle.enemies.find(({ uid }) => uid === target);
  if (!enemy) return reject('bad-target', 'There is no such enemy.');
  if (!isTargetable(board, enemy)) {
    return worksInPart(board, effects, enemy)
      ? null
      : reject('bad-target', `${enemyName(board.content, enemy)} is hidden, and cannot be targeted.`);
  }
  if (isGuard(board, enemy)) return null;
  for (const other of board.battle.enemies) {
    if (isGuard(board, other)) return reject('bad-target', `${enemyName(board.content, other)} stands in the way.`);
  }
  return null;
}

const isGuard = (board: BattleContext, enemy: EnemyState): boolean =>
  hasFlag(board, enemy, 'guards') && isTargetable(board, enemy);

/** With nobody to aim at, a card is still good for whatever it does besides. */
function worksInPart(board: BattleContext, effects: readonly Effect[], hidden: EnemyState): boolean {
  if (board.battle.enemies.some((enemy) => isTargetable(board, enemy))) return false;
  const cause: Cause = { source: PLAYER, target: hidden.uid, origin: { kind: 'rule', id: 'legality' }, depth: 0 };
  const needsFoe = (effect: Effect): boolean => 'target' in effect && !isOwnSide(effect.target);
  const works = (effect: Effect): boolean => {
    const isMet = holds(board, cause, effect.if);
    if (effect.type === 'IF') return (isMet ? effect.effects : (effect.else ?? [])).some(works);
    return isMet && (effect.type === 'ONE_OF' ? effect.options.flat().some(works) : !needsFoe(effect));
  };
  return effects.some(works);
}

export function battleCandidates(board: BattleContext): Action[] {
  const { battle, content, run } = board;
  if (battle.choice) return answersTo(board, battle.choice);
  const actions: Action[] = [];
  for (const card of battle.hand) {
    const def = cardDef(content, card);
    const { effects } = def;
    if (costOf(board, card, def) > battle.energy) continue;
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
