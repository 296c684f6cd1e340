import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import { rivalName } from '../../components/details/rivals.ts';
import { type Rival, rival } from '../../engine/index.ts';
import type { Members } from './members.ts';
import { type Log, Records } from './records.ts';

export const MOST_SHARED_RIVALS = 100;
/** Of the runs that may have rivals, one in this many meets another player's. */
const ONE_RUN_IN = 3;

/** A rival's id goes into other players' saves, where it must pass the schema. */
const LONGEST_RUN_ID = 40;

interface Killer {
  readonly rival: Rival;
  readonly on: string;
}

export const openKillers = (directory: string, log: Log): Promise<Records<Killer>> =>
  Records.open<Killer>(join(directory, 'rivals'), 'sharedRival', z.object({ rival, on: z.iso.datetime() }), log);

/** The last killer of each player, by the victim's tag, until someone else beats it. */
export class SharedRivals {
  constructor(
    private readonly killers: Records<Killer>,
    private readonly members: Members,
    private readonly below: (limit: number) => number = randomInt,
  ) {}

  /** What others meet is a copy. The victim's own rival stays in their profile, and keeps the relic. */
  share(victim: string, killer: Rival): void {
    const copy = { ...killer, id: `${victim}-${killer.id.slice(0, LONGEST_RUN_ID)}`, victim, relic: null };
    this.killers.set(victim, { rival: copy, on: new Date().toISOString() });
    const oldestFirst = this.killers.entries().sort(([, one], [, other]) => Date.parse(one.on) - Date.parse(other.on));
    for (const [tag] of oldestFirst.slice(0, -MOST_SHARED_RIVALS)) this.killers.delete(tag);
  }

  /** Now and then, one for this player's next run. A fight knows its rival by name, so it is no namesake of their own. */
  draw(tag: string, own: readonly Rival[]): Rival | undefined {
    const candidates = this.killers
      .entries()
      .flatMap(([victim, it]) => (victim === tag || own.some(({ name }) => name === it.rival.name) ? [] : [it.rival]));
    return candidates.length > 0 && this.below(ONE_RUN_IN) === 0
      ? candidates[this.below(candidates.length)]
      : undefined;
  }

  /** Resolves to whether all that `share` and `avenge` have done is on disk. */
  async flush(): Promise<boolean> {
    return (await this.killers.flush()) && this.members.flush();
  }

  avenge(avenger: string, beaten: Rival): void {
    const { victim, id } = beaten;
    if (!victim) return;
    if (this.killers.get(victim)?.rival.id === id) this.killers.delete(victim);
    this.members.tell(victim, { type: 'avenged', by: avenger, rival: rivalName(beaten) });
  }
}
