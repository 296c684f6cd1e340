import { BLADE } from '../battle/damage.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { Challenge } from '../content/schemas/achievements.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { BattleState } from '../state/battle.ts';
import { type GameEvent, PLAYER } from '../state/events.ts';
import type { BossAttempt } from '../state/profile.ts';

/** What a reporter may look up, besides the event. */
export interface Scene {
  readonly content: Content;
  /** The battle as it stood before the action. */
  readonly battle: BattleState | null;
}

/** What one event means for an attempt. */
interface Verdict {
  readonly met?: Challenge;
  readonly missed?: Challenge;
  readonly change?: Partial<BossAttempt>;
}

type Judge = (boss: BossAttempt, event: GameEvent, scene: Scene) => Verdict | null;

const BOLT_STREAK = 3;

/** The card whose play this event is a hit from. Droids, Poison and potions are not cards. */
function cardThatHit(boss: BossAttempt, event: GameEvent, { content }: Scene): CardDef | null {
  if (event.type !== 'damaged' && event.type !== 'hpLost') return null;
  if (event.target !== boss.uid || event.origin.kind !== 'card') return null;
  return lookUp(content.cards, event.origin.id);
}

/** The HP that this event took from the player, or null if it is not a blow of that move. */
function hpLostTo(move: string, boss: BossAttempt, event: GameEvent): number | null {
  if (event.type !== 'damaged' || event.source !== boss.uid || event.target !== PLAYER) return null;
  return event.origin.kind === 'move' && event.origin.id === move ? event.hpLost : null;
}

const judgeSerpent: Judge = (boss, event, scene) => {
  if (event.type === 'statusChanged' && event.target === boss.uid && event.status === 'exposed') {
    return { change: { isExposed: event.stacks > 0 } };
  }
  if (event.type === 'cardPlayed' && event.card.id === 'shield-gem') {
    const missed = 'snakeDefeatedWithoutShieldPickup';
    return boss.stage === 'stage-2' ? { met: 'snakeStageTwoShieldPickup', missed } : { missed };
  }
  if (event.type === 'battleEnded' && event.won) return { met: 'snakeDefeatedWithoutShieldPickup' };
  const isDamage = 'hpLost' in event && event.hpLost > 0;
  const isAttack = cardThatHit(boss, event, scene)?.type === 'ATTACK';
  return boss.isExposed && isDamage && isAttack ? { met: 'snakeExposedHit' } : null;
};

const judgeKeeper: Judge = (boss, event, scene) => {
  const card = cardThatHit(boss, event, scene);
  const stagePasses = event.type === 'stageEntered' && event.enemy === boss.uid;
  switch (boss.stage) {
    case 'break':
      if (card) return { missed: 'finalBossBreakRespected' };
      return stagePasses ? { met: 'finalBossBreakRespected' } : null;
    case 'fire':
      if (card?.id === 'ice-shard') return { met: 'finalBossStageTwoIceHit' };
      if (hpLostTo('fireball', boss, event)) return { missed: 'finalBossStageTwoFireproof' };
      return stagePasses ? { met: 'finalBossStageTwoFireproof' } : null;
    case 'ice': {
      if (card?.tags.includes(BLADE)) return { met: 'finalBossStageThreeMeleeHit' };
      const hpLost = hpLostTo('ice-bolt', boss, event);
      if (event.type === 'enemyActed' && event.enemy === boss.uid && event.move === 'ice-bolt') {
        return { change: { isBoltInFlight: true } };
      }
      const wasDodged = boss.isBoltInFlight && event.type === 'phaseChanged';
      if (wasDodged || hpLost === 0) return { change: { boltsInARow: 0, isBoltInFlight: false } };
      if (hpLost === null) return null;
      const boltsInARow = boss.boltsInARow + 1;
      const met = boltsInARow >= BOLT_STREAK ? 'finalBossStageThreeIceHitStreak' : 'finalBossStageThreeIceHit';
      return { met, change: { boltsInARow, isBoltInFlight: false } };
    }
    case 'statues': {
      if (event.type !== 'enemyMoved' || !event.teleported) return null;
      const mover = scene.battle?.enemies.find(({ uid }) => uid === event.enemy);
      return mover?.id === 'statue' ? { met: 'finalBossStageThreeStatueFlash' } : null;
    }
    default:
      return null;
  }
};

const JUDGES: ReadonlyMap<string, Judge> = new Map([
  ['serpent', judgeSerpent],
  ['keeper', judgeKeeper],
]);

/** Follows one event. Each challenge is met at most once in an attempt, and never after it was missed. */
export function followBoss(boss: BossAttempt, event: GameEvent, scene: Scene): [BossAttempt, Challenge | null] {
  const verdict = JUDGES.get(boss.id)?.(boss, event, scene);
  const stage = event.type === 'stageEntered' && event.enemy === boss.uid ? event.stage : boss.stage;
  if (!verdict) return [stage === boss.stage ? boss : { ...boss, stage }, null];
  const fresh = [verdict.met, verdict.missed].flatMap((it) => (it && !boss.settled.includes(it) ? [it] : []));
  const met = fresh.find((challenge) => challenge === verdict.met) ?? null;
  return [{ ...boss, ...verdict.change, stage, settled: [...boss.settled, ...fresh] }, met];
}
