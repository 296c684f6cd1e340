import { type Input, InputParser } from './input-parser.ts';
import { isCursorKey } from './keys.ts';
import type { Scheduler } from './scheduler.ts';

/** Long enough for the rest of an arrow key to cross a slow link. Esc by itself acts after this, or at the next key. */
const ESCAPE_WAIT_MS = 200;

/** A moving pointer reports every cell that it crosses. Only where it has got to is passed on, this often at most. */
const MOVES_APART_MS = 40;

const isMove = (input: Input): boolean => typeof input !== 'string' && input.kind === 'move';
const isScroll = (input: Input): boolean => typeof input !== 'string' && input.kind.startsWith('scroll');

/** Hands over one input at a time. Each waits for the one before, and then for its turn among all the players'. */
export class InputQueue {
  private readonly parser = new InputParser();
  private readonly waiting: Input[] = [];
  private cancelEscape: () => void = () => {};
  private isDraining = false;
  private latestMove: Input | undefined;
  private moveTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly handle: (input: Input, waiting: number) => Promise<void> | void,
    private readonly mayScroll: () => boolean = () => true,
  ) {}

  get isIdle(): boolean {
    return !this.isDraining && !this.parser.isUnfinished && !this.latestMove;
  }

  /** Returns how many inputs the chunk held, not counting the wheel's or the pointer's motion. */
  push(chunk: Buffer): number {
    this.cancelEscape();
    const heard = this.parser.push(chunk);
    // A key or a click outdates the motion before it.
    for (const input of heard) this.latestMove = isMove(input) ? input : undefined;
    const inputs = heard.filter((input) => !isMove(input) && (!isScroll(input) || this.mayScroll()));
    if (this.parser.isUnfinished) this.awaitEscape();
    void this.drain(inputs);
    if (!this.moveTimer) this.passMove();
    return inputs.filter((input) => !isScroll(input)).length;
  }

  clear(): void {
    this.cancelEscape();
    clearTimeout(this.moveTimer);
    this.latestMove = this.moveTimer = undefined;
    this.waiting.length = 0;
  }

  /** While other input waits, so does the move, and a later one may yet replace it. */
  private passMove(): void {
    const move = this.latestMove;
    this.moveTimer = move ? setTimeout(() => this.passMove(), MOVES_APART_MS) : undefined;
    if (!move || this.isDraining) return;
    this.latestMove = undefined;
    void this.drain([move]);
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
