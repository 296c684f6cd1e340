import { type Content, sentences, type View } from '../../engine/index.ts';
import type { Term } from './grudge-terms.ts';
import { habitName } from './habits.ts';

/** What is said now and, in a fight, what the next will hear instead, as in "Burst → Flurry". */
export function gossipText(content: Content, { gossip, nextGossip }: View): string {
  const now = gossip && habitName(content, gossip);
  return nextGossip && nextGossip !== gossip ? `${now ?? 'none'} → ${habitName(content, nextGossip)}` : (now ?? '');
}

export const spokenGossip = (content: Content, { gossip, nextGossip }: View): string =>
  sentences([
    gossip && `The gossip is ${habitName(content, gossip)}.`,
    nextGossip && `The next fight will hear of ${habitName(content, nextGossip)}.`,
  ]);

export function gossipTerms({ dungeons }: Content): Term[] {
  const text =
    'The tell that led your last fight. Where the staff gossip, the next fight comes prepared for it. So lead with a tell whose opening you can meet, or one that you can then do without.';
  return [...dungeons.values()].some(({ gossip }) => gossip) ? [{ term: 'Gossip', text }] : [];
}
