import type { PastRun } from '../../engine/index.ts';
import type { Rules } from '../saves/rules.ts';
import type { Visitor } from './seat.ts';

/** Beyond this many, the run that has waited longest is dropped. */
const MOST_UNCLAIMED = 200;

/** A round's run, on its way to the history of the key with this tag. */
export interface Parcel {
  readonly tag: string;
  readonly past: PastRun;
  readonly rules: Rules;
}

/** Takes runs to their players. A profile is open only during a visit, so the run of a key that is away waits here. */
export class Post {
  readonly #visiting = new Map<string, Visitor>();
  #unclaimed: readonly Parcel[] = [];

  arrive(visitor: Visitor): void {
    this.#visiting.set(visitor.tag, visitor);
    const theirs = this.#unclaimed.filter(({ tag }) => tag === visitor.tag);
    this.#unclaimed = this.#unclaimed.filter(({ tag }) => tag !== visitor.tag);
    for (const parcel of theirs) this.send(parcel);
  }

  leave(visitor: Visitor): void {
    if (this.#visiting.get(visitor.tag) === visitor) this.#visiting.delete(visitor.tag);
  }

  send(parcel: Parcel): void {
    const visitor = this.#visiting.get(parcel.tag);
    if (visitor) visitor.keepRun(parcel.past, parcel.rules);
    else this.#unclaimed = [...this.#unclaimed, parcel].slice(-MOST_UNCLAIMED);
  }
}
