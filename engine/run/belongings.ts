import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import type { RunContext, RunDraft } from './context.ts';
import { bonusOf, PLAYER_AT_REST } from './modifiers.ts';

export function changeGold({ run, events }: RunDraft, change: number): void {
  const amount = Math.max(change, -run.gold);
  if (amount === 0) return;
  run.gold += amount;
  events.push({ type: 'goldChanged', amount, gold: run.gold });
}

export function changeHp({ run, events }: RunDraft, change: number): void {
  const hp = Math.max(0, Math.min(run.hp + change, run.maxHp));
  if (run.hp === 0 || hp === run.hp) return;
  events.push({ type: 'hpChanged', amount: hp - run.hp, hp });
  run.hp = hp;
}

/** A higher maximum comes filled. */
export function changeMaxHp({ run, events }: RunDraft, change: number): void {
  const maxHp = Math.max(1, Math.min(run.maxHp + change, MAX_NUMBER));
  const amount = maxHp - run.maxHp;
  if (run.hp === 0 || amount === 0) return;
  run.maxHp = maxHp;
  run.hp = Math.min(run.hp + Math.max(0, amount), maxHp);
  events.push({ type: 'maxHpChanged', amount, maxHp });
}

export function potionSlots(context: RunContext): number {
  return Math.max(0, context.run.rules.tuning.potionSlots + bonusOf(context, PLAYER_AT_REST, 'potionSlots'));
}

export const hasPotionRoom = (context: RunContext): boolean => context.run.potions.length < potionSlots(context);

export function gainPotion(draft: RunDraft, id: string): void {
  const fits = hasPotionRoom(draft);
  if (fits) draft.run.potions = [...draft.run.potions, id];
  draft.events.push({ type: fits ? 'potionGained' : 'potionLost', id });
}

export function discardPotion({ run, events }: RunDraft, slot: number): void {
  events.push({ type: 'potionLost', id: run.potions[slot] ?? '' });
  run.potions = run.potions.toSpliced(slot, 1);
}

/** A belt that has shrunk loses its last potions. */
export function spillPotions(draft: RunDraft): void {
  while (draft.run.potions.length > potionSlots(draft)) discardPotion(draft, draft.run.potions.length - 1);
}
