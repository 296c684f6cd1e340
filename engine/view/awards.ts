import { sum } from '../common/helpers.ts';
import { type Content, lookUp } from '../content/content.ts';
import { markedHabits, marksOn } from '../run/file.ts';
import { progressOf } from '../run/progress.ts';
import type { RunState } from '../state/run.ts';
import { plural } from '../text/voice.ts';

export interface Award {
  readonly title: string;
  readonly reason: string;
  /** An index into the runs. */
  readonly winner: number;
}

/** A run's case for an award. The greatest merit wins, and it takes more than 0. */
type Claim = readonly [merit: number, reason: string];

const MOST_AWARDS = 4;
const NO_CLAIM: Claim = [0, ''];
const A_THREAD = 10;

const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;
const isDead = ({ ending }: RunState): boolean => ending?.outcome === 'defeat';

/** The best stories come first. */
const AWARDS: Readonly<Record<string, (run: RunState, content: Content) => Claim>> = {
  'Public Spirit': ({ tipOffsGiven = 0 }) => [tipOffsGiven, `informed ${times(tipOffsGiven)}`],
  'Most Wanted': ({ tipOffsTaken = 0 }) => [tipOffsTaken, `was informed on ${times(tipOffsTaken)}`],
  'By a Thread': ({ ending, hp }) =>
    ending?.outcome === 'victory' ? [A_THREAD + 1 - hp, `won with ${hp} HP`] : NO_CLAIM,
  'An Open Book': (run, { tells }) => {
    const [tell] = markedHabits(run);
    if (!tell) return NO_CLAIM;
    return [marksOn(run, tell) - 1, `${marksOn(run, tell)} marks for ${lookUp(tells, tell).name}`];
  },
  'Taking It With You': (run) => (isDead(run) ? [run.gold - 99, `died with ${run.gold} gold`] : NO_CLAIM),
  'Trip Hazard': ({ wins: { baited = 0 } = {} }) => [baited, `wrong-footed in ${plural(baited, 'fight')}`],
  'Early Night': (run, content) => {
    const { cleared, total } = progressOf(content, run);
    return isDead(run) ? [total / 2 - cleared, `lay down on floor ${cleared + 1}`] : NO_CLAIM;
  },
  'Creature of Habit': ({ plays = {} }, { cards }) => {
    const [id, count] = Object.entries(plays).sort(([, one], [, other]) => other - one)[0] ?? [];
    return id && count ? [count - 2, `${lookUp(cards, id).name}, ${times(count)}`] : NO_CLAIM;
  },
  'Not a Scratch': ({ wins: { unhurt = 0 } = {} }) => [unhurt, `won ${plural(unhurt, 'fight')} unhurt`],
  'Person of Interest': ({ tellsCaught }) => {
    const count = sum(Object.values(tellsCaught));
    return [count, `was noticed ${times(count)}`];
  },
};

/** A few honours for the runs of one race, which come best first. Each goes to its true leader, and nobody gets two. */
export function awardsFor(content: Content, runs: readonly RunState[]): Award[] {
  const awards: Award[] = [];
  for (const [title, claimOf] of Object.entries(AWARDS)) {
    const claims = runs.map((run) => claimOf(run, content));
    const best = Math.max(...claims.map(([merit]) => merit));
    // Of equals it goes to the one furthest from the podium.
    const winner = claims.findLastIndex(
      ([merit], index) => merit === best && awards.every((it) => it.winner !== index),
    );
    const [merit, reason] = claims[winner] ?? NO_CLAIM;
    if (merit > 0) awards.push({ title, reason, winner });
  }
  return awards.slice(0, MOST_AWARDS);
}
