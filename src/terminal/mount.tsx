import type { Readable } from 'node:stream';
import chalk from 'chalk';
import { render } from 'ink';
import type { ComponentType } from 'react';
import type { AppProps, MouseEvent } from '../../components/app-props.ts';
import { CursorContext } from '../../components/widgets/print.tsx';
import inkInstances from '../../node_modules/ink/build/instances.js';
import { Barrier, BarrierMarker } from './barrier.ts';
import { InkInput, InkOutput } from './ink-streams.ts';
import type { Input } from './input-parser.ts';
import { InputQueue } from './input-queue.ts';
import { CTRL_C, CTRL_L, CTRL_Z } from './keys.ts';
import { Painter } from './painter.ts';
import { Root } from './root.tsx';
import { drawnSize, LARGEST_SIZE, type Size } from './size.ts';

export type GameProps = Omit<AppProps, 'ringBell' | 'onMouse'>;

export interface Terminal {
  /** Raw bytes from the keyboard and the mouse. */
  readonly input: Readable;
  readonly output: { write(text: string): unknown };
  readonly size: Size;
  readonly largestSize?: Size;
  /** Called for Ctrl+Z, which otherwise does nothing. */
  readonly suspend?: () => Promise<void> | void;
  /** Hears how many keys and clicks each chunk of input held. */
  readonly onInput?: (count: number) => void;
  /** Ends the app, as `end` does. */
  readonly signal?: AbortSignal;
}

export type Ending = { readonly kind: 'quit' } | { readonly kind: 'crash'; readonly error: unknown };

export interface Mounted {
  /** Resolves once the terminal is restored and the app unmounted. */
  readonly ended: Promise<Ending>;
  /** Whether every input so far has been acted on. */
  isIdle(): boolean;
  resize(size: Size): void;
  /** Hands the terminal back while `elsewhere` runs, then redraws. */
  stepAside(elsewhere: () => void): void;
  /** Restores the terminal before it returns. */
  end(ending?: Ending): void;
}

/** An effect may set state whose effects set more. An animation must not keep a key waiting for ever. */
const MOST_SETTLING_PASSES = 8;

/** Runs the app on a terminal, local or remote. */
export function mount(App: ComponentType<AppProps>, props: GameProps, terminal: Terminal): Mounted {
  // Chalk's level is shared by every player, so it allows everything and the app keeps to its own display.
  chalk.level = 3;
  const { input, output, largestSize = LARGEST_SIZE } = terminal;
  const write = (text: string): unknown => output.write(text);
  const { session, display } = props;
  const painter: Painter = new Painter(write, () => stdout, display.isDumb ?? false);
  const wantsLinear = (): boolean => display.screenReader ?? session.snapshot().settings.screenReader;
  let isLinear = wantsLinear();
  const mouseListeners = new Set<(event: MouseEvent) => void>();
  const barrier = new Barrier();
  const queue = new InputQueue(handle);
  const stdin = new InkInput();
  const stdout = new InkOutput(drawnSize(terminal.size, largestSize), (text) => {
    isSettled = false;
    painter.receive(text);
  });
  let isSettled = false;
  let hasEnded = false;
  let resolveEnded: (ending: Ending) => void;
  const ended = new Promise<Ending>((resolve) => {
    resolveEnded = resolve;
  });

  /** Each input meets the screen that the one before it led to. */
  async function handle(next: Input): Promise<void> {
    for (let passes = 0; !isSettled && passes < MOST_SETTLING_PASSES; passes++) {
      isSettled = true;
      await barrier.pass();
    }
    if (hasEnded) return;
    isSettled = false;
    painter.hear(next);
    try {
      if (next === CTRL_C) {
        if (await props.session.mayQuit()) end();
      } else if (next === CTRL_L) painter.repaint();
      else if (next === CTRL_Z) await terminal.suspend?.();
      else if (typeof next === 'string') stdin.press(next);
      else for (const listener of [...mouseListeners]) listener(next);
    } catch (error) {
      end({ kind: 'crash', error });
    }
  }

  function receive(chunk: Buffer): void {
    const count = queue.push(chunk);
    terminal.onInput?.(count);
  }

  function end(ending: Ending = { kind: 'quit' }): void {
    if (hasEnded) return;
    hasEnded = true;
    input.off('data', receive);
    stopFollowing();
    queue.clear();
    painter.leave();
    // React may be in the middle of a commit.
    queueMicrotask(() => {
      ink.unmount();
      resolveEnded(ending);
    });
  }

  function onMouse(listener: (event: MouseEvent) => void): () => void {
    mouseListeners.add(listener);
    return () => mouseListeners.delete(listener);
  }

  function followSetting(): void {
    if (hasEnded || wantsLinear() === isLinear) return;
    isLinear = !isLinear;
    // Ink takes this option only when it mounts, and mounting afresh would close every screen that is open.
    Object.assign(inkInstances.get(stdout) ?? {}, { isScreenReaderEnabled: isLinear });
    ink.rerender(tree);
    painter.enter(isLinear);
  }

  const stopFollowing = session.subscribe(() => queueMicrotask(followSetting));
  terminal.signal?.addEventListener('abort', () => end());
  painter.enter(isLinear);
  const tree = (
    <Root onCrash={(error) => end({ kind: 'crash', error })} onUnmount={end}>
      <CursorContext value={painter.placeCursor}>
        <App {...props} onMouse={onMouse} ringBell={() => hasEnded || write('\x07')} />
      </CursorContext>
      <BarrierMarker barrier={barrier} />
    </Root>
  );
  const ink = render(tree, {
    // In this mode Ink hands over each frame whole, and moves no cursor.
    debug: true,
    interactive: false,
    isScreenReaderEnabled: isLinear,
    stdin: stdin as unknown as Readable,
    stdout,
    stderr: stdout,
    exitOnCtrlC: false,
    patchConsole: false,
  });
  if (!hasEnded) input.on('data', receive);

  return {
    ended,
    end,
    isIdle: () => hasEnded || queue.isIdle,
    resize(size): void {
      isSettled = false;
      stdout.resize(drawnSize(size, largestSize));
      painter.resized();
    },
    stepAside(elsewhere): void {
      painter.leave();
      elsewhere();
      painter.enter(isLinear);
    },
  };
}
