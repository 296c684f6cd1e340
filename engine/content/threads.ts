// A thread is a chain of events over several runs. It has no entry of its own: its links name it, and record its deeds.
import { memoize } from '../common/helpers.ts';
import type { Content } from './content.ts';
import type { EventDef } from './schemas/events.ts';

export interface Deed {
  readonly id: string;
  readonly text: string;
  readonly thread: string;
  /** The event in which it is done. */
  readonly link: EventDef;
}

export const deedsIn = memoize(({ events }: Content): ReadonlyMap<string, Deed> => {
  const deeds = [...events.values()].flatMap((link) => {
    const { thread, choices } = link;
    const outcomes = choices.flatMap((choice) => choice.outcomes);
    return outcomes.flatMap(({ deed }) => (deed && thread ? [{ ...deed, thread, link }] : []));
  });
  return new Map(deeds.map((deed) => [deed.id, deed]));
});

/** Whether a link comes next in its thread, whose latest deed that is. A thread with none has yet to begin. */
export const follows = ({ recalls }: EventDef, latest: string | undefined): boolean =>
  recalls?.some(({ deed }) => deed === latest) ?? latest === undefined;

export const isAnEnd = ({ events }: Content, { id, thread }: Deed): boolean =>
  ![...events.values()].some((event) => event.thread === thread && follows(event, id));

/** The names of the threads that share no deed with the content below. */
export function threadsAdded(content: Content, below: Content): string[] {
  return threadsOf(content, [...deedsIn(content).keys()])
    .filter(({ deeds }) => !deeds.some(({ id }) => deedsIn(below).has(id)))
    .map(({ name }) => name);
}

/** A thread that a player has begun. */
export interface Thread {
  readonly name: string;
  /** Oldest first. */
  readonly deeds: readonly Deed[];
  readonly latest: Deed;
  readonly isOver: boolean;
}

/** What a player's deeds come to. Any that this content lacks are passed over. */
export function threadsOf(content: Content, done: readonly string[] = []): Thread[] {
  const known = done.flatMap((id) => deedsIn(content).get(id) ?? []);
  return [...new Set(known.map(({ thread }) => thread))].flatMap((name) => {
    const deeds = known.filter(({ thread }) => thread === name);
    const latest = deeds.at(-1);
    return latest ? [{ name, deeds, latest, isOver: isAnEnd(content, latest) }] : [];
  });
}

/** The shortest way from the beginning of a link's thread to that link, if there is one. */
export function deedsLeadingTo(content: Content, link: EventDef): readonly string[] | undefined {
  if (follows(link, undefined)) return [];
  const deeds = [...deedsIn(content).values()].filter(({ thread }) => thread === link.thread);
  // A map's iterator also visits what is added on the way.
  const ways = new Map<string | undefined, readonly string[]>([[undefined, []]]);
  for (const [latest, way] of ways) {
    if (follows(link, latest)) return way;
    for (const { id, link: next } of deeds) if (follows(next, latest) && !ways.has(id)) ways.set(id, [...way, id]);
  }
  return undefined;
}
