import { lookUp } from '../content/content.ts';
import { countsCopies } from '../content/effect-groups.ts';
import type { StatusDef } from '../content/schemas/items.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import { trackHex } from '../memory/tracker.ts';
import type { Cause } from '../state/battle.ts';
import type { Fighter } from '../state/drafts.ts';
import { type BattleDraft, emitSeen } from './context.ts';
import { findFighter, isEnemy, stacksOf } from './fighters.ts';
import { fire } from './triggers.ts';

export function applyStatus(fight: BattleDraft, cause: Cause, target: Fighter, id: string, amount: number): void {
  const def = lookUp(fight.content.statuses, id);
  const { kind } = def;
  const held = target.statuses.find((status) => status.id === id);
  const source = findFighter(fight, cause.source);
  const hex = kind === 'debuff' && amount > 0 && source !== undefined && isEnemy(source) !== isEnemy(target);
  setStacks(fight, target, id, stacksOf(target, id) + amount, hex);
  if (held && amount > 0 && countsCopies(def)) {
    const copies = (held.copies ?? 1) + 1;
    target.statuses = target.statuses.map((status) => (status.id === id ? { ...status, copies } : status));
  }
  if (!hex) return;
  fire(fight, 'debuffApplied', source, { other: target.uid, amount });
  fire(fight, 'debuffReceived', target, { other: source.uid, amount });
}

/** Removes one status, or without an id every debuff. */
export function cleanse(fight: BattleDraft, target: Fighter, only: string | undefined): void {
  for (const { id, stacks } of target.statuses) {
    const isHarmful = stacks < 0 || lookUp(fight.content.statuses, id).kind === 'debuff';
    if (only === undefined ? isHarmful : id === only) setStacks(fight, target, id, 0, false);
  }
}

export function fadeStatuses(fight: BattleDraft, holder: Fighter, when: StatusDef['fades']): void {
  if (holder.statuses.length === 0) return;
  for (const { id, stacks } of holder.statuses) {
    const { fades, fadesWhole } = lookUp(fight.content.statuses, id);
    if (fades === when) setStacks(fight, holder, id, fadesWhole ? 0 : stacks - Math.sign(stacks), false);
  }
}

function setStacks(fight: BattleDraft, target: Fighter, id: string, wanted: number, hex: boolean): void {
  const lowest = lookUp(fight.content.statuses, id).signed ? -MAX_NUMBER : 0;
  const stacks = Math.max(lowest, Math.min(wanted, MAX_NUMBER));
  const before = stacksOf(target, id);
  if (stacks === before) return;
  if (before === 0) target.statuses = [...target.statuses, { id, stacks }];
  else if (stacks === 0) target.statuses = target.statuses.filter((status) => status.id !== id);
  else target.statuses = target.statuses.map((status) => (status.id === id ? { ...status, stacks } : status));
  emitSeen(
    fight,
    { type: 'statusChanged', target: target.uid, status: id, amount: stacks - before, stacks, hex },
    trackHex,
  );
}
