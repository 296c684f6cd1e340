import type { BattleState } from '../battle/state.ts';
import type { Ending, RunContext, RunDraft } from '../run/context.ts';
import type { Action, Rejection } from '../state/actions.ts';
import type { Gain } from '../state/events.ts';

export interface Reward {
  readonly kind: 'reward';
  /** What has already been handed over. */
  readonly gains: readonly Gain[];
  /** The player may take one card, and one relic. */
  readonly cards: readonly string[];
  readonly relics: readonly string[];
  /** A potion waits here only when the belt was full. */
  readonly potion: string | null;
}

export interface Chance {
  readonly kind: 'chance';
  readonly event: string;
  readonly result: { readonly text: string; readonly gains: readonly Gain[]; readonly fight: string | null } | null;
}

export interface ShopItem {
  readonly kind: 'card' | 'relic' | 'potion';
  readonly id: string;
  /** Before any discount, so that a relic bought here lowers the rest. */
  readonly listPrice: number;
  readonly sold: boolean;
}

export interface Shop {
  readonly kind: 'shop';
  readonly items: readonly ShopItem[];
  readonly removalUsed: boolean;
}

export interface Rest {
  readonly kind: 'rest';
}

export interface Treasure {
  readonly kind: 'treasure';
  /** Null until the chest is opened. */
  readonly gains: readonly Gain[] | null;
}

export type RoomState = BattleState | Reward | Chance | Shop | Rest | Treasure;

/** What follows an action in a room. A room never touches the map: it reports, and the flow does the rest. */
export type Next = RoomState | { readonly kind: 'done' } | { readonly kind: 'ending'; readonly ending: Ending };
export const DONE: Next = { kind: 'done' };

/** The rules of one kind of encounter. */
export interface Room<State extends RoomState> {
  /** Every action that might be legal. `check` has the last word. */
  candidates(context: RunContext, room: State): Action[];
  check(context: RunContext, room: State, action: Action): Rejection | null;
  apply(draft: RunDraft, room: State, action: Action): Next;
}
