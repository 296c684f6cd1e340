import { cardDef } from '../content/content.ts';
import { bonusOf } from '../run/modifiers.ts';
import { PLAYER } from '../state/events.ts';
import { type BattleDraft, emit, enqueue } from './context.ts';
import { BLADE } from './damage.ts';
import { drawCards, exhaustCard } from './piles.ts';
import { queueDroidTicks } from './squad.ts';
import { fireForAll } from './triggers.ts';
import { beginTurn, finishTurn } from './turns.ts';

export function startPlayerTurn(fight: BattleDraft): void {
  const { battle, run } = fight;
  const { energy, openings } = run.rules.tuning;
  const earned = battle.wrongFootedOn === battle.turn - 1 ? (openings?.energy ?? 0) : 0;
  battle.energy = Math.max(0, battle.energy + energy + earned + bonusOf(fight, battle.player, 'energy'));
  battle.bladesThisTurn = 0;
  emit(fight, { type: 'turnStarted', turn: battle.turn, energy: battle.energy });
  beginTurn(fight, battle.player);
  // Heard now rather than when the intent was chosen, so that any Block it brings lasts the turn.
  for (const enemy of battle.enemies) {
    if (enemy.intent?.reason) fireForAll(fight, 'tellNoticed', { other: enemy.uid });
  }
}

export function drawHand(fight: BattleDraft): void {
  const { battle, content, run } = fight;
  const openers = battle.turn === 1 ? battle.draw.filter((card) => cardDef(content, card).opener).length : 0;
  drawCards(fight, Math.max(openers, run.rules.tuning.draw + bonusOf(fight, battle.player, 'draw')), false);
}

/** Runs once the card's effects are done, so a card never counts itself among those already played. */
export function finishCard(fight: BattleDraft): void {
  const { battle } = fight;
  if (!battle.inPlay) return;
  const { card, defended, firstNewUid } = battle.inPlay;
  const def = cardDef(fight.content, card);
  battle.inPlay = null;
  if (def.tags.includes(BLADE)) battle.bladesThisTurn++;
  emit(fight, { type: 'cardResolved', card, defended });
  if (def.exhaust) exhaustCard(fight, card);
  else if (def.type === 'POWER') battle.powers = [...battle.powers, card];
  else battle.discard.push(card);
  queueDroidTicks(fight, firstNewUid);
}

export function endPlayerTurn(fight: BattleDraft): void {
  const { battle } = fight;
  finishTurn(fight, battle.player);
  battle.energy = 0;
  for (const card of battle.hand) {
    const { whileHeld } = cardDef(fight.content, card);
    if (whileHeld)
      enqueue(fight, whileHeld, { source: PLAYER, target: null, origin: { kind: 'heldCard', id: card.id }, depth: 0 });
  }
}

export function discardHand(fight: BattleDraft): void {
  const { battle } = fight;
  const held = battle.hand;
  battle.hand = [];
  for (const card of held) {
    const { fleeting, retain } = cardDef(fight.content, card);
    if (fleeting) exhaustCard(fight, card);
    else battle[retain ? 'hand' : 'discard'].push(card);
  }
}
