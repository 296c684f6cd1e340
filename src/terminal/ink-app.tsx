import type { Readable } from 'node:stream';
import { Box, type DOMElement, type Instance, render } from 'ink';
import { createRef, type ReactNode, useSyncExternalStore } from 'react';
import { ScreenReaderContext } from '../../components/hooks/use-screen-reader.ts';
import { drawTree, Surface } from '../../components/surface/index.ts';
import { InkInput, InkOutput } from './ink-streams.ts';
import { Root } from './root.tsx';
import type { Picture } from './screen.ts';
import type { Size } from './size.ts';

/** An effect may set state whose effects set more. One that never stops must not keep a key waiting for ever. */
const MOST_SETTLING_PASSES = 8;

/** React renders a change to a store in the next microtask, and with it every update that it would have put off. */
class Nudge {
  private count = 0;
  private listener: (() => void) | undefined;

  readonly read = (): number => this.count;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listener = listener;
    return () => {
      this.listener = undefined;
    };
  };

  async renderNow(): Promise<void> {
    this.count++;
    this.listener?.();
  }
}

function Nudged({ by }: { readonly by: Nudge }): ReactNode {
  useSyncExternalStore(by.subscribe, by.read);
  return null;
}

export interface InkListener {
  /** React has committed something. */
  onChange(): void;
  onCrash(error: unknown): void;
  onUnmount(): void;
}

/** An Ink app on streams of its own. Ink keeps the tree and lays it out, and cells are drawn only when asked for. */
export class InkApp implements Picture {
  private readonly stdin = new InkInput();
  private readonly stdout: InkOutput;
  private readonly ink: Instance;
  private readonly window = createRef<DOMElement>();
  private readonly nudge = new Nudge();
  private tree: ReactNode = null;
  private spoken = '';
  private commits = 0;

  constructor(
    size: Size,
    private readonly listener: InkListener,
  ) {
    this.stdout = new InkOutput(size, (text) => {
      this.spoken = text;
    });
    this.ink = render(null, {
      // So set, Ink hands over the tree's text whole after each commit, and draws nothing. The surface does that.
      isScreenReaderEnabled: true,
      debug: true,
      interactive: false,
      onRender: () => {
        this.commits++;
        if (this.tree) listener.onChange();
      },
      stdin: this.stdin as unknown as Readable,
      stdout: this.stdout,
      stderr: this.stdout,
      exitOnCtrlC: false,
      patchConsole: false,
    });
  }

  show(app: ReactNode, isScreenReader: boolean): void {
    this.tree = (
      <Box ref={this.window} flexDirection="column">
        <Nudged by={this.nudge} />
        <Root onCrash={this.listener.onCrash} onUnmount={this.listener.onUnmount}>
          <ScreenReaderContext value={isScreenReader}>{app}</ScreenReaderContext>
        </Root>
      </Box>
    );
    this.ink.rerender(this.tree);
  }

  unmount(): void {
    this.ink.unmount();
  }

  press(key: string): void {
    this.stdin.press(key);
  }

  resize(size: Size): void {
    this.stdout.resize(size);
    this.ink.rerender(this.tree);
  }

  /** Renders every update that has been made, and those that their effects make, within this turn of the event loop. */
  async settle(): Promise<void> {
    for (let pass = 0; pass < MOST_SETTLING_PASSES; pass++) {
      const before = this.commits;
      await this.nudge.renderNow();
      if (this.commits === before) return;
    }
  }

  size(): Size {
    return this.stdout;
  }

  surface(): Surface {
    const { columns, rows } = this.stdout;
    return this.window.current ? drawTree(this.window.current, columns, rows) : Surface.blank(columns, rows);
  }

  lines(): readonly string[] {
    return this.spoken.split('\n');
  }
}
