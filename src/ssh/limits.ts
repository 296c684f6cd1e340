import { LARGEST_SIZE } from '../terminal/size.ts';

export interface LimitFlag {
  readonly flag: string;
  readonly description: string;
  readonly default: number;
  readonly lowest: number;
  readonly highest: number;
}

function limit(flag: string, description: string, value: number, lowest: number, highest: number): LimitFlag {
  return { flag, description, default: value, lowest, highest };
}

const DAY_SECONDS = 86_400;

/** Each is a flag of `serve`, under the name that commander gives to its value. */
export const LIMIT_FLAGS = {
  maxConnections: limit('--max-connections', 'players at once', 200, 1, 100_000),
  maxPerAddress: limit('--max-per-address', 'players at once from one address', 120, 1, 100_000),
  loginSeconds: limit('--login-seconds', 'time to log in and ask for the game', 120, 1, DAY_SECONDS),
  idleSeconds: limit('--idle-seconds', 'time without a key before a player is disconnected', 1800, 1, 7 * DAY_SECONDS),
  maxColumns: limit('--max-columns', 'widest drawn window', LARGEST_SIZE.columns, 80, LARGEST_SIZE.columns),
  maxRows: limit('--max-rows', 'tallest drawn window', LARGEST_SIZE.rows, 24, LARGEST_SIZE.rows),
  maxInputRate: limit('--max-input-rate', 'keys, clicks and resizes a second from one player', 100, 1, 10_000),
  maxBacklogKb: limit('--max-backlog-kb', 'output waiting for one slow client', 1024, 16, 1_000_000),
  maxProfiles: limit('--max-profiles', 'keys that have saves on disk', 1000, 0, 1_000_000),
  maxNewProfiles: limit('--max-new-profiles', 'new keys with saves from one address in 30 days', 150, 0, 1_000_000),
  maxPastRuns: limit('--max-past-runs', 'finished runs kept for each key', 20, 1, 1000),
  maxMatches: limit('--max-matches', 'matches at once', 50, 1, 1000),
  maxMatchesPerAddress: limit('--max-matches-per-address', 'matches at once opened from one address', 10, 1, 1000),
  maxSeats: limit('--max-seats', 'players and bots in one match', 120, 1, 1000),
  maxWrongCodes: limit('--max-wrong-codes', 'wrong match codes a minute from one address', 30, 1, 10_000),
} as const;

export type Limits = Readonly<Record<keyof typeof LIMIT_FLAGS, number>>;

export const DEFAULT_LIMITS = Object.fromEntries(
  Object.entries(LIMIT_FLAGS).map(([name, flag]) => [name, flag.default]),
) as Limits;
