import type { Readable } from 'node:stream';
import { usePaste } from 'ink';
import type { ComponentType } from 'react';
import type { AppProps, MouseEvent } from '../../components/app-props.ts';
import { ClipboardContext } from '../../components/hooks/use-clipboard.ts';
import { type Clock, PaceContext, REAL_CLOCK } from '../../components/hooks/use-pace.ts';
import { InkApp } from './ink-app.tsx';
import type { Input } from './input-parser.ts';
import { InputQueue } from './input-queue.ts';
import { CTRL_C, CTRL_L, CTRL_Z, isCursorKey } from './keys.ts';
import { createPace } from './pace.ts';
import { type Output, Painter } from './painter.ts';
import { processScheduler, type Scheduler } from './scheduler.ts';
import type { Picture } from './screen.ts';
import { drawnSize, LARGEST_SIZE, type Size } from './size.ts';

export type GameProps = Omit<AppProps, 'ringBell' | 'onMouse'>;

export interface Terminal {
  /** Raw bytes from the keyboard and the mouse. */
  readonly input: Readable;
  readonly output: Output;
  readonly size: Size;
  readonly largestSize?: Size;
  /** Called for Ctrl+Z, which otherwise does nothing. */
  readonly suspend?: () => Promise<void> | void;
  /** Hears how many keys and clicks each chunk of input held. */
  readonly onInput?: (count: number) => void;
  /** Asked for each notch of the wheel, which is dropped if it says no. */
  readonly mayScroll?: () => boolean;
  /** Ends the app, as `end` does. */
  readonly signal?: AbortSignal;
  /** By default, the one that all the games of this process share. */
  readonly scheduler?: Scheduler;
  /** What all motion, toasts and autoplay go by. By default, the real one. */
  readonly clock?: Clock | undefined;
}

export type Ending = { readonly kind: 'quit' } | { readonly kind: 'crash'; readonly error: unknown };

export interface Mounted {
  /** Resolves once the terminal is restored and the app unmounted. */
  readonly ended: Promise<Ending>;
  readonly picture: Picture;
  /** Whether every input so far has been acted on. */
  isIdle(): boolean;
  resize(size: Size): void;
  /** Hands the terminal back while `elsewhere` runs, then redraws. */
  stepAside(elsewhere: () => void): void;
  /** Restores the terminal before it returns. */
  end(ending?: Ending): void;
}

/** Keys that have queued up are shown together, but no more than this many at a time. */
const KEYS_TO_A_FRAME = 8;

/** OSC 52. It is the player's terminal that obeys, so it works over SSH. */
const toClipboard = (text: string): string => `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`;

/** While nothing listens for pastes, Ink hands them on as keys. */
function PasteSink(): null {
  usePaste(() => {});
  return null;
}

/** Runs the app on a terminal, local or remote. */
export function mount(App: ComponentType<AppProps>, props: GameProps, terminal: Terminal): Mounted {
  const { input, output, largestSize = LARGEST_SIZE, scheduler = processScheduler, clock = REAL_CLOCK } = terminal;
  const { session, display } = props;
  const wantsLinear = (): boolean => display.screenReader ?? session.snapshot().settings.screenReader;
  let isLinear = wantsLinear();
  let isDeferring = false;
  let hasEnded = false;
  let resolveEnded: (ending: Ending) => void;
  const ended = new Promise<Ending>((resolve) => {
    resolveEnded = resolve;
  });
  const crash = (error: unknown): void => end({ kind: 'crash', error });
  const mouseListeners = new Set<(event: MouseEvent) => void>();
  const queue = new InputQueue(scheduler, handle, terminal.mayScroll);
  const app: InkApp = new InkApp(drawnSize(terminal.size, largestSize), {
    onChange: () => painter.changed(),
    onCrash: crash,
    onUnmount: end,
  });
  const painter: Painter = new Painter(output, scheduler, app, display.isDumb ?? false, crash);

  /** Does one thing to the app and renders all that follows from it, so the next thing meets the screen that it led to. */
  async function step(change: () => Promise<void> | void, isShown: boolean): Promise<void> {
    painter.isHeld = true;
    try {
      await app.settle();
      isDeferring = !isShown;
      if (!hasEnded) await change();
      await (isShown ? painter.paint() : app.settle());
    } catch (error) {
      crash(error);
    }
    isDeferring = false;
    painter.isHeld = false;
  }

  async function handle(next: Input, waiting: number): Promise<void> {
    let outcome: Promise<unknown> | undefined;
    const act = async (): Promise<void> => {
      painter.hear(next);
      if (next === CTRL_C) outcome = session.mayQuit().then((may) => may && end());
      else if (next === CTRL_Z) outcome = Promise.resolve(terminal.suspend?.());
      else if (next === CTRL_L) painter.repaint();
      else if (typeof next === 'string') app.press(next);
      else {
        // A click means whatever lies under it in the whole picture.
        await painter.catchUp();
        for (const listener of [...mouseListeners]) listener(next);
      }
    };
    const isFrameDue = waiting % KEYS_TO_A_FRAME === 0;
    const isShown = isLinear || typeof next !== 'string' || (isFrameDue && (isCursorKey(next) || !scheduler.isBehind));
    await step(act, isShown);
    if (isFrameDue && !isShown) painter.paintLater();
    await outcome?.catch(crash);
  }

  const pace = createPace({
    clock,
    scheduler,
    painter,
    isDeferring: () => isDeferring,
    show: (change) => void step(change, true),
  });

  function receive(chunk: Buffer): void {
    const count = queue.push(chunk);
    terminal.onInput?.(count);
  }

  function end(ending: Ending = { kind: 'quit' }): void {
    if (hasEnded) return;
    hasEnded = true;
    input.off('data', receive);
    stopFollowing();
    leaveScheduler();
    queue.clear();
    painter.leave();
    // React may be in the middle of a commit.
    queueMicrotask(() => {
      app.unmount();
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
    app.show(tree, isLinear);
    painter.enter(isLinear);
  }

  const leaveScheduler = scheduler.join();
  const stopFollowing = session.subscribe(() => wantsLinear() !== isLinear && queueMicrotask(followSetting));
  terminal.signal?.addEventListener('abort', () => end());
  painter.enter(isLinear);
  const tree = (
    <PaceContext value={pace}>
      <PasteSink />
      <ClipboardContext value={display.isDumb ? null : (text) => output.write(toClipboard(text))}>
        <App {...props} onMouse={onMouse} ringBell={() => hasEnded || output.write('\x07')} />
      </ClipboardContext>
    </PaceContext>
  );
  app.show(tree, isLinear);
  if (!hasEnded) input.on('data', receive);

  return {
    ended,
    end,
    picture: app,
    isIdle: () => hasEnded || queue.isIdle,
    resize(size): void {
      app.resize(drawnSize(size, largestSize));
      painter.resized();
    },
    stepAside(elsewhere): void {
      painter.leave();
      elsewhere();
      painter.enter(isLinear);
    },
  };
}
