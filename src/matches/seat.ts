import type { PastRun, Settings } from '../../engine/index.ts';
import type { Rules } from '../saves/rules.ts';

/** One visit, as a match knows it. */
export interface Visitor {
  /** The same at each visit of a key. */
  readonly tag: string;
  /** Whether they could come back as the same player, which a guest cannot. */
  readonly hasKey: boolean;
  /** What the limits on an address count them under. */
  readonly network: string;
  name(): string;
  settings(): Settings;
  stayAwake(): void;
  /** Puts a round's run in their history. */
  keepRun(past: PastRun, rules: Rules): void;
}

/** A place in a match. It outlasts its player's connection. */
export interface Seat {
  readonly id: string;
  readonly isBot: boolean;
  /** As it last was. */
  name: string;
  character: string;
  isRacing: boolean;
  points: number;
  visitor: Visitor | null;
  /** Set while a key is away that did not choose to leave. */
  droppedAt: number | null;
}

export const isHere = ({ isBot, visitor }: Seat): boolean => isBot || visitor !== null;
