import { cardDef, lookUp } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import { type Action, NO_SUCH_CHOICE, NOT_NOW, type Rejection, reject } from '../state/actions.ts';
import { choosableCards } from './choices.ts';
import type { BattleContext } from './context.ts';
import { isTargetable, needsTarget } from './fighters.ts';

interface Playable {
  readonly name: string;
  readonly effects: readonly Effect[];
}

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
  if (isTargetable(board, enemy)) return null;
  return reject('bad-target', `${lookUp(board.content.enemies, enemy.id).name} is hidden, and cannot be targeted.`);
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
