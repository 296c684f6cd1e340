import { createContext, type ReactNode, useContext, useEffect, useState, useSyncExternalStore } from 'react';
import type { Presentation } from '../presentation.ts';

export interface Presenting {
  readonly presentation: Presentation;
  /** A player's screens write to it, and a watcher's read from it. */
  readonly role: 'player' | 'watcher';
  /** Tells one page's names from another's. */
  readonly page: number;
  /** Whether a page that the player opens is for watchers too. */
  isPublic(page: ReactNode): boolean;
}

/** Null in a game that nobody can watch, and on a page that is the player's own affair. */
export const PresentingContext = createContext<Presenting | null>(null);

const ABSENT = Symbol('absent');
const neverChanges = (): (() => void) => () => {};

/** For the player it is `own`, and their watchers get that in place of theirs. They draw it at their own size. */
export function usePresented<Value>(name: string, own: Value): Value {
  const presenting = useContext(PresentingContext);
  const key = `${presenting?.page} ${name}`;
  const written = presenting?.role === 'player' ? presenting.presentation : undefined;
  const followed = presenting?.role === 'watcher' ? presenting.presentation : undefined;
  useEffect(() => written?.hold(key, own), [written, key, own]);
  const theirs = useSyncExternalStore(followed?.subscribe ?? neverChanges, () =>
    followed ? followed.read(key, ABSENT) : ABSENT,
  );
  return theirs === ABSENT ? own : (theirs as Value);
}

export function usePresentedState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(initial);
  return [usePresented(name, value), setValue];
}
