import { cardDef, lookUp } from '../content/content.ts';
import { withTurn } from '../memory/habits.ts';
import type { Action, ActionOf } from '../state/actions.ts';
import type { Cause, Phase } from '../state/battle.ts';
import { PLAYER } from '../state/events.ts';
import { applyChoice, askToChoose, choosableCards, countPick, forgetPicks } from './choices.ts';
import { type BattleDraft, changePhase, emit, enqueue } from './context.ts';
import { advance, enterPhase, queueFirst, queueSteps } from './machine.ts';
import { judgeChanges } from './openings.ts';
import { removeFrom } from './piles.ts';
import { fireForAll } from './triggers.ts';

/** Enough for any real battle. It keeps an endless combo from growing the save. */
const PLAYS_KEPT = 300;

export function playerCause(kind: 'card' | 'potion', id: string, target: number | undefined): Cause {
  return { source: PLAYER, target: target ?? null, origin: { kind, id }, depth: 0 };
}

/** Takes an action that `checkBattleAction` has passed. */
export function applyBattleAction(fight: BattleDraft, action: Action, pauseAt?: Phase): void {
  if (action.type === 'pickCard') countPick(fight);
  else forgetPicks(fight);
  if (action.type === 'playCard') playCard(fight, action);
  else if (action.type === 'usePotion') drinkPotion(fight, action);
  else if (action.type === 'pickCard') pickCard(fight, action);
  else endTurn(fight);
  advance(fight, pauseAt);
}

function playCard(fight: BattleDraft, action: ActionOf<'playCard'>): void {
  const { battle } = fight;
  const card = battle.hand.find(({ uid }) => uid === action.card);
  if (!card) return;
  const def = cardDef(fight.content, card);
  removeFrom(battle.hand, card);
  battle.energy -= def.cost;
  battle.played = [...(battle.played ?? []).slice(-PLAYS_KEPT), card];
  battle.inPlay = { card, defended: false, firstNewUid: battle.nextUid };
  changePhase(fight, 'CARD_RESOLVING');
  emit(fight, { type: 'cardPlayed', card, cardType: def.type, energy: battle.energy });
  enqueue(fight, def.effects, playerCause('card', card.id, action.target));
  // Heard before the card's effects have run, so that a power does not set itself off.
  fireForAll(fight, 'cardPlayed', { card: def, other: action.target });
  queueSteps(fight);
}

function drinkPotion(fight: BattleDraft, { slot, target }: ActionOf<'usePotion'>): void {
  const { run } = fight;
  const { id, effects } = lookUp(fight.content.potions, run.potions[slot] ?? '');
  run.potions = run.potions.toSpliced(slot, 1);
  emit(fight, { type: 'potionUsed', id });
  enqueue(fight, effects, playerCause('potion', id, target));
  fireForAll(fight, 'potionUsed', { other: target });
}

function pickCard(fight: BattleDraft, action: ActionOf<'pickCard'>): void {
  const { choice } = fight.battle;
  const card = choice && choosableCards(fight, choice.verb).find(({ uid }) => uid === action.card);
  if (!card) return;
  fight.depth = choice.depth;
  emit(fight, { type: 'cardPicked', card, verb: choice.verb });
  queueFirst(fight, () => applyChoice(fight, choice.verb, card));
  askToChoose(fight, choice.verb, choice.remaining - 1);
}

function endTurn(fight: BattleDraft): void {
  const { player, energy } = fight.battle;
  emit(fight, {
    type: 'turnEnded',
    energyUnused: energy,
    atLowHp: player.hp <= player.maxHp * fight.run.rules.tuning.lowHp,
  });
  const { battle, run, tells } = fight;
  if (run.rules.tuning.file) battle.leanings = withTurn(tells, battle.leanings, battle.memory, true);
  enterPhase(fight, 'PLAYER_END');
  queueFirst(fight, () => judgeChanges(fight));
}
