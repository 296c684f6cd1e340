import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { UNKNOWN_PLAYER } from '../../components/community.ts';
import { type Frozen, plainText, runId } from '../../engine/index.ts';
import { isDailySeed } from '../session/seeds.ts';
import { faultOfName, generatedName, looksOf, tidyName } from './names.ts';
import { type Log, Records } from './records.ts';

const MOST_NEWS = 5;

/** Stands for a player in whatever the players share, so that a name is stored once and a key not at all. */
export const tagOf = (identity: string): string =>
  createHash('sha256').update(`member ${identity}`).digest('hex').slice(0, 24);

export const tagSchema = z.string().regex(/^[\da-f]{24}$/);
export const dailySchema = z.string().refine(isDailySeed);

const name = z.string().refine((text) => text === tidyName(text) && faultOfName(text) === null);

const news = z.discriminatedUnion('type', [
  z.object({ type: z.literal('avenged'), by: tagSchema, rival: z.string().max(200).overwrite(plainText) }),
  z.object({ type: z.literal('nameRemoved') }),
]);
export type News = z.infer<typeof news>;

const member = z.object({
  generated: name,
  /** One that is no longer allowed is dropped, and spares the rest. */
  chosen: name.optional().catch(undefined),
  /** To watchers. */
  isOpen: z.boolean(),
  news: z.array(news).max(MOST_NEWS),
  /** A copy of the one in their save. */
  lastDaily: dailySchema.optional(),
  /** Runs to be ranked that the player's save does not know of. They move there at the next visit. */
  unranked: z.array(z.object({ run: runId, daily: dailySchema.nullable() })).optional(),
});
export type Member = Frozen<z.infer<typeof member>>;

export const openMembers = (directory: string, log: Log): Promise<Records<Member>> =>
  Records.open<Member>(join(directory, 'members'), 'member', member, log);

const namesOf = ({ generated, chosen }: Member): string[] => (chosen ? [generated, chosen] : [generated]);

const RESERVED = looksOf(UNKNOWN_PLAYER);

/** Everyone who is here, or has a record. A player gets a record only once they have saves on disk. */
export class Members {
  readonly #all = new Map<string, Member>();
  /** The tags that hold each look. A player's generated name stays theirs, for them to go back to. */
  readonly #holders = new Map<string, Set<string>>();
  readonly #listeners = new Map<string, () => void>();
  #barredNames: ReadonlySet<string> = new Set();
  /** Their looks. */
  #barred: ReadonlySet<string> = new Set();

  /** `secret` keeps anyone from working out which key has which generated name. */
  constructor(
    private readonly records: Records<Member>,
    private readonly secret: string,
    private readonly showsChosen: boolean,
  ) {
    for (const [tag, stored] of records.entries()) this.#hold(tag, this.#withFreeNames(tag, stored));
  }

  get(tag: string): Member | undefined {
    return this.#all.get(tag);
  }

  nameOf(tag: string): string {
    const found = this.#all.get(tag);
    return (this.showsChosen ? found?.chosen : undefined) ?? found?.generated ?? UNKNOWN_PLAYER;
  }

  /** The listener hears of every change to this member, until they leave. */
  arrive(tag: string, listener: () => void): void {
    if (!this.#all.has(tag)) this.#hold(tag, { generated: this.#freshName(tag), isOpen: false, news: [] });
    this.#listeners.set(tag, listener);
  }

  leave(tag: string): void {
    this.#listeners.delete(tag);
    if (!this.records.get(tag)) this.#release(tag);
  }

  /** Gives the member a record, which every later change is written to. */
  keep(tag: string): void {
    const found = this.#all.get(tag);
    if (found && !this.records.get(tag)) this.records.set(tag, found);
  }

  change(tag: string, change: (before: Member) => Partial<Member>): void {
    const before = this.#all.get(tag);
    if (!before) return;
    const after = { ...before, ...change(before) };
    this.#release(tag);
    this.#hold(tag, after);
    if (this.records.get(tag)) this.records.set(tag, after);
    this.#listeners.get(tag)?.();
  }

  /** News that is already waiting is not told twice. */
  tell(tag: string, item: News): void {
    this.change(tag, ({ news }) => ({
      news: [...news.filter((it) => !isDeepStrictEqual(it, item)), item].slice(-MOST_NEWS),
    }));
  }

  /** Resolves to whether every record is on disk. */
  flush(): Promise<boolean> {
    return this.records.flush();
  }

  /** Returns why not, if the name cannot be had. */
  rename(tag: string, text: string): string | null {
    const chosen = tidyName(text);
    const fault = faultOfName(chosen);
    if (fault) return fault;
    if (this.#isBarred(chosen)) return 'The host of this server does not allow that name.';
    if (!this.#isFree(chosen, tag)) return 'Another player has that name, or one very like it.';
    this.change(tag, () => ({ chosen }));
    return null;
  }

  /** Takes these names and their like from whoever has them, and returns how many that was. Nobody can then have them. */
  bar(names: ReadonlySet<string>): number {
    if (isDeepStrictEqual(names, this.#barredNames)) return 0;
    this.#barredNames = names;
    this.#barred = new Set([...names].flatMap(looksOf));
    const tags = new Set(this.#holdersOf([...this.#barred]));
    for (const tag of tags) {
      const shown = this.nameOf(tag);
      this.change(tag, (before) => this.#withFreeNames(tag, before));
      if (this.nameOf(tag) !== shown) this.tell(tag, { type: 'nameRemoved' });
    }
    return tags.size;
  }

  tags(): string[] {
    return [...this.#all.keys()];
  }

  /** Drops these records and frees their names, but for anyone who is here now or has a run to be ranked. */
  forget(tags: readonly string[]): void {
    for (const tag of tags.filter((it) => !this.#listeners.has(it) && !this.get(it)?.unranked?.length)) {
      this.records.delete(tag);
      this.#release(tag);
    }
  }

  #holdersOf(looks: readonly string[]): string[] {
    return looks.flatMap((look) => [...(this.#holders.get(look) ?? [])]);
  }

  #isBarred(text: string): boolean {
    return looksOf(text).some((look) => this.#barred.has(look));
  }

  #isFree(text: string, tag: string): boolean {
    const looks = looksOf(text);
    const isTaken = looks.some((look) => RESERVED.includes(look)) || this.#holdersOf(looks).some((it) => it !== tag);
    return !isTaken && !this.#isBarred(text);
  }

  /** Newer data on look-alikes takes no name from one who has it. */
  #mayKeep(text: string, tag: string): boolean {
    const others = this.#holdersOf(looksOf(text)).flatMap((it) => (it !== tag && this.#all.get(it)) || []);
    return !this.#isBarred(text) && !others.flatMap(namesOf).some((it) => it.toLowerCase() === text.toLowerCase());
  }

  #freshName(tag: string): string {
    for (let attempt = 0; ; attempt++) {
      const candidate = generatedName(this.secret + tag, attempt);
      if (this.#isFree(candidate, tag)) return candidate;
    }
  }

  /** A name may have been barred. Or two records may have it, if the server was killed as it changed hands. */
  #withFreeNames(tag: string, { generated, chosen, ...rest }: Member): Member {
    return {
      ...rest,
      generated: this.#mayKeep(generated, tag) ? generated : this.#freshName(tag),
      chosen: chosen && this.#mayKeep(chosen, tag) ? chosen : undefined,
    };
  }

  #hold(tag: string, held: Member): void {
    this.#all.set(tag, held);
    for (const look of namesOf(held).flatMap(looksOf)) {
      this.#holders.set(look, (this.#holders.get(look) ?? new Set<string>()).add(tag));
    }
  }

  #release(tag: string): void {
    const held = this.#all.get(tag);
    for (const look of held ? namesOf(held).flatMap(looksOf) : []) {
      this.#holders.get(look)?.delete(tag);
      if (this.#holders.get(look)?.size === 0) this.#holders.delete(look);
    }
    this.#all.delete(tag);
  }
}
