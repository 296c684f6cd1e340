// What a new run gets from outside the engine: its seed, its id, its rivals and the player's deeds.
import {
  type Content,
  isModded,
  isOrdinary,
  type Profile,
  plainText,
  type Rival,
  type RunSetup,
  STANDARD_MODE,
} from '../../engine/index.ts';
import { isDailySeed } from './seeds.ts';
import type { World } from './world.ts';

export interface StartedRun {
  readonly id: string;
  readonly seed: string;
  /** With a fresh seed, and nothing chosen but a character and a step. */
  readonly isPlain: boolean;
  /** The profile's first run of that daily, as the daily is dealt. */
  readonly isFirstDaily: boolean;
}

/** A server's part in one player's runs. */
export interface Host {
  /** Another player's rival, if the run that is starting is to meet one. */
  lendRival(own: readonly Rival[]): Rival | undefined;
  onStarted(run: StartedRun): void;
}

export interface NewRun extends StartedRun {
  readonly setup: RunSetup;
  readonly hasFreshSeed: boolean;
}

export const hasTriedDaily = ({ career }: Profile, seed: string): boolean =>
  career?.dailies.some((date) => seed.endsWith(date)) ?? false;

/** Only a plain new run meets rivals and makes them: one with a seed, a mode, a deck or a pack of its own does not. */
function grudgesFor(
  content: Content,
  { settings, grudges }: Profile,
  asked: Partial<RunSetup>,
  host: Host | null,
): Pick<RunSetup, 'grudges'> {
  if (!isOrdinary(asked) || asked.grudges || isModded(content) || !settings.rivals) return {};
  const lent = host?.lendRival(grudges.rivals);
  return { grudges: { rivals: lent ? [...grudges.rivals, lent] : grudges.rivals, bosses: grudges.bosses } };
}

/** Likewise for threads, though a pack's own go on in a modded run. */
const deedsFor = ({ deeds = [] }: Profile, asked: Partial<RunSetup>): Pick<RunSetup, 'deeds'> =>
  isOrdinary(asked) ? { deeds } : {};

interface Circumstances {
  /** An ISO date and time. A run is named after it, so names sort in the order of play. */
  readonly startedAt: string;
  readonly world: World;
  readonly host: Host | null;
}

export function planRun(
  content: Content,
  profile: Profile,
  asked: Partial<RunSetup>,
  { startedAt, world, host }: Circumstances,
): NewRun {
  const givenSeed = asked.seed ?? content.modes.get(asked.mode ?? STANDARD_MODE)?.seed;
  const seed = plainText(givenSeed ?? world.freshSeed(profile.lastSeed));
  const isAsDealt = isOrdinary({ ...asked, seed: undefined }) && !asked.notoriety;
  return {
    id: startedAt.replace(/[:.]/g, '-'),
    seed,
    setup: { ...asked, seed, ...grudgesFor(content, profile, asked, host), ...deedsFor(profile, asked) },
    hasFreshSeed: givenSeed === undefined,
    isPlain: givenSeed === undefined && isOrdinary(asked),
    isFirstDaily: isDailySeed(seed) && !hasTriedDaily(profile, seed) && isAsDealt,
  };
}
