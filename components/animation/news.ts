import { type Content, isGain, type ProfileEvent, type View } from '../../engine/index.ts';
import type { LogLine } from './log.ts';

/** Where the relics begin to answer a win, if any does. */
const afterBattleAt = ({ relics }: Content, events: readonly ProfileEvent[]): number =>
  events.findIndex(
    (event) =>
      event.type === 'triggered' &&
      event.origin.kind === 'relic' &&
      relics.get(event.origin.id)?.triggers.every(({ on }) => on === 'battleWon'),
  );

/** Marks the lines, one for each event, that tell of a change which the room does not list itself. */
export function withNews(
  content: Content,
  { reward, chance, treasure }: View,
  events: readonly ProfileEvent[],
  lines: readonly (LogLine | null)[],
): (LogLine | null)[] {
  const listed = (reward?.gains ?? chance?.result?.gains ?? treasure?.gains ?? []).map((gain) => JSON.stringify(gain));
  const [from, end] = [afterBattleAt(content, events), events.findIndex(({ type }) => type === 'battleEnded')];
  const isNews = (event: ProfileEvent, place: number): boolean => {
    if (place < end) return from >= 0 && place >= from;
    // The room lists its gains once the File's question is out of the way.
    if (chance?.question) return false;
    return event.type !== 'achievementUnlocked' && isGain(event) && !listed.includes(JSON.stringify(event));
  };
  return events.map((event, place) => {
    const line = lines[place] ?? null;
    return line && isNews(event, place) ? { ...line, isNews: true } : line;
  });
}
