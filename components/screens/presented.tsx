import { isValidElement, type ReactNode, useMemo } from 'react';
import { type Presenting, PresentingContext } from '../hooks/use-presented.ts';
import { MapViewer } from '../map/map-viewer.tsx';
import { presentationOf } from '../presentation.ts';
import { CardPicker } from '../run/card-picker.tsx';
import { FilePage, Forger, ForgeTo, LieLow } from '../run/file.tsx';
import { Inspect } from '../run/inspect.tsx';
import { PotionBelt } from '../run/potion-belt.tsx';
import { BattleLog, Deck, Piles } from '../run/viewers.tsx';
import type { Session } from '../session.ts';
import { Help } from './help.tsx';

/** These show only the run. The pause menu has the seed, and other pages have the player's profile. */
const PUBLIC_PAGES: readonly unknown[] = [
  BattleLog,
  CardPicker,
  Deck,
  FilePage,
  Forger,
  ForgeTo,
  Help,
  Inspect,
  LieLow,
  MapViewer,
  Piles,
  PotionBelt,
];

const isPublic = (page: ReactNode): boolean => isValidElement(page) && PUBLIC_PAGES.includes(page.type);

interface PresentedProps {
  readonly session: Session;
  readonly side: Presenting['role'];
  readonly children: ReactNode;
}

/** Goes around a game at both ends, so that its watchers see what its player has selected and opened. */
export function Presented({ session, side, children }: PresentedProps): ReactNode {
  const presenting = useMemo(
    () => ({ presentation: presentationOf(session), role: side, page: 0, isPublic }),
    [session, side],
  );
  return <PresentingContext value={presenting}>{children}</PresentingContext>;
}
