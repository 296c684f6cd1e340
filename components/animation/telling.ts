import type { Content, ProfileEvent, RunState, Transition } from '../../engine/index.ts';
import { situationOf, viewFor } from '../details/situation.ts';
import { type LogLine, logLine } from './log.ts';
import { withRepeatsCounted } from './log-lines.ts';
import { withNews } from './news.ts';
import { NO_TOTAL, type Total, totalAfter } from './running-total.ts';
import { inScenes } from './scene.ts';
import { type Timeline, timelineOf } from './timeline.ts';

const LOG_LIMIT = 200;
const TAKEN_BACK: LogLine = { text: 'You take that back.', colour: 'grey', isKey: true };

export interface Told {
  readonly log: readonly LogLine[];
  readonly fresh: number;
}

/** One action, in words and in motion. */
export interface Telling {
  readonly was: RunState;
  readonly said: readonly LogLine[];
  readonly isPick: boolean;
  readonly total: Total;
  timeline(): Timeline | undefined;
}

/** By the battle's state, so that taking a card back takes back its damage too. */
const totals = new WeakMap<object, Total>();
const totalAt = ({ encounter }: RunState): Total => (encounter && totals.get(encounter)) || NO_TOTAL;

function tell(content: Content, was: RunState, is: RunState, events: readonly ProfileEvent[]): Telling {
  const [before, after] = [viewFor(content, was), viewFor(content, is)];
  // Every action in a battle has events, so a battle that changes without any has been wound back.
  const isUndo = events.length === 0 && before.screen === 'battle';
  const lines = isUndo ? [TAKEN_BACK] : inScenes(content, [before, after], events, logLine);
  const told = isUndo || after.screen === 'battle' ? lines : withNews(content, after, events, lines);
  const droids = [before, after].flatMap(({ battle }) => battle?.droids ?? []);
  if (is.encounter?.kind === 'battle' && !isUndo)
    totals.set(
      is.encounter,
      events.reduce((total, event) => totalAfter(total, event, { droids }), totalAt(was)),
    );
  let timeline: Timeline | undefined;
  return {
    was,
    isPick: before.screen === 'pick',
    said: withRepeatsCounted(told.filter((line) => line !== null)).slice(-LOG_LIMIT),
    total: totalAt(is),
    timeline() {
      const situations = { before: situationOf(content, was), after: situationOf(content, is) };
      timeline ??= timelineOf({ ...situations, view: after, events, lines, total: totalAt(was) });
      return timeline;
    },
  };
}

/** All who watch a game are given the same events and states, so each action is told once. */
const tellings = new WeakMap<readonly ProfileEvent[], Telling>();

export function tellingOf(content: Content, was: RunState, is: RunState, events: readonly ProfileEvent[]): Telling {
  const known = tellings.get(events);
  const telling = known?.was === was ? known : tell(content, was, is, events);
  tellings.set(events, telling);
  return telling;
}

export function withTelling({ log, fresh }: Told, { said, isPick }: Telling, events: readonly ProfileEvent[]): Told {
  const isNewBattle = events.some(({ type }) => type === 'battleStarted');
  // A list of cards to pick from has no room for news, which waits for the screen after it.
  const unread = Math.min(said.length + (isPick ? fresh : 0), LOG_LIMIT);
  return { log: [...(isNewBattle ? [] : log), ...said].slice(-LOG_LIMIT), fresh: unread };
}

/** What would have been told by now, had these steps been shown. */
export function toldOf(content: Content, steps: readonly Transition[]): Told {
  let told: Told = { log: [], fresh: 0 };
  for (const [index, { state, events }] of steps.entries()) {
    const was = steps[index - 1]?.state;
    if (was) told = withTelling(told, tell(content, was, state, events), events);
  }
  return told;
}
