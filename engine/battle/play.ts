import { cardDef, lookUp } from '../content/content.ts';
import { withTurn } from '../memory/habits.ts';
import { trackOccasion, trackTurnEnd } from '../memory/tracker.ts';
import { factorOf, hasFlag } from '../run/modifiers.ts';
import type { Action, ActionOf } from '../state/actions.ts';
import type { Cause, PendingChoice, Phase } from '../state/battle.ts';
import { PLAYER } from '../state/events.ts';
import { answer, forgetPicks } from './choices.ts';
import { type BattleDraft, changePhase, emit, emitSeen, enqueue } from './context.ts';
import { payFor } from './costs.ts';
import { noteTurn } from './evidence.ts';
import { advance, queueFirst, queueJobs } from './machine.ts';
import { judgeChanges } from './openings.ts';
import { ON_END_TURN, ON_PLAY } from './phases.ts';
import { exhaustsOncePlayed } from './piles.ts';
import { fireForAll } from './triggers.ts';

/** Enough for any real battle. It keeps an endless combo from growing the save. */
const PLAYS_KEPT = 300;

/** Statuses that multiply the record could otherwise do so without end. */
const MOST_RECORDS = 9;

/** Takes an action that `checkBattleAction` has passed. */
export function applyBattleAction(fight: BattleDraft, action: Action, pauseAt?: Phase): void {
  const { choice } = fight.battle;
  if (choice) answerFirst(fight, choice, action);
  else {
    forgetPicks(fight);
    if (action.type === 'playCard') playCard(fight, action);
    else if (action.type === 'usePotion') drinkPotion(fight, action);
    else endTurn(fight);
  }
  advance(fight, pauseAt);
}

function answerFirst(fight: BattleDraft, choice: PendingChoice, action: Action): void {
  queueFirst(fight, () => answer(fight, choice, action));
}

function playCard(fight: BattleDraft, action: ActionOf<'playCard'>): void {
  const { battle } = fight;
  const card = battle.hand.find(({ uid }) => uid === action.card);
  if (!card) return;
  const def = cardDef(fight.content, card);
  const { energy } = battle;
  const cause = payFor(fight, card, def, action.target);
  battle.hand = battle.hand.filter((other) => other !== card);
  const { played = [] } = battle;
  const isHidden = hasFlag(fight, battle.player, 'hidesExhaust') && exhaustsOncePlayed(fight, def);
  const times = isHidden ? 0 : (def.stamp?.recorded ?? 1) * factorOf(fight, battle.player, 'recorded');
  const recorded = times === 1 ? undefined : Math.min(times, MOST_RECORDS);
  if (recorded !== 0) battle.played = [...(played.length > PLAYS_KEPT ? played.slice(1) : played), card];
  battle.inPlay = { card, defended: false, firstNewUid: battle.nextUid, cause, recordedAs: def.recordedAs, recorded };
  changePhase(fight, ON_PLAY);
  emit(fight, { type: 'cardPlayed', card, cardType: def.type, energy: battle.energy });
  enqueue(fight, def.effects, cause);
  // Heard before the card's effects have run, so that a power does not set itself off.
  fireForAll(fight, 'cardPlayed', { card: def, other: action.target, amount: energy - battle.energy });
  queueJobs(fight, ON_PLAY.jobs);
}

function drinkPotion(fight: BattleDraft, { slot, target }: ActionOf<'usePotion'>): void {
  const { run } = fight;
  const { id, effects } = lookUp(fight.content.potions, run.potions[slot] ?? '');
  run.potions = run.potions.toSpliced(slot, 1);
  emitSeen(fight, { type: 'potionUsed', id }, trackOccasion);
  const cause: Cause = { source: PLAYER, target: target ?? null, origin: { kind: 'potion', id }, depth: 0 };
  enqueue(fight, effects, cause);
  if (hasFlag(fight, fight.battle.player, 'doublesPotions')) enqueue(fight, effects, cause);
  fireForAll(fight, 'potionUsed', { other: target });
}

function endTurn(fight: BattleDraft): void {
  const { player, energy } = fight.battle;
  const atLowHp = player.hp <= player.maxHp * fight.run.rules.tuning.lowHp;
  emitSeen(fight, { type: 'turnEnded', energyUnused: energy, atLowHp }, trackTurnEnd);
  const { battle, run, tells } = fight;
  if (run.rules.tuning.file) battle.leanings = withTurn(tells, battle.leanings ?? [], battle.memory, true);
  noteTurn(fight);
  changePhase(fight, ON_END_TURN);
  queueJobs(fight, ON_END_TURN.jobs);
  if (battle.enemies.some(({ opening }) => opening)) queueFirst(fight, () => judgeChanges(fight));
}
