import { memoizePair } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { RelicDef } from '../content/schemas/items.ts';
import type { Modifiers, TriggerEvent } from '../content/schemas/passives.ts';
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
const NO_RELICS: readonly RelicDef[] = [];

/** Relics by the modifiers that they have and the events that they hear, since the rules ask on every step. */
const relicsByConcern = memoizePair((content: Content, ids: readonly string[]) => {
  const relics = new Map<string, RelicDef[]>();
  for (const relic of ids.map((id) => lookUp(content.relics, id))) {
    for (const concern of new Set([...Object.keys(relic.modifiers), ...relic.triggers.map(({ on }) => on)])) {
      relics.set(concern, [...(relics.get(concern) ?? []), relic]);
    }
  }
  return relics;
});

/** A fighter's relics that have this modifier or hear this event, in the order in which they were gained. */
export function relicsOf(
  { content, run }: Rules,
  holder: Holder,
  concern: keyof Modifiers | TriggerEvent,
): readonly RelicDef[] {
  if (holder.uid !== PLAYER || run.relics.length === 0) return NO_RELICS;
  return relicsByConcern(content, run.relics).get(concern) ?? NO_RELICS;
}

/** Most enemies are, most of the time. Asking this first is small enough for V8 to copy into each rule. */
export const isPlain = ({ run }: Rules, { uid, statuses }: Holder): boolean =>
  statuses.length === 0 && (uid !== PLAYER || run.relics.length === 0);

export const bonusOf = (rules: Rules, holder: Holder, key: NumberModifier): number =>
  isPlain(rules, holder) ? 0 : addUp(rules, holder, key);

export const factorOf = (rules: Rules, holder: Holder, key: NumberModifier): number =>
  isPlain(rules, holder) ? 1 : multiplyOut(rules, holder, key);

export const hasFlag = (rules: Rules, holder: Holder, key: FlagModifier): boolean =>
  !isPlain(rules, holder) && findFlag(rules, holder, key);

function addUp(rules: Rules, holder: Holder, key: NumberModifier): number {
  let total = 0;
  for (const { id, stacks } of holder.statuses)
    total += (lookUp(rules.content.statuses, id).modifiers[key] ?? 0) * stacks;
  for (const { modifiers } of relicsOf(rules, holder, key)) total += modifiers[key] ?? 0;
  return total;
}

function multiplyOut(rules: Rules, holder: Holder, key: NumberModifier): number {
  let total = 1;
  for (const { id, copies = 1 } of holder.statuses) {
    const factor = lookUp(rules.content.statuses, id).modifiers[key];
    if (factor !== undefined) total *= factor ** copies;
  }
  for (const { modifiers } of relicsOf(rules, holder, key)) total *= modifiers[key] ?? 1;
  return total;
}

function findFlag(rules: Rules, holder: Holder, key: FlagModifier): boolean {
  for (const { id } of holder.statuses) if (lookUp(rules.content.statuses, id).modifiers[key]) return true;
  for (const { modifiers } of relicsOf(rules, holder, key)) if (modifiers[key]) return true;
  return false;
}
