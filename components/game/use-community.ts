import { useContext, useEffect, useSyncExternalStore } from 'react';
import type { Rival } from '../../engine/index.ts';
import { type Community, CommunityContext, type CommunityState, UNKNOWN_PLAYER } from '../community.ts';
import { usePlayer, useRequired } from '../hooks/use-session.ts';
import type { Session } from '../session.ts';
import { usePaint } from '../theme/theme.ts';
import type { MenuItem } from '../widgets/menu.tsx';
import { RaceContext } from './race-context.ts';

export const useCommunity = (): Community => useRequired(CommunityContext);

const neverChanges = (): (() => void) => () => {};

/** One fact about the player's place on the server. Undefined in local play. */
export function useCommunityState<Key extends keyof CommunityState>(key: Key): CommunityState[Key] | undefined {
  const community = useContext(CommunityContext);
  return useSyncExternalStore(community?.subscribe ?? neverChanges, () => community?.snapshot()[key]);
}

/** What the boards make of this session's run. They know only of the player's saved one, and a match ranks its own. */
export function usePlacing(session: Session): Pick<CommunityState, 'isRanked' | 'placing'> {
  const isOwn = usePlayer().profile === session;
  const isRanked = useCommunityState('isRanked') ?? false;
  const placing = useCommunityState('placing') ?? null;
  if (useContext(RaceContext)) return { isRanked: true, placing: 'This is a match, and its clock does not stop.' };
  return isOwn ? { isRanked, placing } : { isRanked: false, placing: null };
}

/** Makes this the game that the player's watchers see, for as long as it is on the screen. */
export function useShowing(session: Session): void {
  const community = useContext(CommunityContext);
  useEffect(() => community?.show(session), [community, session]);
}

/** The switch that opens the player's game to watchers, where there can be any. */
export function useWatchersItem(): MenuItem[] {
  const community = useContext(CommunityContext);
  const watchers = useCommunityState('watchers') ?? null;
  const paint = usePaint();
  if (useContext(RaceContext) || !community?.features.watching) return [];
  const aside = paint.gold(watchers === null ? 'off' : `on, ${watchers} watching`);
  return [{ label: 'Let others watch', aside, choose: () => community.setOpen(watchers === null) }];
}

/** Whom another player's rival slew. A run holds no name, so that a change of name reaches every run and replay. */
export function useVictimName(rival: Rival | undefined): string | undefined {
  const community = useContext(CommunityContext);
  return rival?.victim && (community?.nameOf(rival.victim) ?? UNKNOWN_PLAYER);
}
