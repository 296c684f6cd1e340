import type { EffectOf } from '../content/schemas/effects.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { leadingHabit } from '../memory/habits.ts';
import { fileOf } from '../run/file.ts';
import { changeGossip, gossipOf } from '../run/gossip.ts';
import { hasFlag, PLAYER_AT_REST } from '../run/modifiers.ts';
import type { Enemy } from '../state/drafts.ts';
import { type BattleDraft, emit } from './context.ts';
import { briefingFor, coverIn } from './file.ts';

/** Cooldowns are kept by a reaction's place in the list, in which the prepared ones come first. */
function setPrepared(fight: BattleDraft, enemy: Enemy, prepared: readonly TellId[]): void {
  const withReactions = (tells: readonly TellId[]): TellId[] => tells.filter((it) => fight.tells.get(it)?.prepared);
  const before = withReactions(enemy.prepared ?? []);
  const readyOn = enemy.ai.reactionsReadyOn;
  const kept = withReactions(prepared).map((tell) => readyOn[before.indexOf(tell)] ?? 0);
  enemy.ai = { ...enemy.ai, reactionsReadyOn: [...kept, ...readyOn.slice(before.length)] };
  enemy.prepared = [...prepared];
}

function hear(fight: BattleDraft, enemy: Enemy, tell: TellId): void {
  if (enemy.prepared?.includes(tell)) return;
  setPrepared(fight, enemy, [tell, ...(enemy.prepared ?? [])]);
  emit(fight, { type: 'enemyPrepared', enemy: enemy.uid, tell });
}

function tellsOnFile(fight: BattleDraft): readonly TellId[] {
  const { run, battle } = fight;
  const cover = coverIn(run, battle.tier);
  if (cover) return [cover];
  return hasFlag(fight, PLAYER_AT_REST, 'allPrepared') ? fileOf(run).known : briefingFor(fight, battle.tier).tells;
}

/** What a rival knows, or an enemy has read in the File, is more than hearsay. */
function forget(fight: BattleDraft, enemy: Enemy, tell: TellId): void {
  if (tellsOnFile(fight).includes(tell) || enemy.title || !enemy.prepared?.includes(tell)) return;
  setPrepared(
    fight,
    enemy,
    enemy.prepared.filter((it) => it !== tell),
  );
}

export function gossip(fight: BattleDraft, { does }: EffectOf<'GOSSIP'>, source: number): void {
  const { run, battle, tells } = fight;
  if (!run.rules.enemiesRemember) return;
  const old = gossipOf(run);
  const fresh = { spread: old, listen: leadingHabit(tells, battle) ?? old, hush: undefined }[does];
  const hearers = battle.enemies.filter(
    ({ uid, prepared }) => does === 'spread' || uid === source || (old && prepared?.includes(old)),
  );
  changeGossip(fight, fresh);
  for (const enemy of hearers) {
    if (old && old !== fresh) forget(fight, enemy, old);
    if (fresh) hear(fight, enemy, fresh);
  }
}
