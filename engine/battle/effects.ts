import { cardDef } from '../content/content.ts';
import type { Effect, EffectOf } from '../content/schemas/effects.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import { leadingHabit } from '../memory/habits.ts';
import { changeGold, changeMaxHp } from '../run/belongings.ts';
import { sentenceFor } from '../run/court.ts';
import { changeMarks, markedHabits } from '../run/file.ts';
import { perkOf } from '../run/perks.ts';
import type { Cause } from '../state/battle.ts';
import type { Fighter } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import { cardsMeantBy, changeCard } from './card-changes.ts';
import { addCards, ask, chooseCards, lookAhead } from './choices.ts';
import { dare } from './commit.ts';
import { type BattleContext, type BattleDraft, emit, enqueue, tellsIn } from './context.ts';
import { blockOf, damageOf } from './damage.ts';
import { affectDroids } from './droid-effects.ts';
import { handleEvidence } from './evidence.ts';
import { findFighter, isEnemy, resolveTargets } from './fighters.ts';
import { blowCover, coverIn } from './file.ts';
import { gossip } from './gossip.ts';
import { changeDefence, heal, hit, loseHp, refund } from './health.ts';
import { flee, pullToFront, retreat, summon, teleport } from './line.ts';
import { amountOf, holds } from './measures.ts';
import { setMeters } from './meters.ts';
import { giveOpening, giveStatus, wrongFoot } from './openings.ts';
import { isPlayersTurn } from './phases.ts';
import { drawCards } from './piles.ts';
import { changeDroidHp, deployDroid, sweepDroids } from './squad.ts';
import { cleanse } from './statuses.ts';
import { callOff, mimicNow, split } from './tactics.ts';
import { mostPlayed, pocketCards, stealGold } from './theft.ts';
import { isNoLongerHeld } from './triggers.ts';
import { callWitness } from './witnesses.ts';

/** The most hits that one effect deals, and the most cards that it adds. */
export const MAX_REPEATS = 30;

export function hitsOf(board: BattleContext, cause: Cause, effect: EffectOf<'DAMAGE'>): number {
  return Math.max(0, Math.min(amountOf(board, cause, effect.hits), MAX_REPEATS));
}

export function runEffect(fight: BattleDraft, effect: Effect, cause: Cause): void {
  // Whoever dies in the middle of a move or a card does not finish it.
  const { kind } = cause.origin;
  if ((kind === 'move' || kind === 'card') && !findFighter(fight, cause.source)?.hp) return;
  if (isNoLongerHeld(fight, cause)) return;
  if (effect.type === 'IF') {
    enqueue(fight, holds(fight, cause, effect.if) ? effect.effects : (effect.else ?? []), cause);
    return;
  }
  if (!holds(fight, cause, effect.if)) return;
  if (effect.type === 'DAMAGE') dealDamage(fight, effect, cause);
  else if ('target' in effect) {
    for (const target of resolveTargets(fight, cause, effect.target)) affectFighter(fight, effect, cause, target);
  } else affectBattle(fight, effect, cause);
}

function dealDamage(fight: BattleDraft, effect: EffectOf<'DAMAGE'>, cause: Cause): void {
  const hits = hitsOf(fight, cause, effect);
  const waiting = fight.battle.queue.length;
  for (let count = 0; count < hits; count++) {
    // What the last hit set off goes first, and the rest of the attack waits behind it.
    if (fight.battle.queue.length > waiting) {
      enqueue(fight, [{ ...effect, hits: hits - count, if: undefined }], cause);
      return;
    }
    for (const target of resolveTargets(fight, cause, effect.target)) {
      if (target.hp === 0) continue;
      hit(fight, cause, target, amountOf(fight, aimedAt(cause, target), effect.value), effect.pierce === true);
    }
    if (effect.sweep) sweepDroids(fight, damageOf(fight, cause, amountOf(fight, cause, effect.value), undefined));
  }
}

/** An effect on several foes scales with each of them in turn. One on oneself keeps the chosen target. */
function aimedAt(cause: Cause, { uid }: Fighter): Cause {
  return uid === cause.target || uid === cause.source ? cause : { ...cause, target: uid };
}

const isPerTriggerAmount = ({ value }: EffectOf<'HEAL'>): boolean =>
  typeof value === 'object' && value.per === 'triggerAmount';

type FighterEffect = Exclude<Extract<Effect, { target: unknown }>, { type: 'DAMAGE' }>;

function affectFighter(fight: BattleDraft, effect: FighterEffect, cause: Cause, target: Fighter): void {
  const value = 'value' in effect ? amountOf(fight, aimedAt(cause, target), effect.value) : 0;
  const { battle } = fight;
  switch (effect.type) {
    case 'BLOCK':
      if (value > 0 && cause.origin.kind === 'card' && battle.inPlay)
        battle.inPlay = { ...battle.inPlay, defended: true };
      changeDefence(fight, target, 'block', blockOf(fight, cause, value));
      return;
    case 'ARMOUR':
      changeDefence(fight, target, 'armour', Math.max(-target.armour, value));
      return;
    case 'BREAK':
      changeDefence(fight, target, effect.defence, -target[effect.defence]);
      return;
    case 'HEAL':
      if (cause.answersLoss && isPerTriggerAmount(effect)) refund(fight, target, value);
      else heal(fight, target, value);
      return;
    case 'LOSE_HP':
      loseHp(fight, cause, target, value);
      return;
    case 'STATUS':
      giveStatus(fight, cause, target, effect.status, value);
      return;
    case 'CLEANSE':
      cleanse(fight, target, effect.status);
      return;
    case 'OPEN':
      if (isEnemy(target)) giveOpening(fight, target, value);
      return;
    case 'DARE':
      dare(fight, target);
      return;
    case 'WRONG_FOOT':
      if (isEnemy(target)) wrongFoot(fight, target);
      return;
    case 'CALL_OFF':
      callOff(fight, target);
      return;
    case 'PUSH':
      retreat(fight, target.uid);
      return;
    case 'PULL':
      pullToFront(fight, target);
      return;
    default:
      effect satisfies never;
  }
}

function affectBattle(
  fight: BattleDraft,
  effect: Exclude<Effect, { target: unknown } | { type: 'IF' }>,
  cause: Cause,
): void {
  const value = 'value' in effect ? amountOf(fight, cause, effect.value) : 0;
  switch (effect.type) {
    case 'DRAW':
      drawCards(fight, value, true);
      return;
    case 'ENERGY':
      changeEnergy(fight, value);
      return;
    case 'GOLD':
      changeGold(fight, value);
      return;
    case 'MAX_HP':
      changeMaxHpInBattle(fight, value);
      return;
    case 'ADD_CARD':
      addCards(fight, effect, cause, Math.min(value, MAX_REPEATS));
      return;
    case 'CHOOSE':
      chooseCards(fight, effect, cause);
      return;
    case 'LOOK':
      lookAhead(fight, value);
      return;
    case 'ONE_OF':
      ask(fight, { verb: 'option', remaining: 1, options: effect.options, cause });
      return;
    case 'COST':
    case 'GROW':
      if (effect.cards === 'chosen') {
        ask(fight, { verb: 'alter', remaining: 1, cardType: effect.cardType, tag: effect.tag, effect, cause });
      } else for (const uid of cardsMeantBy(fight, effect, cause)) changeCard(fight, effect, cause, uid);
      return;
    case 'METER':
      setMeters(fight, effect);
      return;
    case 'REPLAY':
      replay(fight, cause);
      return;
    case 'DISGUISE':
      if (fight.battle.inPlay) fight.battle.inPlay = { ...fight.battle.inPlay, recordedAs: effect.as };
      return;
    case 'DEPLOY':
      deployDroid(fight, effect.droid);
      return;
    case 'TICK_DROIDS':
    case 'SCRAP':
    case 'REFIT':
    case 'REBUILD':
    case 'CUE':
      affectDroids(fight, effect, cause, value);
      return;
    case 'REPAIR':
      for (const droid of fight.battle.droids) changeDroidHp(fight, droid, Math.max(0, value));
      return;
    case 'SUMMON':
      // A dying enemy may leave others behind, but nothing of the player's restarts a battle that is won.
      if (cause.source === PLAYER && fight.battle.enemies.length === 0) return;
      if (effect.witness) callWitness(fight, effect);
      else summon(fight, effect.enemy);
      return;
    case 'EVIDENCE':
      handleEvidence(fight, cause.source, effect);
      return;
    case 'SENTENCE': {
      const status = sentenceFor(fight, effect.sentence);
      emit(fight, { type: 'sentencePassed', enemy: cause.source, status });
      giveStatus(fight, cause, fight.battle.player, status, 1);
      return;
    }
    case 'TELEPORT':
      teleport(fight, cause.source);
      return;
    case 'MARK': {
      const tell =
        effect.tell ?? (effect.which === 'most' ? markedHabits(fight.run)[0] : leadingHabit(fight.tells, fight.battle));
      if (tell) changeMarks(fight, tell, value);
      // A threshold may go by what is Known.
      fight.tells = tellsIn(fight);
      return;
    }
    case 'BLOW_COVER':
      blowCover(fight);
      return;
    case 'PREPARE':
      prepareForLeadingHabit(fight, cause.source);
      return;
    case 'GOSSIP':
      gossip(fight, effect, cause.source);
      return;
    case 'RETREAT':
      retreat(fight, cause.source);
      return;
    case 'SPLIT':
      split(fight, cause);
      return;
    case 'FLEE':
      flee(fight, cause.source);
      return;
    case 'STEAL':
      stealGold(fight, cause.source, value);
      return;
    case 'POCKET':
      pocketCards(fight, cause.source, effect.card ?? mostPlayed(fight, cause.source, effect.over), value);
      return;
    case 'MIMIC':
      mimicNow(fight, effect, cause);
      return;
    default:
      effect satisfies never;
  }
}

/** It is still one play. A REPLAY among the card's own effects does nothing the second time round. */
function replay(fight: BattleDraft, asker: Cause): void {
  const { inPlay } = fight.battle;
  if (!inPlay?.cause || (asker.origin.kind === 'card' && asker.depth > 0)) return;
  emit(fight, { type: 'cardReplayed', card: inPlay.card });
  // A target that has already fallen is no target, or one kill would pay twice.
  const target = findFighter(fight, inPlay.cause.target)?.hp ? inPlay.cause.target : null;
  const cause = { ...inPlay.cause, target, depth: Math.max(1, asker.depth) };
  enqueue(fight, cardDef(fight.content, inPlay.card).effects, cause);
}

function changeMaxHpInBattle(fight: BattleDraft, change: number): void {
  const { run, battle } = fight;
  if (battle.player.hp === 0) return;
  Object.assign(run, { hp: battle.player.hp, maxHp: battle.player.maxHp });
  changeMaxHp(fight, change);
  Object.assign(battle.player, { hp: run.hp, maxHp: run.maxHp });
}

function prepareForLeadingHabit(fight: BattleDraft, uid: number): void {
  const { enemies, player } = fight.battle;
  const enemy = enemies.find((it) => it.uid === uid);
  const habit = coverIn(fight.run, fight.battle.tier) ?? markedHabits(fight.run)[0];
  if (!enemy || !habit) return;
  enemy.prepared = [...new Set([...(enemy.prepared ?? []), habit])];
  emit(fight, { type: 'enemyPrepared', enemy: uid, tell: habit });
  const perk = perkOf(fight.content, fight.run, habit);
  if (perk) cleanse(fight, player, perk.id);
}

/** Between turns energy may go below 0: the change is carried into the next turn. */
function changeEnergy(fight: BattleDraft, change: number): void {
  const { battle } = fight;
  const isOwnTurn = isPlayersTurn(battle.phase);
  const energy = Math.min(MAX_NUMBER, Math.max(isOwnTurn ? 0 : -MAX_NUMBER, battle.energy + change));
  if (energy !== battle.energy) emit(fight, { type: 'energyChanged', amount: energy - battle.energy, energy });
  battle.energy = energy;
}
