import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ComponentType } from 'react';
import type { AppProps } from '../../components/app-props.ts';
import type { Clock } from '../../components/hooks/use-pace.ts';
import type { Point, Surface } from '../../components/surface/index.ts';
import { ESCAPE, UNAMBIGUOUS_ESCAPE } from './keys.ts';
import { type Ending, type GameProps, mount } from './mount.tsx';
import { Scheduler } from './scheduler.ts';
import type { Size } from './size.ts';

/** The app with no terminal. If it crashes, the call that was waiting throws what it threw. */
export interface Headless {
  /** The cells that a player would see now. */
  surface(): Surface;
  /** What a screen reader would be told, if the display asks for one. */
  spoken(): readonly string[];
  cursor(): Point | undefined;
  /** Presses each key, spelt as a terminal sends it, and waits for what it led to. */
  press(...keys: readonly string[]): Promise<void>;
  resize(size: Size): Promise<void>;
  /** Waits until every key has acted and nothing more is being drawn. Timers are not waited for. */
  settled(): Promise<void>;
  /** Hears what a terminal would be sent, from now until the function that it returns is called. */
  onOutput(listener: (text: string) => void): () => void;
  hasEnded(): boolean;
  close(): Promise<void>;
}

/** A change takes a few turns of the event loop to pass through React and the scheduler. */
const QUIET_TURNS = 8;

/** Mounts the app just as a terminal does, and lets its frames be read. */
export async function openHeadless(
  App: ComponentType<AppProps>,
  props: GameProps,
  size: Size,
  clock?: Clock,
): Promise<Headless> {
  const input = new PassThrough();
  let quietTurns = 0;
  let ending: Ending | undefined;
  const listeners = new Set<(text: string) => void>();
  const output = {
    write(text: string): void {
      quietTurns = 0;
      for (const listener of listeners) listener(text);
    },
  };
  const mounted = mount(App, props, { input, output, size, clock, scheduler: new Scheduler(() => 0) });
  void mounted.ended.then((how) => {
    ending = how;
  });

  async function settled(): Promise<void> {
    for (quietTurns = 0; quietTurns < QUIET_TURNS; quietTurns = mounted.isIdle() ? quietTurns + 1 : 0) await nextTurn();
    if (ending?.kind === 'crash') throw ending.error;
  }

  await settled();
  return {
    surface: () => mounted.picture.surface(),
    spoken: () => mounted.picture.lines(),
    cursor: () => mounted.picture.surface().cells.cursor,
    settled,
    onOutput(listener): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    hasEnded: () => ending !== undefined,
    async press(...keys): Promise<void> {
      for (const key of keys) {
        input.write(key === ESCAPE ? UNAMBIGUOUS_ESCAPE : key);
        await settled();
      }
    },
    resize(newSize): Promise<void> {
      mounted.resize(newSize);
      return settled();
    },
    async close(): Promise<void> {
      mounted.end();
      await mounted.ended;
    },
  };
}
