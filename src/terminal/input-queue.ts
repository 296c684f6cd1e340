import { type Input, InputParser } from './input-parser.ts';
import { isCursorKey } from './keys.ts';
import type { Scheduler } from './scheduler.ts';

/** Long enough for the rest of an arrow key to cross a slow link. Esc by itself acts after this, or at the next key. */
const ESCAPE_WAIT_MS = 200;

const isScroll = (input: Input): boolean => typeof input !== 'string' && input.kind !== 'click';

/** Hands over one input at a time. Each waits for the one before, and then for its turn among all the players'. */
export class InputQueue {
  private readonly parser = new InputParser();
  private readonly waiting: Input[] = [];
  private cancelEscape: () => void = () => {};
  private isDraining = false;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly handle: (input: Input, waiting: number) => Promise<void> | void,
    private readonly mayScroll: () => boolean = () => true,
  ) {}

  get isIdle(): boolean {
    return !this.isDraining && !this.parser.isUnfinished;
  }

  /** Returns how many inputs the chunk held, not counting the wheel's. */
  push(chunk: Buffer): number {
    this.cancelEscape();
    const inputs = this.parser.push(chunk).filter((input) => !isScroll(input) || this.mayScroll());
    if (this.parser.isUnfinished) this.awaitEscape();
    void this.drain(inputs);
    return inputs.filter((input) => !isScroll(input)).length;
  }

  clear(): void {
    this.cancelEscape();
    this.waiting.length = 0;
  }

  private awaitEscape(): void {
    // A busy process runs its timers before it reads, so bytes that are already here get one more turn.
    const timer = setTimeout(() => {
      const turn = setImmediate(() => this.drain(this.parser.finish()));
      this.cancelEscape = () => clearImmediate(turn);
    }, ESCAPE_WAIT_MS);
    this.cancelEscape = () => clearTimeout(timer);
  }

  private async drain(inputs: readonly Input[]): Promise<void> {
    for (const input of inputs) this.waiting.push(input);
    if (this.isDraining) return;
    this.isDraining = true;
    while (this.waiting.length > 0) {
      const [next] = this.waiting;
      // Moving the cursor costs a fraction of a move, and is where a wait is felt the most.
      const isCursor = typeof next === 'string' && isCursorKey(next);
      await new Promise<void>((resolve) =>
        isCursor ? this.scheduler.queueCursorKey(resolve) : this.scheduler.queueKey(resolve),
      );
      const input = this.waiting.shift();
      if (input !== undefined) await this.handle(input, this.waiting.length);
    }
    this.isDraining = false;
  }
}
