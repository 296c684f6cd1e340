import type { ReactNode } from 'react';
import type { Replay, RunSetup } from '../engine/index.ts';
import type { Community } from './community.ts';
import type { AsyncBot, Session } from './session.ts';

/** What the terminal and the command line allow. The player's settings can take more away. */
export interface Display {
  /** None, 16 colours, 256 colours or true colour, as chalk counts them. */
  readonly colourLevel: 0 | 1 | 2 | 3;
  /** `forced` by a flag, or `preferred` by the locale, which the glyphs setting can overrule. */
  readonly ascii: 'forced' | 'preferred' | 'no';
  /** The set that suits the terminal if it is not held to ASCII. By default, `rich`. */
  readonly glyphs?: 'rich' | 'console' | 'narrow';
  readonly animation: boolean;
  /** When given, it outranks the setting. */
  readonly screenReader?: boolean | undefined;
  /** A terminal that knows no escape sequences, and so can show only the screen reader's lines. */
  readonly isDumb?: boolean;
}

/** `game` is the session's run, on whichever screen it has come to. `story` is the same, with its story told. */
export type ScenePageName =
  | 'title'
  | 'game'
  | 'story'
  | 'characters'
  | 'daily'
  | 'watch'
  | 'grudges'
  | 'achievements'
  | 'compendium'
  | 'history'
  | 'settings'
  | 'packs'
  | 'help';

export const ART_KINDS = ['characters', 'enemies', 'droids', 'cards', 'relics', 'potions', 'events', 'scenes'] as const;
export type ArtKind = (typeof ART_KINDS)[number];

export type Start =
  /** A server may open a screen over it. */
  | { readonly screen: 'title'; readonly over?: ReactNode }
  /** A saved run on this seed. It asks first if that would replace a run in progress. */
  | { readonly screen: 'run'; readonly setup: Partial<RunSetup> }
  /** One battle on a throwaway profile. */
  | { readonly screen: 'practice'; readonly setup: Partial<RunSetup> }
  /** It has no profile, so to take up its offer of a real run it says so, and ends. */
  | { readonly screen: 'demo'; readonly onRunWanted?: () => void }
  | { readonly screen: 'watch'; readonly setup: Partial<RunSetup>; readonly caption: string }
  | { readonly screen: 'replay'; readonly replay: Replay; readonly at?: number }
  /** A page of a session that has been staged for it, perhaps under the toast of an achievement of this name. */
  | { readonly screen: 'scene'; readonly page: ScenePageName; readonly toast?: string | undefined }
  | { readonly screen: 'art'; readonly kind: ArtKind; readonly ids?: readonly string[] | undefined }
  | { readonly screen: 'problems'; readonly problems: readonly string[] };

/** The other starts only read the saved settings. They have no title screen either, since a run begun there would not be kept. */
export const opensProfile = ({ screen }: Start): boolean =>
  screen === 'title' || screen === 'run' || screen === 'scene';

/** Columns and rows count from 0. */
export interface MouseEvent {
  readonly kind: 'click' | 'move' | 'scrollUp' | 'scrollDown';
  readonly column: number;
  readonly row: number;
}

export interface AppProps {
  readonly session: Session;
  readonly start: Start;
  readonly display: Display;
  readonly planner: AsyncBot;
  /** Only on a server. */
  readonly community?: Community | undefined;
  /** While this is set nothing changes with time: there is no animation, a toast stays, and a bot waits. */
  readonly isStill?: boolean;
  readonly ringBell: () => void;
  /** Ink drops mouse reports, so they arrive beside it. Returns the way to stop listening. */
  readonly onMouse: (listener: (event: MouseEvent) => void) => () => void;
}
