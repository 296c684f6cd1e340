import { createContext } from 'react';
import type { Action, Content, RunState, View } from '../../engine/index.ts';
import type { LogLine } from '../animation/log.ts';
import { useRequired } from '../hooks/use-session.ts';
import type { Session } from '../session.ts';

/** The run on the screen, and the ways to act on it. */
export interface Game {
  readonly session: Session;
  readonly content: Content;
  /** For the engine's selectors only. Screens draw the view. */
  readonly run: RunState;
  readonly view: View;
  readonly canUndo: boolean;
  readonly log: readonly LogLine[];
  /** How many lines at the end of the log came from the last action. */
  readonly fresh: number;
  /** Why the last key did nothing. The next key clears it. */
  readonly refusal: string | null;
  /** Says whether the action was taken. */
  act(action: Action): boolean;
  refuse(message: string): void;
  leave(): void;
  readonly playAgain: (() => void) | undefined;
  setPaused(isPaused: boolean): void;
  /** Set while a bot or a replay plays, and the screens take no keys. */
  readonly isWatching: boolean;
}

export const GameContext = createContext<Game | null>(null);
export const useGame = (): Game => useRequired(GameContext);

export const freshLines = ({ log, fresh }: Game): readonly LogLine[] => log.slice(log.length - fresh);
