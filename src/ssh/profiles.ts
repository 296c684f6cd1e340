import { rmdir } from 'node:fs/promises';
import type { Content } from '../../engine/index.ts';
import { openSavedSession } from '../session/index.ts';
import { MemorySession } from '../session/memory-session.ts';
import type { Remarks } from '../session/session-state.ts';
import { processScheduler } from '../terminal/scheduler.ts';
import type { Link } from './link.ts';
import type { Running } from './server-context.ts';

export interface OpenProfile {
  readonly session: MemorySession;
  /** Null for one who can keep nothing, and so is a guest to the other players. */
  readonly identity: string | null;
  close(): Promise<void>;
}

const GUEST_MESSAGE =
  'You are a guest, so nothing will be kept. To keep your runs and achievements, connect with an SSH key. ' +
  'The ssh-keygen command makes one.';

class UnkeptSession extends MemorySession {
  constructor(content: Content, remarks: Remarks) {
    super(content);
    this.remark(remarks);
  }
}

function openUnkept(content: Content, remarks: Remarks): OpenProfile {
  return { session: new UnkeptSession(content, remarks), identity: null, close: async () => {} };
}

/** One who came by a door knows what they are here for, and is not stopped to be told that they are a guest. */
export function openGuestProfile(content: Content, isByDoor: boolean): OpenProfile {
  return openUnkept(content, { message: isByDoor ? null : GUEST_MESSAGE, notice: null });
}

/** A new key takes a place on disk only once it has something to keep. With no place to be had, it plays unsaved. */
export async function openKeyProfile(
  { content, limits, rulesDir, places }: Running,
  identity: string,
  link: Link,
): Promise<OpenProfile> {
  function explain(refusal: string | null): Remarks | null {
    if (!refusal) return null;
    link.log(`Refused a profile: ${refusal}.`);
    return { message: `You can play, but nothing will be kept: ${refusal}.`, notice: `Not saving: ${refusal}.` };
  }

  const isNew = !places.has(identity);
  const refused = isNew && explain(places.refusal(link.address));
  if (refused) return openUnkept(content, refused);

  const directory = places.folderOf(identity);
  const session = await openSavedSession(content, directory, {
    maxPastRuns: limits.maxPastRuns,
    hidePaths: true,
    isBusy: () => processScheduler.isBusy,
    rulesDir,
    claimPlace: isNew ? () => explain(places.claim(identity, link.address)) : undefined,
  });
  return {
    session,
    identity,
    async close(): Promise<void> {
      await session.close();
      // Only an empty folder goes, such as one whose first save failed.
      await rmdir(directory).catch(() => {});
    },
  };
}
