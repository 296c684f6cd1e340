import { type Content, lookUp } from '../content/content.ts';
import type { Modifiers } from '../content/schemas/passives.ts';
import type { Fighter } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';

type KeysHolding<Value> = { [Key in keyof Modifiers]-?: Modifiers[Key] extends Value | undefined ? Key : never };
export type NumberModifier = KeysHolding<number>[keyof Modifiers];
export type FlagModifier = KeysHolding<true>[keyof Modifiers];

interface Rules {
  readonly content: Content;
  readonly run: { readonly relics: readonly string[] };
}
type Holder = Pick<Fighter, 'uid' | 'statuses'>;

/** Outside a battle the player has relics and nothing else. */
export const PLAYER_AT_REST: Holder = { uid: PLAYER, statuses: [] };
const NO_RELICS: readonly string[] = [];

export const relicsOf = ({ run }: Rules, holder: Holder): readonly string[] =>
  holder.uid === PLAYER ? run.relics : NO_RELICS;

export function bonusOf(rules: Rules, holder: Holder, key: NumberModifier): number {
  let total = 0;
  for (const { id, stacks } of holder.statuses)
    total += (lookUp(rules.content.statuses, id).modifiers[key] ?? 0) * stacks;
  for (const id of relicsOf(rules, holder)) total += lookUp(rules.content.relics, id).modifiers[key] ?? 0;
  return total;
}

export function factorOf(rules: Rules, holder: Holder, key: NumberModifier): number {
  let total = 1;
  for (const { id, copies = 1 } of holder.statuses) {
    total *= (lookUp(rules.content.statuses, id).modifiers[key] ?? 1) ** copies;
  }
  for (const id of relicsOf(rules, holder)) total *= lookUp(rules.content.relics, id).modifiers[key] ?? 1;
  return total;
}

export function hasFlag(rules: Rules, holder: Holder, key: FlagModifier): boolean {
  for (const { id } of holder.statuses) if (lookUp(rules.content.statuses, id).modifiers[key]) return true;
  for (const id of relicsOf(rules, holder)) if (lookUp(rules.content.relics, id).modifiers[key]) return true;
  return false;
}
