import { useSyncExternalStore } from 'react';
import type { MatchState, MatchView } from '../../matches.ts';

/** In a larger race, those who are out are shown the standings once a second, so that they leave the racers the core. */
const SMALL_FIELD = 16;

/** The match as it stands. The screen is drawn again only when what `follow` gives has changed. */
export function useMatch(view: MatchView, follow: (state: MatchState) => unknown = (state) => state): MatchState {
  useSyncExternalStore(view.subscribe, () => follow(view.snapshot()));
  return view.snapshot();
}

export const asSpectator = (state: MatchState): unknown =>
  state.standings.length > SMALL_FIELD ? state.secondsLeft : state;
