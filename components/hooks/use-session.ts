import { type Context, createContext, useCallback, useContext, useMemo, useSyncExternalStore } from 'react';
import type { Content } from '../../engine/index.ts';
import type { AsyncBot, Session, SessionState } from '../session.ts';

export function useRequired<Value>(context: Context<Value | null>): Value {
  const value = useContext(context);
  if (value === null) throw new Error('A screen was drawn outside its provider');
  return value;
}

/** What belongs to the player, whichever game is on the screen. */
export interface Player {
  readonly profile: Session;
  readonly planner: AsyncBot;
  /** Without one, leaving the game on the screen ends the program. */
  readonly hasTitle: boolean;
  /** Set in a scene until it is played. Whatever changes with time waits meanwhile. */
  readonly isStill: boolean;
  readonly showToast: (name: string) => void;
}

export const PlayerContext = createContext<Player | null>(null);
export const usePlayer = (): Player => useRequired(PlayerContext);

/** Provided around a run's screens, since a run keeps the content that it began with. */
export const RunContentContext = createContext<Content | null>(null);

export function useContent(): Content {
  const { profile } = usePlayer();
  return useContext(RunContentContext) ?? profile.content;
}

/** One field, for a component that need not be drawn again after every action. */
export function useSessionField<Field extends keyof SessionState>(session: Session, field: Field): SessionState[Field] {
  const subscribe = useCallback((listener: () => void) => session.subscribe(listener), [session]);
  return useSyncExternalStore(subscribe, () => session.snapshot()[field]);
}

export function useSessionState(session: Session): SessionState {
  const store = useMemo(
    () => ({ subscribe: (listener: () => void) => session.subscribe(listener), read: () => session.snapshot() }),
    [session],
  );
  return useSyncExternalStore(store.subscribe, store.read);
}
