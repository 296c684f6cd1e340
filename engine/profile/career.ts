import { type Content, isModded } from '../content/content.ts';
import { DEFAULT_CHARACTER } from '../run/rules.ts';
import { dailyOf, highestNotoriety } from '../run/twists.ts';
import type { Career, CurrentRun, Ranking } from '../state/profile.ts';
import type { RunSetup, RunState } from '../state/run.ts';

export const EMPTY_CAREER: Career = { ladders: [], dailies: [] };

type Ladder = Career['ladders'][number];

export const ladderOf = ({ ladders }: Career, character: string = DEFAULT_CHARACTER): Ladder =>
  ladders.find((it) => it.character === character) ?? { character, opened: 0, chosen: 0 };

/** The ladder that changed last comes first, so the first is that of the last character chosen. */
function withLadder(career: Career, { character }: RunState, change: Partial<Ladder>): Career {
  const ladder = { ...ladderOf(career, character), ...change };
  return { ...career, ladders: [ladder, ...career.ladders.filter((it) => it.character !== ladder.character)] };
}

/** Whether a setup gives nothing but a character and a step. Only such a run meets rivals or opens a step. */
export const isOrdinary = ({ character, notoriety, grudges, deeds, eased, ...rest }: Partial<RunSetup>): boolean =>
  Object.values(rest).every((value) => value === undefined);

/** Whether a run from this setup would be the attempt at its daily that counts. */
export function isCountedDaily(content: Content, career: Career, { seed, ...setup }: RunSetup): boolean {
  const daily = dailyOf(content, seed);
  if (!daily || career.dailies.includes(daily.date) || isModded(content)) return false;
  return (
    isOrdinary(setup) && !setup.notoriety && !setup.eased && (setup.character ?? daily.character) === daily.character
  );
}

/** What a new run counts for, and the career once it has begun. Any start on a daily's seed uses up that day. */
export function enterCareer(
  content: Content,
  career: Career,
  setup: RunSetup,
  run: RunState,
  hasFreshSeed: boolean,
): { readonly career: Career; readonly ranking?: Ranking } {
  const { daily, notoriety = 0 } = run.rules;
  if (daily) {
    const ranking = isCountedDaily(content, career, setup) ? 'daily' : 'practice';
    return { career: { ...career, dailies: [...new Set([...career.dailies, daily])] }, ranking };
  }
  if (!hasFreshSeed || !isOrdinary({ ...setup, seed: undefined })) return { career };
  if (notoriety > ladderOf(career, run.character).opened) return { career };
  return { career: withLadder(career, run, { chosen: notoriety }), ...(!isModded(content) && { ranking: 'ladder' }) };
}

/** The step that a run's win leads to, whether or not an earlier win had opened it. */
export function stepEarnedBy(
  content: Content,
  { state, ranking }: Pick<CurrentRun, 'state' | 'ranking'>,
): number | null {
  const next = (state.rules.notoriety ?? 0) + 1;
  return ranking === 'ladder' && state.ending?.outcome === 'victory' && next <= highestNotoriety(content) ? next : null;
}

export function followCareer(content: Content, career: Career, run: CurrentRun): Career {
  const step = stepEarnedBy(content, run) ?? 0;
  return step > ladderOf(career, run.state.character).opened ? withLadder(career, run.state, { opened: step }) : career;
}
