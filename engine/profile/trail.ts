import { hashValue } from '../common/hash.ts';
import type { GameEvent } from '../state/events.ts';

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
