// All that reaches into Ink lies here and in quick/. The tests of both fail if an upgrade moves any of it.
import type { Readable } from 'node:stream';
import { type DOMElement, type Instance, render } from 'ink';
import { createRef, type ReactNode } from 'react';
import inkInstances from '../../node_modules/ink/build/instances.js';
import inkReconciler from '../../node_modules/ink/build/reconciler.js';
import { Canvas } from './canvas.ts';
import { InkInput, InkOutput } from './ink-streams.ts';
import { Root } from './root.tsx';
import type { Picture } from './screen.ts';
import type { Size } from './size.ts';

interface InkInternals {
  readonly rootNode: DOMElement;
  /** React's root. Its lanes are the updates that have yet to be rendered. */
  readonly container: { readonly pendingLanes: number };
  isScreenReaderEnabled: boolean;
  calculateLayout(): void;
  onRender(): void;
}

const reconciler: {
  discreteUpdates(update: () => void): void;
  flushSyncWork(): void;
  flushPassiveEffects(): void;
} = inkReconciler;

/** An effect may set state whose effects set more. One that never stops must not keep a key waiting for ever. */
const MOST_SETTLING_PASSES = 8;

/**
 * Draws what `Print` has placed, which needs no layout: the boxes around it only group and hide. Returns false on
 * meeting anything else.
 */
function drawPlaced(node: DOMElement, canvas: Canvas): boolean {
  const { display, position, left, top, borderStyle } = node.style;
  if (display === 'none') return true;
  if (node.nodeName === 'ink-text') {
    const [text] = node.childNodes;
    const isPlaced = position === 'absolute' && typeof left === 'number' && typeof top === 'number';
    return isPlaced && (!text || (text.nodeName === '#text' && canvas.write(left, top, text.nodeValue)));
  }
  return !(left || top || borderStyle) && node.childNodes.every((child) => drawPlaced(child as DOMElement, canvas));
}

export interface InkListener {
  /** React has committed something. */
  onChange(): void;
  onCrash(error: unknown): void;
  onUnmount(): void;
}

/** An Ink app that is drawn when it is asked for a picture. Left to itself, Ink draws after each of React's commits. */
export class InkApp implements Picture {
  private readonly stdin = new InkInput();
  private readonly stdout: InkOutput;
  private readonly ink: Instance;
  private readonly internals: InkInternals;
  private readonly root = createRef<Root>();
  private drawn = '';

  constructor(
    size: Size,
    private readonly listener: InkListener,
  ) {
    this.stdout = new InkOutput(size, (text) => {
      this.drawn = text;
    });
    this.ink = render(null, {
      // In this mode Ink hands over each frame whole, and moves no cursor.
      debug: true,
      interactive: false,
      isScreenReaderEnabled: false,
      stdin: this.stdin as unknown as Readable,
      stdout: this.stdout,
      stderr: this.stdout,
      exitOnCtrlC: false,
      patchConsole: false,
    });
    this.internals = inkInstances.get(this.stdout as never) as unknown as InkInternals;
    this.internals.rootNode.onComputeLayout = () => {};
    this.internals.rootNode.onRender = () => listener.onChange();
  }

  /** Ink takes this option only when it mounts, and mounting afresh would close every screen that is open. */
  show(tree: ReactNode, isScreenReaderEnabled: boolean): void {
    this.internals.isScreenReaderEnabled = isScreenReaderEnabled;
    this.ink.rerender(
      <Root ref={this.root} onCrash={this.listener.onCrash} onUnmount={this.listener.onUnmount}>
        {tree}
      </Root>,
    );
  }

  unmount(): void {
    this.ink.unmount();
  }

  press(key: string): void {
    this.stdin.press(key);
  }

  resize(size: Size): void {
    this.stdout.resize(size);
  }

  /** Renders every update that has been made, and those that their effects make, before it returns. */
  settle(): void {
    for (let pass = 0; pass < MOST_SETTLING_PASSES; pass++) {
      reconciler.flushSyncWork();
      reconciler.flushPassiveEffects();
      if (this.internals.container.pendingLanes === 0) return;
      // React renders the updates that could wait together with one that cannot.
      reconciler.discreteUpdates(() => this.root.current?.forceUpdate());
    }
  }

  size(): Size {
    return this.stdout;
  }

  canvas(): Canvas {
    const canvas = new Canvas(this.stdout);
    return drawPlaced(this.internals.rootNode, canvas) ? canvas : Canvas.of(this.lines(), this.stdout);
  }

  lines(): readonly string[] {
    this.drawn = '';
    this.internals.calculateLayout();
    this.internals.onRender();
    return this.drawn.split('\n');
  }
}
