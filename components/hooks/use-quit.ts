import { useApp } from 'ink';
import type { Session } from '../session.ts';

/** Saves and quits. If the save fails, the player is asked first. */
export function useQuit(profile: Session): () => void {
  const { exit } = useApp();
  return () => void profile.mayQuit().then((may) => may && exit());
}
