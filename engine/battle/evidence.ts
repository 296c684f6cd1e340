// The player's best turn: how it is recorded, and how an enemy plays it back.
import { intend } from '../ai/intent.ts';
import { sumBy } from '../common/helpers.ts';
import { cardDef } from '../content/content.ts';
import { allEffectsIn } from '../content/effect-groups.ts';
import type { Effect, EffectOf } from '../content/schemas/effects.ts';
import { FACT } from '../memory/memory.ts';
import type { BestTurn, Evidence } from '../state/court.ts';
import type { Enemy } from '../state/drafts.ts';
import type { Intent } from '../state/fighters.ts';
import type { Card } from '../state/primitives.ts';
import { cardsAsMove } from './card-moves.ts';
import { type BattleContext, type BattleDraft, emit } from './context.ts';

const MOST_EXHIBITS = 5;
/** The most Block, or Armour, that playing them gives. */
const MOST_DEFENCE = 12;

/** It goes by what the enemies recorded, so a card that they never saw is not in it. */
export function noteTurn({ battle, counting }: BattleDraft): void {
  const { played = [], playedBefore = 0, memory } = battle;
  if (played.length <= playedBefore) return;
  battle.playedBefore = played.length;
  const damage = sumBy(counting.byFact[FACT.hit] ?? [], ({ sums, slot }) => (sums ? (memory.turn[slot] ?? 0) : 0));
  if (damage > (battle.bestTurn?.damage ?? 0)) battle.bestTurn = { damage, cards: played.slice(playedBefore) };
}

/** A few of a turn's cards, those that deal damage first. */
function abridged({ content }: BattleContext, { damage, cards }: BestTurn): BestTurn {
  const hits = (card: Card): boolean => allEffectsIn(cardDef(content, card).effects).some((it) => it.type === 'DAMAGE');
  return { damage, cards: cards.toSorted((a, b) => Number(hits(b)) - Number(hits(a))).slice(0, MOST_EXHIBITS) };
}

/** Once a battle is won. */
export function keepBestTurn(fight: BattleDraft): void {
  const { battle, run } = fight;
  noteTurn(fight);
  const { bestTurn } = battle;
  if (bestTurn && bestTurn.damage > (run.bestTurn?.damage ?? 0)) run.bestTurn = abridged(fight, bestTurn);
}

export const playsEvidence = (effect: Effect): boolean => effect.type === 'EVIDENCE' && effect.does === 'play';

/** One hit for each card, and whatever else an enemy can do with them. */
function playback({ content }: BattleContext, { cards, hit }: Evidence): Effect[] {
  if (cards.length === 0) return [];
  const defs = cards.map((card) => cardDef(content, card));
  const besides = cardsAsMove(content, '', '', defs).effects.flatMap((effect): Effect[] => {
    if (effect.type !== 'BLOCK' && effect.type !== 'ARMOUR') return effect.type === 'DAMAGE' ? [] : [effect];
    return [{ ...effect, value: Math.min(Number(effect.value), MOST_DEFENCE) }];
  });
  return [{ type: 'DAMAGE', value: hit, hits: cards.length, target: 'target' }, ...besides];
}

/** The evidence takes the place of all that comes before it in the move. With none entered, the move is as written. */
export function withEvidence(board: BattleContext, enemy: Enemy, intent: Intent): Intent {
  const { move, name, effects, reason } = intent;
  const place = effects.findIndex(playsEvidence);
  if (place < 0 || !enemy.evidence) return intent;
  const played = playback(board, enemy.evidence);
  const made = intend({ id: move, name, effects: [...played, ...effects.slice(place)] });
  const usualEffects = reason?.usualEffects && reason.usualEffects + played.length - place;
  return {
    ...made,
    ...(made.type === 'ATTACK' && intent.type === 'ATTACK' && { multiplier: intent.multiplier }),
    ...(reason && { reason: { ...reason, usualEffects } }),
  };
}

/** A practice fight has no run behind it, so its own best turn serves. */
function enter(fight: BattleDraft, enemy: Enemy, max: number): void {
  const best = fight.run.bestTurn ?? fight.battle.bestTurn;
  if (!best) return;
  const { cards, damage } = abridged(fight, best);
  enemy.evidence = { cards, hit: Math.max(1, Math.floor(Math.min(damage, max) / cards.length)) };
  emit(fight, { type: 'evidenceEntered', enemy: enemy.uid, cards });
}

function strike(fight: BattleDraft, enemy: Enemy): void {
  const { evidence, intent } = enemy;
  const place = evidence?.cards.findIndex(({ id }) => id === fight.battle.inPlay?.card.id) ?? -1;
  if (!evidence || place < 0) return;
  enemy.evidence = { ...evidence, cards: evidence.cards.toSpliced(place, 1) };
  enemy.intent = intent && withEvidence(fight, enemy, intent);
  emit(fight, { type: 'evidenceStruck', enemy: enemy.uid, cards: evidence.cards.slice(place, place + 1) });
}

export function handleEvidence(fight: BattleDraft, uid: number, { does, max }: EffectOf<'EVIDENCE'>): void {
  const enemy = fight.battle.enemies.find((it) => it.uid === uid);
  if (!enemy) return;
  if (does === 'enter') enter(fight, enemy, max);
  else if (does === 'strike') strike(fight, enemy);
  // What is played became the move's effects as the intent was chosen, so all that is left is to put it away.
  else enemy.evidence = undefined;
}
