import type { ReactNode } from 'react';
import { App } from '../../components/app.tsx';
import type { AppProps } from '../../components/app-props.ts';
import type { Clock } from '../../components/hooks/use-pace.ts';
import { SMALLEST } from '../../components/hooks/use-size.ts';
import { CaptionContext } from '../../components/screens/spectate.tsx';
import { BLANK_PROFILE, type Content, plural, type Replay } from '../../engine/index.ts';
import { MemorySession } from '../session/memory-session.ts';
import { UserError } from '../system/user-error.ts';
import { HIDE_CURSOR, SHOW_CURSOR } from '../terminal/full-screen.ts';
import { openHeadless } from '../terminal/headless.ts';
import { paintChanges } from '../terminal/paint.ts';
import { LARGEST_SIZE, type Size } from '../terminal/size.ts';
import { SteppedClock } from '../terminal/stepped-clock.ts';
import type { ExportOptions } from './endings.ts';

const USUAL_SIZE = { columns: 100, rows: 30 };
const FRAME_MS = 50;
const LAST_FRAME_MS = 3000;
const MAX_MEGABYTES = 200;

const spelt = ({ columns, rows }: Size): string => `${columns}x${rows}`;

/** From the step into a room to the step out of it. Rooms count from 1. */
function cutToRoom(replay: Replay, room: number | 'last'): Replay {
  const { moments } = replay;
  const entries = moments.flatMap(({ events }, index) =>
    events.some(({ type }) => type === 'roomEntered') ? [index] : [],
  );
  const from = entries.at(room === 'last' ? -1 : room - 1);
  if (from === undefined) throw new UserError(`This run went into ${plural(entries.length, 'room')}.`);
  const to = moments.findIndex(({ state }, index) => index >= from && state.activeNode === null);
  // A room is left for the map, which is no part of it, or for the ending, which is.
  return {
    ...replay,
    moments: moments.slice(from, to < 0 ? undefined : to + Number(moments[to]?.state.ending !== null)),
  };
}

function titleOf({ content, moments }: Replay): string {
  const { seed = '', character = '' } = moments[0]?.state ?? {};
  return ['Grudgekeep', content.characters.get(character)?.name, `seed "${seed}"`].filter(Boolean).join(' · ');
}

function Captioned(props: AppProps): ReactNode {
  return (
    <CaptionContext value={props.start.screen === 'replay' ? titleOf(props.start.replay) : null}>
      <App {...props} />
    </CaptionContext>
  );
}

/** Timers wait for the next frame, so that a file holds fewer frames than a player gets. */
const onFrames = ({ now, after }: Clock): Clock => ({
  now,
  after: (ms, run) => after(Math.max(1, Math.ceil(ms / FRAME_MS)) * FRAME_MS, run),
});

/** The replay as an asciicast, version 2: what its screen would send a terminal, and when. */
export async function filmReplay(whole: Replay, today: Content, options: ExportOptions): Promise<string> {
  const { room, size = USUAL_SIZE } = options;
  const fits = (side: keyof Size): boolean => size[side] >= SMALLEST[side] && size[side] <= LARGEST_SIZE[side];
  if (!fits('columns') || !fits('rows')) {
    throw new UserError(`A cast's size is from ${spelt(SMALLEST)} to ${spelt(LARGEST_SIZE)}, not ${spelt(size)}.`);
  }
  const replay = room === undefined ? whole : cutToRoom(whole, room);
  const title = titleOf(replay);
  const clock = new SteppedClock();
  const game = await openHeadless(
    Captioned,
    {
      session: new MemorySession(today, BLANK_PROFILE),
      start: { screen: 'replay', replay },
      display: { colourLevel: 3, ascii: 'no', animation: true, screenReader: false },
      planner: () => Promise.reject(new Error('A replay asks no bot')),
    },
    size,
    onFrames(clock),
  );

  const header = { version: 2, width: size.columns, height: size.rows, title, env: { TERM: 'xterm-256color' } };
  const lines = [JSON.stringify(header)];
  let length = 0;
  const record = (text: string): void => {
    length += Buffer.byteLength(text);
    lines.push(JSON.stringify([clock.now() / 1000, 'o', text]));
  };
  // What comes before and after would switch a viewer's mouse on, and clear the last frame away.
  record(HIDE_CURSOR + paintChanges(null, game.surface()));
  const stopRecording = game.onOutput(record);
  try {
    while (clock.nextAt < Infinity) {
      await clock.advance(clock.nextAt - clock.now(), game.settled);
      if (length > MAX_MEGABYTES * 2 ** 20) {
        throw new UserError(`A cast is at most ${MAX_MEGABYTES} MB. Ask for one room of this run, with --room.`);
      }
    }
    await clock.advance(LAST_FRAME_MS, game.settled);
  } finally {
    stopRecording();
    await game.close();
  }
  // The viewer's prompt takes the caption's row.
  record(`\x1b[${size.rows}H\x1b[K${SHOW_CURSOR}`);
  return `${lines.join('\n')}\n`;
}
