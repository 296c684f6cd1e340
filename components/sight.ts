import type { Session } from './session.ts';

/** What one watcher has before them. */
export interface Sight {
  readonly name: string;
  readonly status: 'playing' | 'inMenus' | 'gone' | 'closed';
  /** A copy of the game that cannot act on it. It stays as the player left it, until they show another. */
  readonly game: { readonly id: number; readonly session: Session } | null;
  /** The seed of a daily that is held back from the watcher, as `wouldSpoil` says. */
  readonly spoiler: string | null;
  readonly isAnimated: boolean;
}
