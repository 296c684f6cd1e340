import { roundDown } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import { type Tracker, trackGain, trackHarm } from '../memory/tracker.ts';
import { factorOf, hasFlag } from '../run/modifiers.ts';
import type { Cause, Origin } from '../state/battle.ts';
import type { Fighter } from '../state/drafts.ts';
import { type EventOf, PLAYER } from '../state/events.ts';
import { type BattleDraft, emit, emitSeen } from './context.ts';
import { damageOf, isAttack } from './damage.ts';
import { enemyName, findFighter, isEnemy } from './fighters.ts';
import { killEnemy } from './line.ts';
import { countTowardsOpenings } from './openings.ts';
import { holdsAt } from './stage-hold.ts';
import { fire } from './triggers.ts';
import { noteWound } from './wounds.ts';

const leastHpOf = ({ content, run, battle }: BattleDraft, fighter: Fighter): number =>
  isEnemy(fighter) ? holdsAt(content, fighter) : run.rules.tuning.spared && fighter === battle.player ? 1 : 0;

const isHolding = (fight: BattleDraft, fighter: Fighter): boolean =>
  isEnemy(fighter) && fighter.hp > 0 && fighter.hp === leastHpOf(fight, fighter);

export function hit(fight: BattleDraft, cause: Cause, target: Fighter, base: number, isPiercing: boolean): void {
  const amount = damageOf(fight, cause, base, target);
  const pierce = isPiercing || (cause.origin.kind === 'card' && hasFlag(fight, fight.battle.player, 'pierces'));
  const offBlock = pierce ? 0 : Math.min(target.block, amount);
  const offArmour = pierce ? 0 : Math.min(target.armour, amount - offBlock);
  const unstopped = amount - offBlock - offArmour;
  const hpLost = Math.min(target.hp - leastHpOf(fight, target), unstopped);
  target.block -= offBlock;
  target.armour -= offArmour;
  target.hp -= hpLost;
  const { source, origin } = cause;
  const { uid, hp, block, armour } = target;
  emitSeen(fight, { type: 'damaged', source, target: uid, origin, amount, hpLost, hp, block, armour }, trackHarm);

  const attacker = findFighter(fight, source);
  if (attacker && attacker !== target && isAttack(origin)) {
    fire(fight, 'attacked', target, { other: source, amount });
    if (hpLost > 0) fire(fight, 'hitLanded', attacker, { other: uid, amount: hpLost });
    else if (amount > 0 && unstopped === 0) fire(fight, 'hitStopped', target, { other: source, amount });
  }
  countTowardsOpenings(fight, cause, target, amount, hpLost);
  afterHpLoss(fight, cause, target, hpLost);
}

export function loseHp(fight: BattleDraft, cause: Cause, target: Fighter, amount: number): void {
  if (amount <= 0 || target.hp === 0) return;
  const hpLost = Math.min(target.hp - leastHpOf(fight, target), amount);
  target.hp -= hpLost;
  const { source, origin } = cause;
  if (hpLost > 0)
    emitSeen(fight, { type: 'hpLost', source, target: target.uid, origin, hpLost, hp: target.hp }, trackHarm);
  countTowardsOpenings(fight, cause, target, amount, hpLost);
  afterHpLoss(fight, cause, target, hpLost);
}

function afterHpLoss(fight: BattleDraft, cause: Cause, target: Fighter, hpLost: number): void {
  if (hpLost === 0) return;
  if (target.uid === PLAYER) fight.battle.lastHurtBy = culprit(fight, cause);
  if (isEnemy(target) && target.rival) noteWound(fight, target, cause, hpLost);
  if (isHolding(fight, target)) emit(fight, { type: 'stageHeld', enemy: target.uid, hp: target.hp });
  if (target.hp > 0) fire(fight, 'hpLost', target, { other: cause.source, amount: hpLost });
  else if (isEnemy(target)) killEnemy(fight, target);
  else noteDeathblow(fight, cause);
}

/** For a death by Poison or a curse, the sturdiest enemy there takes the credit. */
function noteDeathblow(fight: BattleDraft, { source, origin }: Cause): void {
  const { battle, content } = fight;
  const dealer = findFighter(fight, source);
  const enemy = isEnemy(dealer) ? dealer : [...battle.enemies, ...battle.fallen].sort((a, b) => b.maxHp - a.maxHp)[0];
  if (!enemy) return;
  const move = origin.kind === 'move' ? enemy.previousIntent : null;
  const name = move?.name ?? originName(content, origin);
  battle.deathblow = { enemy: enemy.id, name, isMove: move !== null, tell: move?.reason?.tell };
}

function culprit(fight: BattleDraft, { source, origin }: Cause): string {
  const { content } = fight;
  const fighter = findFighter(fight, source);
  if (isEnemy(fighter)) return enemyName(content, fighter);
  return originName(content, origin);
}

export function originName(content: Content, { kind, id }: Origin): string {
  if (kind === 'status') return lookUp(content.statuses, id).name;
  if (kind === 'relic') return lookUp(content.relics, id).name;
  if (kind === 'potion') return lookUp(content.potions, id).name;
  if (kind === 'droid') return lookUp(content.droids, id).name;
  return kind === 'card' || kind === 'heldCard' ? lookUp(content.cards, id).name : 'The enemy';
}

export function heal(fight: BattleDraft, target: Fighter, base: number): void {
  restore(fight, target, roundDown(base * factorOf(fight, target, 'healing')), trackGain);
}

/** Gives back HP that was just lost. That is no healing, so nothing scales it and the enemies do not count it. */
export function refund(fight: BattleDraft, target: Fighter, amount: number): void {
  restore(fight, target, amount, () => null);
}

function restore(fight: BattleDraft, target: Fighter, wanted: number, track: Tracker<EventOf<'healed'>>): void {
  const amount = Math.min(target.maxHp - target.hp, wanted);
  // A boss that holds could otherwise put off its next stage for ever.
  if (amount <= 0 || isHolding(fight, target)) return;
  target.hp += amount;
  emitSeen(fight, { type: 'healed', target: target.uid, amount, hp: target.hp }, track);
}

export function changeDefence(fight: BattleDraft, target: Fighter, defence: 'block' | 'armour', change: number): void {
  const amount = Math.min(change, MAX_NUMBER - (defence === 'block' ? target.block : target.armour));
  if (amount === 0) return;
  if (defence === 'block') target.block += amount;
  else target.armour += amount;
  const { uid, block, armour } = target;
  emitSeen(fight, { type: 'defenceChanged', target: uid, defence, amount, block, armour }, trackGain);
  if (defence === 'block' && amount > 0) fire(fight, 'blockGained', target, { amount });
}
