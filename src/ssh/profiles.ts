import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Session } from '../../components/session.ts';
import type { Content } from '../../engine/index.ts';
import { openSavedSession } from '../session/index.ts';
import { MemorySession } from '../session/memory-session.ts';
import { UserError } from '../user-error.ts';
import { AS_GUEST } from './authenticate.ts';
import type { Limits } from './limits.ts';

export interface OpenProfile {
  readonly session: Session;
  close(): Promise<void>;
}

const GUEST_MESSAGE =
  'You are a guest, so nothing will be kept. To keep your runs and achievements, connect with an SSH key. ' +
  'The ssh-keygen command makes one.';

class GuestSession extends MemorySession {
  constructor(content: Content) {
    super(content);
    this.remark({ message: GUEST_MESSAGE });
  }
}

export function openGuestProfile(content: Content): OpenProfile {
  return { session: new GuestSession(content), close: async () => {} };
}

export async function openKeyProfile(
  content: Content,
  playersDir: string,
  identity: string,
  { maxProfiles, maxPastRuns }: Limits,
): Promise<OpenProfile> {
  const directory = join(playersDir, identity);
  // Synchronous, so that two new keys cannot both take the last place.
  mkdirSync(playersDir, { recursive: true, mode: 0o700 });
  if (!existsSync(directory) && readdirSync(playersDir).length >= maxProfiles) {
    throw new UserError(`This server has no room for another player's saves. ${AS_GUEST}`);
  }
  mkdirSync(directory, { recursive: true });

  const session = await openSavedSession(content, directory, { maxPastRuns, hidePaths: true });
  return {
    session,
    async close(): Promise<void> {
      await session.close();
      // Only an empty folder goes: someone who looked and left takes up no place.
      await rmdir(directory).catch(() => {});
    },
  };
}
