import { writeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { plural } from '../../engine/index.ts';

export const MOST_WAITING_BYTES = 2 ** 20;
const RETRY_MS = 100;

/** Writes what it can at once, and returns how many bytes that was, or throws. */
type Sink = (bytes: Uint8Array) => number;

/** A log that never holds the game up. What cannot be written waits, and past a limit is counted and dropped. */
export class Log {
  private readonly waiting: Uint8Array[] = [];
  private waitingBytes = 0;
  private dropped = 0;
  private retry: NodeJS.Timeout | undefined;

  constructor(private readonly sink: Sink) {}

  print(line: string): void {
    if (this.dropped > 0 || this.waitingBytes >= MOST_WAITING_BYTES) this.dropped++;
    else this.enqueue(line);
    if (!this.retry) this.flush();
  }

  /** Prints a line with the time. */
  readonly record = (line: string): void => this.print(stamped(line));

  /** Gives a slow reader one last chance. */
  async close(): Promise<void> {
    if (this.retry) await sleep(3 * RETRY_MS);
  }

  private enqueue(line: string): void {
    const bytes = new TextEncoder().encode(`${line}\n`);
    this.waiting.push(bytes);
    this.waitingBytes += bytes.length;
  }

  private flush(): void {
    this.retry = undefined;
    for (let next = this.waiting[0]; next; next = this.waiting[0]) {
      const written = this.tryToWrite(next);
      this.waitingBytes -= written;
      if (written < next.length) {
        this.waiting[0] = next.subarray(written);
        this.retry = setTimeout(() => this.flush(), RETRY_MS).unref();
        return;
      }
      this.waiting.shift();
      if (this.waiting.length === 0 && this.dropped > 0) {
        this.enqueue(stamped(`Dropped ${plural(this.dropped, 'line')} while the log could not be written.`));
        this.dropped = 0;
      }
    }
  }

  private tryToWrite(bytes: Uint8Array): number {
    try {
      return this.sink(bytes);
    } catch {
      return 0;
    }
  }
}

const stamped = (line: string): string => `${new Date().toISOString()} ${line}`;

/** Standard output as a sink that throws when it would otherwise wait. */
export function standardOutput(): Sink {
  // Node makes a pipe non-blocking as it opens the stream. A terminal, which Ctrl+S stops, has no public switch.
  const stream: NodeJS.WriteStream & { _handle?: { setBlocking(isBlocking: boolean): void } } = process.stdout;
  const terminal = stream.isTTY ? stream._handle : undefined;
  return (bytes) => {
    // The shell shares this switch if the terminal is another user's, so it is on only during a write.
    terminal?.setBlocking(false);
    try {
      return writeSync(process.stdout.fd, bytes);
    } finally {
      terminal?.setBlocking(true);
    }
  };
}
