import type { Content } from '../content/content.ts';
import type { GameEvent } from '../state/events.ts';

function mix(start: number, text: string): number {
  let hash = start;
  for (let index = 0; index <= text.length; index++) {
    hash = Math.imul(hash ^ (index < text.length ? text.charCodeAt(index) : -1), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Blind to the order of keys, which a trip through a save may change. */
function digest(start: number, value: unknown): number {
  if (typeof value !== 'object' || value === null) return mix(start, String(value));
  if (value instanceof Map) return digest(start, [...value.values()]);
  if (Array.isArray(value)) return value.reduce(digest, mix(start, `[${value.length}`));
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  fields.sort(([one], [other]) => (one < other ? -1 : 1));
  return fields.reduce((hash, [key, field]) => digest(mix(hash, key), field), start);
}

const fingerprints = new WeakMap<Content, number>();

/** Stands for all the content that can change how a run goes. */
export function fingerprintOf(content: Content): number {
  const { achievements, scenes, upgradedCards, ...played } = content;
  const fingerprint = fingerprints.get(content) ?? digest(0, played);
  fingerprints.set(content, fingerprint);
  return fingerprint;
}

/**
 * A trail stands for everything that has happened in a run. A replay that leaves the same trail is the same game, so
 * a change to the rules is caught with no version number to keep up. The clock is left out, as a replay has none.
 */
export function extendTrail(trail: number, events: readonly GameEvent[]): number {
  return events.reduce((hash, event) => digest(hash, event.type === 'dungeonCleared' ? event.dungeon : event), trail);
}
