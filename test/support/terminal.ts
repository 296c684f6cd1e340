import { PassThrough } from 'node:stream';
import type { ComponentType } from 'react';
import type { AppProps, Display, Start } from '../../components/app-props.ts';
import type { Clock } from '../../components/hooks/use-pace.ts';
import type { AsyncBot, Session } from '../../components/session.ts';
import { ESCAPE, UNAMBIGUOUS_ESCAPE } from '../../src/terminal/keys.ts';
import { type Ending, mount } from '../../src/terminal/mount.tsx';
import { Scheduler } from '../../src/terminal/scheduler.ts';
import { checkSetup } from './game.ts';
import { Emulator } from './terminal-emulator.ts';

export { click, Emulator, KEYS, paste, wheel } from './terminal-emulator.ts';

export interface TerminalOptions {
  session?: Session;
  start?: Start;
  columns?: number;
  rows?: number;
  /** True colour, Unicode and no animation, unless changed here. */
  display?: Partial<Display>;
  screenReader?: boolean;
  planner?: AsyncBot;
  community?: AppProps['community'];
  /** Stands in for the real app. */
  app?: ComponentType<AppProps>;
  /** Typed before the first frame. */
  typedAhead?: string;
  scheduler?: Scheduler;
  clock?: Clock;
  /** Stands in for a slow link. */
  backlog?: () => Promise<void> | null;
}

const BARE_SESSION = {
  snapshot: () => ({ settings: { screenReader: false } }),
  subscribe: () => () => {},
  mayQuit: async () => true,
} as Session;

/** Mounts the app as `grudgekeep` does, on an emulated terminal. Close it when the test is over. */
export async function openTerminal(options: TerminalOptions = {}) {
  const { columns = 80, rows = 24, screenReader } = options;
  checkSetup(options.start?.setup);
  const app = options.app ?? (await import('../../components/app.tsx')).App;
  const session = options.session ?? (options.app ? BARE_SESSION : await blankSession());
  const screen = new Emulator(columns, rows);
  const input = new PassThrough();
  if (options.typedAhead) input.write(options.typedAhead);

  const mounted = mount(
    app,
    {
      session,
      start: options.start ?? { screen: 'title' },
      display: { colourLevel: 3, ascii: 'no', animation: false, screenReader, ...options.display },
      community: options.community,
      planner: options.planner ?? (async (_view, actions) => actions[0]),
    },
    {
      input,
      output: { write: (text) => screen.write(text), backlog: options.backlog },
      size: { columns, rows },
      scheduler: options.scheduler ?? new Scheduler(() => 0),
      clock: options.clock,
    },
  );

  let ending: Ending | undefined;
  void mounted.ended.then((value) => {
    ending = value;
  });

  /** Waits until every key has acted and drawing has stopped. It counts turns of the event loop, not time. */
  async function quiet() {
    for (let stillTurns = 0; stillTurns < 8; ) {
      const written = screen.raw.length;
      await new Promise(setImmediate);
      stillTurns = mounted.isIdle() && screen.raw.length === written ? stillTurns + 1 : 0;
    }
    await screen.flush();
    if (ending?.kind === 'crash' && !options.app) throw ending.error;
  }

  /** Returns the bytes that the step drew. */
  async function drawnBy(step: () => void) {
    const written = screen.raw.length;
    step();
    await quiet();
    return screen.raw.slice(written);
  }

  await quiet();
  return {
    screen,
    session,
    mounted,
    input,
    quiet,
    /** Sends the keys as one burst. Esc is spelt out, or it would be Alt for the key after it. */
    send: (...keys: string[]) =>
      drawnBy(() => input.write(keys.map((key) => (key === ESCAPE ? UNAMBIGUOUS_ESCAPE : key)).join(''))),
    resize: (newColumns: number, newRows: number) =>
      drawnBy(() => {
        screen.resize(newColumns, newRows);
        mounted.resize({ columns: newColumns, rows: newRows });
      }),
    async close() {
      mounted.end();
      await mounted.ended;
      await screen.flush();
    },
  };
}

async function blankSession() {
  const { createMemorySession } = await import('../../src/session/index.ts');
  const { shipped, withoutStory } = await import('./game.ts');
  return withoutStory(createMemorySession(shipped));
}
