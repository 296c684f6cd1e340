import { cardDef } from '../content/content.ts';
import { trackPlay } from '../memory/tracker.ts';
import { bonusOf, hasFlag } from '../run/modifiers.ts';
import { endTurnCosts } from './card-changes.ts';
import { type BattleDraft, emit, emitSeen } from './context.ts';
import { addToCount, clearTurnCounts } from './counts.ts';
import { BLADE } from './damage.ts';
import { countTowardsActs } from './openings.ts';
import { drawCards, exhaustCard, exhaustsOncePlayed, placeCard } from './piles.ts';
import { queueDroidTicks } from './squad.ts';
import { answerLateStumbles } from './stumble.ts';
import { fireForAll, fireOwn } from './triggers.ts';
import { beginTurn, finishTurn } from './turns.ts';

export function startPlayerTurn(fight: BattleDraft): void {
  const { battle, run } = fight;
  const { energy, openings } = run.rules.tuning;
  const earned = battle.wrongFootedOn === battle.turn - 1 ? (openings?.energy ?? 0) : 0;
  battle.energy = Math.max(0, battle.energy + energy + earned + bonusOf(fight, battle.player, 'energy'));
  battle.bladesThisTurn = 0;
  clearTurnCounts(fight);
  emit(fight, { type: 'turnStarted', turn: battle.turn, energy: battle.energy });
  beginTurn(fight, battle.player);
  // Heard now rather than when the intent was chosen, so that any Block it brings lasts the turn.
  for (const enemy of battle.enemies) {
    if (enemy.intent?.reason) fireForAll(fight, 'tellNoticed', { other: enemy.uid });
  }
}

export function drawHand(fight: BattleDraft): void {
  const { battle, content, run } = fight;
  const openers = battle.turn === 1 ? battle.draw.filter((card) => cardDef(content, card).opener) : [];
  // They go on top only now, since a relic may have shuffled other cards in.
  if (openers.length > 0) battle.draw = [...battle.draw.filter((card) => !openers.includes(card)), ...openers];
  drawCards(fight, Math.max(openers.length, run.rules.tuning.draw + bonusOf(fight, battle.player, 'draw')), false);
  answerLateStumbles(fight);
}

/** Runs once the card's effects are done, so a card never counts itself among those already played. */
export function finishCard(fight: BattleDraft): void {
  const { battle } = fight;
  if (!battle.inPlay) return;
  const { card, defended, firstNewUid, recordedAs, recorded } = battle.inPlay;
  const def = cardDef(fight.content, card);
  if (def.tags.includes(BLADE)) battle.bladesThisTurn++;
  emitSeen(fight, { type: 'cardResolved', card, defended, recordedAs, recorded }, trackPlay);
  battle.inPlay = null;
  if (recorded !== undefined) addToCount(fight, 'uncounted', 1 - recorded);
  countTowardsActs(fight, recordedAs ?? def.type, defended);
  if (recordedAs && recordedAs !== def.type) {
    addToCount(fight, 'lies');
    fireForAll(fight, 'lieTold', { card: def });
  }
  if (exhaustsOncePlayed(fight, def)) exhaustCard(fight, card);
  else if (def.type === 'POWER') battle.powers = [...battle.powers, card];
  else if (def.stamp?.returns) placeCard(fight, card, 'hand');
  else battle.discard = [...battle.discard, card];
  queueDroidTicks(fight, firstNewUid);
}

export function endPlayerTurn(fight: BattleDraft): void {
  const { battle } = fight;
  finishTurn(fight, battle.player);
  if (!hasFlag(fight, battle.player, 'keepsEnergy')) battle.energy = 0;
  for (const card of battle.hand) fireOwn(fight, card, 'whileHeld');
}

export function discardHand(fight: BattleDraft): void {
  const { battle } = fight;
  endTurnCosts(fight);
  const held = battle.hand;
  const keepsAll = hasFlag(fight, battle.player, 'keepsHand');
  battle.hand = [];
  for (const card of held) {
    const { fleeting, retain } = cardDef(fight.content, card);
    if (fleeting) exhaustCard(fight, card);
    else if (retain || keepsAll) {
      battle.hand = [...battle.hand, card];
      fireOwn(fight, card, 'whenRetained');
    } else battle.discard = [...battle.discard, card];
  }
}
