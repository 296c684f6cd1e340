import { hashValue } from '../common/hash.ts';
import type { Content } from '../content/content.ts';
import type { GameEvent } from '../state/events.ts';

const fingerprints = new WeakMap<Content, number>();

/** Stands for all the content that can change how a run goes. */
export function fingerprintOf(content: Content): number {
  const { achievements, scenes, upgradedCards, ...played } = content;
  const fingerprint = fingerprints.get(content) ?? hashValue(0, played);
  fingerprints.set(content, fingerprint);
  return fingerprint;
}

/**
 * A trail stands for everything that has happened in a run. A replay that leaves the same trail is the same game, so
 * a change to the rules is caught with no version number to keep up. The clock is left out, as a replay has none.
 */
export function extendTrail(trail: number, events: readonly GameEvent[]): number {
  return events.reduce(
    (hash, event) => hashValue(hash, event.type === 'dungeonCleared' ? event.dungeon : event),
    trail,
  );
}
