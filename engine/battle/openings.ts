import { intend } from '../ai/intent.ts';
import { clamp } from '../common/helpers.ts';
import { lookUp } from '../content/content.ts';
import type { CardType } from '../content/schemas/primitives.ts';
import type { Opening } from '../content/schemas/reactions.ts';
import type { Tuning } from '../content/schemas/world.ts';
import { isShowing, type Tells } from '../memory/tells.ts';
import { factorOf } from '../run/modifiers.ts';
import type { Cause } from '../state/battle.ts';
import type { Enemy, Fighter } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { Intent, LiveOpening, Reason } from '../state/fighters.ts';
import { actAfter, actOf, isLocked } from './acts.ts';
import { type BattleDraft, emit } from './context.ts';
import { addToCount } from './counts.ts';
import { findFighter, isEnemy, isTargetable, stacksOf } from './fighters.ts';
import { attackOf } from './measures.ts';
import { applyStatus } from './statuses.ts';
import { stumble } from './stumble.ts';

type Openings = NonNullable<Tuning['openings']>;

/** The damage that meets an opening of this value. */
export const damageAsked = ({ moreDamage = 0 }: Openings, value: number): number =>
  Math.max(1, Math.round((value * (100 + moreDamage)) / 100));

/** The damage that wrong-foots an enemy. Where its reaction names no figure, that goes by its HP. */
export function damageToMeet(openings: Openings, named: number | undefined, maxHp: number, factor = 1): number {
  const value = named ?? clamp(Math.round(maxHp * openings.damageShare), ...openings.damageRange);
  return Math.max(1, Math.ceil(damageAsked(openings, value) * factor));
}

/** The opening that a reaction names, or failing that one that fits. */
export function openingTypeOf(
  tells: Tells,
  intent: Intent,
  { tell, opening, usualEffects }: Reason,
  canBeHurt: boolean,
  canBeBlocked = true,
): Opening['type'] {
  const [first] = intent.effects;
  const { counters, outweighs } = lookUp(tells, tell);
  const isPossible = {
    block: canBeBlocked && first?.type === 'DAMAGE' && !first.pierce,
    change: outweighs !== undefined || counters.some(({ lifetime }) => lifetime !== 'battle'),
    damage: canBeHurt,
  };
  const isAboutTheBlow = intent.type === 'ATTACK' && (intent.multiplier > 1 || !usualEffects);
  const lastsOneTurn = counters.every(({ lifetime }) => lifetime === 'turn');
  const wishes: (Opening['type'] | false | undefined)[] = [
    opening?.type,
    isAboutTheBlow && 'block',
    lastsOneTurn && 'change',
    'damage',
    'block',
    'change',
  ];
  return wishes.find((it) => it && isPossible[it]) || 'damage';
}

const isExposed = (fight: BattleDraft, enemy: Enemy): boolean =>
  isTargetable(fight, enemy) && factorOf(fight, enemy, 'damageTaken') > 0;

/** An enemy that has heard from an informer is too sure of itself, once: its first plain move shows an opening too. */
export function overreach(fight: BattleDraft, enemy: Enemy): void {
  const { openings } = fight.run.rules.tuning;
  if (!openings || !enemy.sureOf || enemy.opening || !isExposed(fight, enemy)) return;
  const value = damageToMeet(openings, undefined, enemy.maxHp, factorOf(fight, fight.battle.player, 'openingDamage'));
  enemy.opening = {
    type: 'damage',
    tell: enemy.sureOf,
    value,
    progress: 0,
    isMet: false,
    ...actOf(fight, 'damage', enemy.sureOf),
  };
  enemy.sureOf = undefined;
}

/** One that was met makes way, so an enemy can be wrong-footed again and again in a turn. */
export function giveOpening(fight: BattleDraft, enemy: Enemy, damage: number): void {
  const { openings } = fight.run.rules.tuning;
  if (!openings || !enemy.intent || enemy.opening?.isMet === false || !isExposed(fight, enemy)) return;
  const value = damageToMeet(openings, damage, enemy.maxHp, factorOf(fight, fight.battle.player, 'openingDamage'));
  enemy.opening = { type: 'damage', value, progress: 0, isMet: false };
  emit(fight, { type: 'openingGiven', enemy: enemy.uid, value });
}

/** A reaction commits the enemy, so it shows an opening. */
export function openingOf(fight: BattleDraft, enemy: Enemy, intent: Intent): LiveOpening | undefined {
  const { run, tells } = fight;
  const { openings } = run.rules.tuning;
  if (!openings || !intent.reason) return undefined;
  const { tell, opening, usualEffects = 0, usualMultiplier } = intent.reason;
  const canBeHurt = isExposed(fight, enemy) && !isLocked(fight, { cardType: 'ATTACK' });
  const canBeBlocked = !openings.takesAnAct || (attackOf(fight, enemy) > 0 && !isLocked(fight, { gaveBlock: true }));
  const type = openingTypeOf(tells, intent, intent.reason, canBeHurt, canBeBlocked);
  const factor = factorOf(fight, fight.battle.player, 'openingDamage');
  const value = type === 'damage' ? damageToMeet(openings, opening?.value, enemy.maxHp, factor) : 0;
  // One that was meant to be foiled still is, where a shield or a burrow has made it a change opening.
  const isFoiled = openings.damageFoils && (type === 'damage' || (type === 'change' && opening?.type === 'damage'));
  // A move that took the usual one's place is not foiled, since that would leave the enemy with nothing to do.
  // Nor is what has been done already.
  const added = intent.effects.length - usualEffects;
  const isAllDone =
    intent.reason.atOnce && added === 0 && (intent.type !== 'ATTACK' || intent.multiplier === usualMultiplier);
  const foils = isFoiled && usualMultiplier && !isAllDone ? added : undefined;
  return {
    type,
    tell,
    value,
    progress: 0,
    isMet: false,
    ...(foils !== undefined && { foils }),
    ...actOf(fight, type, tell),
  };
}

/** The move as it would have been, without the effects and the multiplier that a reaction added. */
function foiled({ move, name, effects, reason }: Intent, extras: number): Intent {
  const usual = intend({ id: move, name, effects: effects.slice(0, effects.length - extras) });
  return usual.type === 'ATTACK'
    ? { ...usual, reason, multiplier: reason?.usualMultiplier ?? 1 }
    : { ...usual, reason };
}

/** Follows every wound. Damage counts at its full size, before Block and Armour. */
export function countTowardsOpenings(
  fight: BattleDraft,
  cause: Cause,
  target: Fighter,
  damage: number,
  hpLost: number,
): void {
  if (isEnemy(target)) {
    const { opening, intent, hp } = target;
    if (opening?.type !== 'damage' || !intent || hp === 0) return;
    target.opening = { ...opening, progress: opening.progress + damage };
    const hasActed = !opening.toPlay || fight.battle.inPlay !== null;
    if (hasActed && target.opening.progress >= opening.value) wrongFoot(fight, target);
  } else if (hpLost > 0 && cause.origin.kind === 'move') {
    const attacker = findFighter(fight, cause.source);
    if (!isEnemy(attacker) || attacker.opening?.type !== 'block') return;
    attacker.opening = { ...attacker.opening, progress: attacker.opening.progress + hpLost };
  }
}

/** Follows every card. Damage that came before the first, as from a relic, meets its opening now. */
export function countTowardsActs(fight: BattleDraft, type: CardType, gaveBlock: boolean): void {
  for (const enemy of fight.battle.enemies) {
    const { opening } = enemy;
    if (!opening?.toPlay) continue;
    enemy.opening = { ...opening, toPlay: actAfter(opening.toPlay, type, gaveBlock) };
    if (opening.type === 'damage' && opening.progress >= opening.value) wrongFoot(fight, enemy);
  }
}

/** Just after the memory is settled. */
export function judgeChanges(fight: BattleDraft): void {
  const { battle, tells } = fight;
  for (const enemy of battle.enemies) {
    const { opening } = enemy;
    if (opening?.type === 'change' && !opening.toPlay && !isShowing(opening.tell, battle.memory.snapshot, tells)) {
      wrongFoot(fight, enemy);
    }
  }
}

/** Just after an enemy has finished its move. */
export function judgeBlocks(fight: BattleDraft): void {
  for (const enemy of fight.battle.enemies) {
    const { opening, intent } = enemy;
    if (opening?.type === 'block' && !opening.toPlay && intent === null && opening.progress === 0)
      wrongFoot(fight, enemy);
  }
}

export function wrongFoot(fight: BattleDraft, enemy: Enemy): void {
  const { battle, run } = fight;
  const { openings } = run.rules.tuning;
  if (!openings || !enemy.opening || enemy.opening.isMet) return;
  enemy.opening = { ...enemy.opening, isMet: true };
  const { type, tell, foils } = enemy.opening;
  if (foils !== undefined && enemy.intent) enemy.intent = foiled(enemy.intent, foils);
  battle.wrongFootedOn = battle.turn;
  addToCount(fight, 'wrongFootings');
  emit(fight, { type: 'wrongFooted', enemy: enemy.uid, opening: type, ...(tell === undefined && { dared: true }) });
  // It fades as the enemies' turn starts, and must last to the end of the player's next one.
  const stacks = battle.phase === 'ENEMY_TURN' ? 1 : 2;
  const cause: Cause = { source: enemy.uid, target: PLAYER, origin: { kind: 'rule', id: 'opening' }, depth: 0 };
  applyStatus(fight, cause, enemy, openings.status, Math.max(0, stacks - stacksOf(enemy, openings.status)));
  stumble(fight, enemy);
}

/** An enemy that is simply given the status stumbles too, though no opening was met. */
export function giveStatus(fight: BattleDraft, cause: Cause, target: Fighter, id: string, amount: number): void {
  const losesFooting = id === fight.run.rules.tuning.openings?.status && amount > 0 && stacksOf(target, id) === 0;
  applyStatus(fight, cause, target, id, amount);
  if (losesFooting && isEnemy(target)) stumble(fight, target);
}
