// A rival's one try at getting away.
import { intend } from '../ai/intent.ts';
import type { Move } from '../content/schemas/enemies.ts';
import { factorOf } from '../run/modifiers.ts';
import type { Enemy } from '../state/drafts.ts';
import { type BattleDraft, emit } from './context.ts';
import { isTargetable } from './fighters.ts';
import { damageToMeet } from './openings.ts';

const BOLT: Move = { id: 'bolt', name: 'Run for It', effects: [{ type: 'FLEE' }] };

/** Takes the place of its next move. It waits until it can be hurt, so that it can always be stopped. */
export function triesToFlee(fight: BattleDraft, enemy: Enemy): boolean {
  const { openings, rivals } = fight.run.rules.tuning;
  const { rival, hp, maxHp } = enemy;
  if (!rival?.fleesAt || hp > rival.fleesAt || !openings || !rivals?.flight) return false;
  if (!isTargetable(fight, enemy) || factorOf(fight, enemy, 'damageTaken') === 0) return false;
  const factor = factorOf(fight, fight.battle.player, 'openingDamage');
  const value = damageToMeet(openings, Math.round(maxHp * rivals.flight.stoppedBy), maxHp, factor);
  enemy.rival = { ...rival, fleesAt: undefined };
  fight.battle.bolt = 'cornered';
  enemy.intent = intend(BOLT);
  enemy.opening = { type: 'damage', value, progress: 0, isMet: false, foils: BOLT.effects.length };
  emit(fight, { type: 'rivalBolts', enemy: enemy.uid });
  return true;
}
