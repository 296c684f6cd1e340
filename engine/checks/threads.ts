import type { Content } from '../content/content.ts';
import type { EventDef } from '../content/schemas/events.ts';
import { deedsIn, deedsLeadingTo } from '../content/threads.ts';
import { type Path, recordsIn } from '../content/walk.ts';
import type { Flaws } from './flaw.ts';
import { choicesFor, quote } from './suggest.ts';

/** Every deed that an event or an offer asks for, or recalls, is one that some link records. */
export function* checkDeedsNamed(content: Content, entry: object): Flaws {
  const deeds = deedsIn(content);
  for (const [{ deed }, path] of recordsIn(entry)) {
    if (typeof deed !== 'string' || deeds.has(deed)) continue;
    const suggestion = choicesFor(deed, [...deeds.keys()]) || 'Record it in an outcome of an event with a "thread".';
    yield { path: [...path, 'deed'], message: `There is no deed ${quote(deed)}.`, suggestion };
  }
}

type Recorder = Partial<Pick<EventDef, 'id' | 'thread'>>;

/** Only a link records a deed, and no two links record the same. */
export function* checkDeedsRecorded(content: Content, entry: Recorder): Flaws {
  for (const [record, path] of recordsIn(entry)) {
    if (path.at(-1) !== 'deed') continue;
    const other = deedsIn(content).get(String(record.id))?.link;
    if (!entry.thread) {
      yield { path, message: 'Only an event with a "thread" records a deed.' };
    } else if (other && other.id !== entry.id) {
      const message = `The event ${quote(other.id)} records this deed too.`;
      yield { path: [...path, 'id'], message, suggestion: 'Give it an id of its own.' };
    }
  }
}

export function* checkLink(content: Content, link: EventDef): Flaws {
  const { thread, recalls = [] } = link;
  if (!thread) return;
  const recalled = recalls.map(({ deed }) => deedsIn(content).get(deed));
  for (const [index, deed] of recalled.entries()) {
    if (!deed || deed.thread === thread) continue;
    const path: Path = ['recalls', index, 'deed'];
    const suggestion = 'To wait for a deed of another thread, use "requires".';
    yield { path, message: `This deed belongs to the thread ${quote(deed.thread)}.`, suggestion };
  }
  if (recalled.some((deed) => deed?.thread !== thread) || deedsLeadingTo(content, link)) return;
  const suggestion = 'A thread begins with a link that has no "recalls".';
  yield { path: ['recalls'], message: 'Nothing leads here from the beginning of the thread.', suggestion };
}
