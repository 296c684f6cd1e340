import { useState } from 'react';
import type { RunSetup } from '../../engine/index.ts';
import type { Session } from '../session.ts';
import { usePlayer } from './use-session.ts';

/** A run that leaves the player's own profile alone. */
export function useThrowaway(setup: Partial<RunSetup>): Session {
  const { profile } = usePlayer();
  const [session] = useState(() => {
    const throwaway = profile.throwaway();
    throwaway.startRun(setup);
    return throwaway;
  });
  return session;
}
