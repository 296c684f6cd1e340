import { type BattleView, lookUp, type ProfileEvent, sum, type View } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import { beatOf } from './beats.ts';
import { type Beat, type Cue, later } from './cue.ts';
import { entrance } from './cues/bosses.ts';
import { deal } from './cues/cards.ts';
import type { LogLine } from './log.ts';
import { type Moment, replayEvent } from './replay-event.ts';
import { NO_TOTAL, type Total, totalAfter } from './running-total.ts';

/** What the board shows from one time on. */
export interface Step extends Moment {
  readonly at: number;
  /** What it is laid out for: the screen before the action, until someone arrives or changes places. */
  readonly situation: Situation;
  readonly total: Total;
  /** The last lines that the action has added to the log so far. */
  readonly said: readonly LogLine[];
}

/** All that one action looks like. It is the same in any window, and any of its frames can be dropped. */
export interface Timeline {
  readonly steps: readonly [Step, ...Step[]];
  readonly cues: readonly Cue[];
  /** When the last event has been shown. What is left plays out over the screen that follows. */
  readonly replayMs: number;
  /** For so long it hides something that the player has yet to see, and so a key only skips it. */
  readonly coverMs: number;
  readonly ms: number;
}

export interface Happening {
  readonly before: Situation | undefined;
  readonly after: Situation | undefined;
  readonly view: View;
  readonly events: readonly ProfileEvent[];
  /** One for each event. */
  readonly lines: readonly (LogLine | null)[];
  /** The turn's running total before the action. */
  readonly total: Total;
}

/** A long chain is hurried to fit in this, its great moments aside, and then thinned to beats that can be told apart. */
const LONGEST_MS = 4000;
const SHORTEST_BEAT_MS = 30;
const LOOK_AHEAD = 12;
const LINES_KEPT = 12;
const RECASTING: readonly ProfileEvent['type'][] = ['enemySummoned', 'enemyMoved', 'droidDeployed'];

const endOf = (cues: readonly Cue[]): number => cues.reduce((end, { at, ms }) => Math.max(end, at + ms), 0);

const stepOf = (situation: Situation, at: number, total: Total, said: readonly LogLine[] = []): Step => ({
  at,
  situation,
  battle: situation.battle,
  hp: situation.view.player.hp,
  total,
  said,
});

/** Whether the player has seen all that a key could act on: the same turn, with no new card, choice or line-up. */
function isSameScene(before: BattleView, after: BattleView): boolean {
  const lineOf = ({ enemies }: BattleView): string => enemies.map(({ uid }) => uid).join();
  return (
    before.turn === after.turn &&
    !after.choice &&
    lineOf(before) === lineOf(after) &&
    after.hand.every((card) => before.hand.some(({ uid }) => uid === card.uid))
  );
}

interface Passage {
  readonly beat: Beat | undefined;
  /** What its event leaves. */
  readonly step: Step;
}

function passagesOf(first: Step, { view, events, lines }: Happening): Passage[] {
  const counts = new Map<string | number, number>();
  const countOf = (thing: string | number): number => counts.set(thing, (counts.get(thing) ?? -1) + 1).get(thing) ?? 0;
  const { content } = first.situation;
  let step = first;
  let actor: number | undefined;
  return events.map((event, index) => {
    if (event.type === 'enemyActed') actor = event.enemy;
    const coming = events.slice(index + 1, index + LOOK_AHEAD).filter(({ type }) => type !== 'triggered');
    const beat = beatOf({ content, battle: step.battle, coming, actor, countOf }, event);
    const { battle, hp } = replayEvent(step, event, view);
    const isRecast = RECASTING.includes(event.type) && battle.enemies.length > 0;
    const line = lines[index];
    step = {
      at: 0,
      battle,
      hp,
      situation: isRecast ? { ...first.situation, battle } : step.situation,
      total: totalAfter(step.total, event, battle),
      said: line ? [...step.said.slice(-LINES_KEPT), line] : step.said,
    };
    return { beat, step };
  });
}

/** Lays the beats end to end. */
function replayOf(first: Step, passages: readonly Passage[]): Pick<Timeline, 'steps' | 'cues' | 'replayMs'> {
  const speed = Math.max(1, sum(passages.map(({ beat }) => (beat && !beat.isMoment ? beat.ms : 0))) / LONGEST_MS);
  const steps: [Step, ...Step[]] = [first];
  const cues: Cue[] = [];
  let [time, lastShownAt] = [0, -Infinity];
  for (const { beat, step } of passages) {
    const hurry = beat?.isMoment ? 1 : speed;
    steps.push({ ...step, at: time + (beat?.landsAt ?? 0) / hurry });
    if (!beat) continue;
    if (beat.isMoment || time - lastShownAt >= SHORTEST_BEAT_MS) {
      cues.push(...later(time, beat.cues));
      lastShownAt = time;
    }
    time += beat.ms / hurry;
  }
  return { steps, cues, replayMs: time };
}

/** The hand is dealt, after the entrance of a boss or a rival if there is one. */
function openingOf(situation: Situation): Timeline {
  const { content, view, battle } = situation;
  const star = battle.enemies.find(({ id, epithet }) => epithet || lookUp(content.enemies, id).tier === 'boss');
  const { ms: replayMs = 0, cues: arrival = [] } = star
    ? entrance(star, lookUp(content.dungeons, view.dungeon).name)
    : {};
  const cues = [...arrival, ...later(replayMs, deal(situation, []))];
  const ready = stepOf(situation, replayMs, NO_TOTAL);
  const ms = endOf(cues);
  return {
    steps: [{ ...ready, at: 0, battle: { ...battle, hand: [] } }, ready],
    cues,
    replayMs,
    coverMs: star ? ms : 0,
    ms,
  };
}

/** Turns one action's events into what is shown between the screen before it and the screen after. */
export function timelineOf(happening: Happening): Timeline | undefined {
  const { before, after, events, total } = happening;
  if (events.some(({ type }) => type === 'battleStarted')) return after && openingOf(after);
  if (!before || events.length === 0) return undefined;
  const first = stepOf(before, 0, total);
  const { steps, cues, replayMs } = replayOf(first, passagesOf(first, happening));
  if (!after) {
    // No board follows for the last cues to play out on.
    const ms = Math.max(replayMs, endOf(cues));
    return { steps, cues, replayMs: ms, coverMs: ms, ms };
  }
  const last = steps.at(-1) ?? first;
  const dealing = later(
    replayMs,
    deal(
      after,
      last.battle.hand.map(({ uid }) => uid),
    ),
  );
  const all = [...cues, ...dealing];
  return {
    steps: [...steps, stepOf(after, replayMs, last.total, last.said)],
    cues: all,
    replayMs,
    coverMs: isSameScene(before.battle, after.battle) ? 0 : Math.max(replayMs, endOf(dealing)),
    ms: Math.max(replayMs, endOf(all)),
  };
}

export const stepAt = ({ steps }: Timeline, elapsedMs: number): Step =>
  steps.findLast(({ at }) => at <= elapsedMs) ?? steps[0];
