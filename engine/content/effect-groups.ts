import { memoize } from '../common/helpers.ts';
import type { Amount, Condition, Effect } from './schemas/effects.ts';
import type { StatusDef } from './schemas/items.ts';
import type { Trigger } from './schemas/passives.ts';

// The rules and the generated text both read these, so that they cannot group a card's effects differently.

/** Neighbouring effects under one condition, which is taken off each of them. */
export interface EffectGroup {
  readonly if?: Condition | undefined;
  readonly effects: readonly Effect[];
}

function keyOf(condition: Condition | undefined): string {
  if (!condition) return '';
  const { of, status, tell, atMost, atLeast = atMost === undefined ? 1 : 0 } = condition;
  return [of, status, tell, atLeast, atMost].join();
}

export const groupsOf = memoize((effects: readonly Effect[]): readonly EffectGroup[] => {
  const groups: { if: Condition | undefined; effects: Effect[] }[] = [];
  for (const { if: condition, ...effect } of effects) {
    const last = groups.at(-1);
    if (last && keyOf(last.if) === keyOf(condition)) last.effects.push(effect);
    else groups.push({ if: condition, effects: [effect] });
  }
  return groups;
});

const isPerStack = (amount: Amount): boolean =>
  typeof amount === 'object' && amount.per === 'stacks' && amount.base === 0 && amount.max === undefined;

/** Whether twice the stacks already means twice the result. */
export const growsWithStacks = ({ effects }: Trigger): boolean =>
  effects.every((it) => ('value' in it && isPerStack(it.value)) || ('hits' in it && isPerStack(it.hits)));

const FACTORS = ['damageDealt', 'damageTaken', 'blockGained', 'healing'] as const;

/** A card spells such a status out, so a second copy must do it all again. Stacks that fade one by one are turns. */
export const countsCopies = ({ inline, fades, fadesWhole, triggers, modifiers }: StatusDef): boolean =>
  inline === true &&
  (fades === 'never' || fadesWhole === true) &&
  (!triggers.every(growsWithStacks) || FACTORS.some((key) => key in modifiers));
