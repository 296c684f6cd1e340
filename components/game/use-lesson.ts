import { useEffect, useState } from 'react';
import { usePresented } from '../hooks/use-presented.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { useGame } from './game-context.ts';

/**
 * Whether a one-line lesson should show. A profile is taught each once: it shows from when it first falls due until
 * it stops being due or its screen goes. The demo has its own coach, and a watcher sees only the player's lessons.
 */
export function useLesson(id: string, isDue: boolean): boolean {
  const { profile } = usePlayer();
  const { session } = useGame();
  const [shown, setShown] = useState<string | null>(null);
  const isShown = isDue && session === profile && (shown === id || !profile.snapshot().lessons.includes(id));
  useEffect(() => {
    setShown(isShown ? id : null);
    if (isShown) profile.markLessonShown(id);
  }, [isShown, id, profile]);
  return usePresented(`lesson ${id}`, isShown);
}
