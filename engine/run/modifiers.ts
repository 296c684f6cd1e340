import { memoize, memoizePair, remembered } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import type { RelicDef, StatusDef } from '../content/schemas/items.ts';
import type { Modifiers, Passive, TriggerEvent } from '../content/schemas/passives.ts';
import type { Fighter } from '../state/drafts.ts';
import { PLAYER } from '../state/events.ts';
import type { DeployedDroid } from '../state/fighters.ts';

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

type Concern = keyof Modifiers | TriggerEvent;

/** All that has one modifier, or hears one event. The relics are the player's, in the order in which they were gained. */
interface Concerned {
  readonly statuses: ReadonlyMap<string, StatusDef>;
  readonly relics: readonly RelicDef[];
}

const concerns = ({ modifiers, triggers }: Passive, concern: Concern): boolean =>
  concern in modifiers || triggers.some(({ on }) => on === concern);

const statusesByConcern = memoize((_: Content) => new Map<Concern, Concerned['statuses']>());
const concernedByConcern = memoizePair((_: Content, _relics: readonly string[]) => new Map<Concern, Concerned>());

/** A droid holds its refits as a fighter holds its statuses. */
export const refitsOf = ({ uid, refits = [] }: DeployedDroid): Holder => ({ uid, statuses: refits });

/** Every run without relics shares one table. */
const NO_RELICS: readonly string[] = [];
const concernedIn = ({ content, run: { relics } }: Rules): Map<Concern, Concerned> =>
  concernedByConcern(content, relics.length > 0 ? relics : NO_RELICS);

function findConcerned({ content, run }: Rules, concern: Concern): Concerned {
  const found = {
    statuses: remembered(
      statusesByConcern(content),
      concern,
      () => new Map([...content.statuses].filter(([, status]) => concerns(status, concern))),
    ),
    relics: run.relics.map((id) => lookUp(content.relics, id)).filter((relic) => concerns(relic, concern)),
  };
  concernedIn({ content, run }).set(concern, found);
  return found;
}

/** Found once and kept, since the rules ask on every step. */
export const concernedWith = (rules: Rules, concern: Concern): Concerned =>
  concernedIn(rules).get(concern) ?? findConcerned(rules, concern);

/** Whether a fighter has no status and no relic. Asking this first is worth a tenth of the reducer's speed. */
export const isPlain = ({ run }: Rules, { uid, statuses }: Holder): boolean =>
  statuses.length === 0 && (uid !== PLAYER || run.relics.length === 0);

export const bonusOf = (rules: Rules, holder: Holder, key: NumberModifier): number =>
  isPlain(rules, holder) ? 0 : addUp(rules, holder, key);

export const factorOf = (rules: Rules, holder: Holder, key: NumberModifier): number =>
  isPlain(rules, holder) ? 1 : multiplyOut(rules, holder, key);

export const hasFlag = (rules: Rules, holder: Holder, key: FlagModifier): boolean =>
  !isPlain(rules, holder) && findFlag(rules, holder, key);

function addUp(rules: Rules, holder: Holder, key: NumberModifier): number {
  const { statuses, relics } = concernedWith(rules, key);
  let total = 0;
  for (const { id, stacks } of holder.statuses) total += (statuses.get(id)?.modifiers[key] ?? 0) * stacks;
  if (holder.uid === PLAYER) for (const { modifiers } of relics) total += modifiers[key] ?? 0;
  return total;
}

function multiplyOut(rules: Rules, holder: Holder, key: NumberModifier): number {
  const { statuses, relics } = concernedWith(rules, key);
  let total = 1;
  for (const status of holder.statuses) {
    const factor = statuses.get(status.id)?.modifiers[key];
    if (factor !== undefined) total *= factor ** (status.copies ?? 1);
  }
  if (holder.uid === PLAYER) for (const { modifiers } of relics) total *= modifiers[key] ?? 1;
  return total;
}

function findFlag(rules: Rules, holder: Holder, key: FlagModifier): boolean {
  const { statuses, relics } = concernedWith(rules, key);
  for (const { id } of holder.statuses) if (statuses.get(id)?.modifiers[key]) return true;
  if (holder.uid === PLAYER) for (const { modifiers } of relics) if (modifiers[key]) return true;
  return false;
}
