import { memoize } from '../common/helpers.ts';
import type { Effect } from './schemas/effects.ts';
import type { StatusDef } from './schemas/items.ts';
import type { Amount, Condition, Measure } from './schemas/measures.ts';
import type { Trigger } from './schemas/passives.ts';

// The rules and the generated text both read these, so that they cannot group a card's effects differently.

/** Neighbouring effects under one condition, which is taken off each of them. */
export interface EffectGroup {
  readonly if?: Condition | undefined;
  readonly effects: readonly Effect[];
}

function keyOf(condition: Condition | undefined): string {
  if (!condition?.of) return JSON.stringify(condition) ?? '';
  const { of, status, tell, tag, atMost, atLeast = atMost === undefined ? 1 : 0 } = condition;
  return [of, status, tell, tag, atLeast, atMost].join();
}

export const groupsOf = memoize((effects: readonly Effect[]): readonly EffectGroup[] => {
  const groups: { if: Condition | undefined; effects: Effect[] }[] = [];
  for (const whole of effects) {
    // A branch tests its own condition, since it has an `else` to run when that fails.
    const [condition, effect] =
      whole.type === 'IF' || !whole.if ? [undefined, whole] : [whole.if, { ...whole, if: undefined }];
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
export const countsCopies = ({ inline, kind, fades, fadesWhole, triggers, modifiers }: StatusDef): boolean =>
  (inline === true || kind === 'refit') &&
  (fades === 'never' || fadesWhole === true) &&
  (!triggers.every(growsWithStacks) || FACTORS.some((key) => key in modifiers));

/** Each effect of a list, and each that those hold. */
export const allEffectsIn = memoize((effects: readonly Effect[]): readonly Effect[] =>
  effects.flatMap((effect) => {
    const held =
      effect.type === 'IF' ? [effect.effects, effect.else ?? []] : effect.type === 'ONE_OF' ? effect.options : [];
    return [effect, ...held.flatMap(allEffectsIn)];
  }),
);

export function measuresIn(condition: Condition | undefined): Measure[] {
  if (!condition) return [];
  const { of, all = [], any = [], not } = condition;
  return of ? [of] : [...all, ...any, not].flatMap(measuresIn);
}
