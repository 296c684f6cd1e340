import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { printable } from '../system/printable.ts';
import { UserError } from '../system/user-error.ts';
import { linesOf } from './lines.ts';

const LAST_WORDS_LENGTH = 300;
const IS_WINDOWS = process.platform === 'win32';

const running = new Set<BotProcess>();

function killAllRunning(): void {
  for (const bot of running) bot.kill();
}

/** An outside program. It has a process group of its own, so that its children can be ended with it. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #lines: AsyncGenerator<string, undefined>;
  readonly #timeoutMs: number;
  /** Resolves with how it ended, or with null if all was well. */
  readonly #closed: Promise<string | null>;
  #lastWords = '';

  constructor(command: string, timeoutSeconds: number) {
    const child = spawn(command, { shell: true, detached: !IS_WINDOWS });
    this.#child = child;
    this.#timeoutMs = timeoutSeconds * 1000;
    this.#lines = linesOf(child.stdout);
    this.#closed = new Promise((resolve) => {
      child.on('error', (error) => resolve(`could not be started (${error.message})`));
      child.on('close', (status, signal) =>
        resolve(status === 0 ? null : signal ? `was ended by ${signal}` : `exited with status ${status}`),
      );
    });
    child.on('exit', () => this.#killGroup());
    // A bot that has gone shows as the end of its output, which may still hold lines.
    child.stdin.on('error', () => {});
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#lastWords = (this.#lastWords + text).slice(-LAST_WORDS_LENGTH);
    });
    if (running.size === 0) process.on('exit', killAllRunning);
    running.add(this);
  }

  /** Sends a line, and waits for the answer or for the bot to end. */
  ask(line: string): Promise<{ readonly answer: string } | { readonly failure: string | null } | 'late'> {
    const written = new Promise((resolve) => this.#child.stdin.write(line, resolve));
    return this.#inTime(
      Promise.all([this.#lines.next(), written]).then(async ([{ value }]) =>
        value === undefined ? { failure: await this.#closed } : { answer: value },
      ),
    );
  }

  /** Sends a last line, and gives the bot time to finish its own work. */
  async dismiss(line = ''): Promise<void> {
    this.#child.stdin.end(line);
    const drain = async (): Promise<void> => {
      while (!(await this.#lines.next()).done);
    };
    await this.#inTime(Promise.allSettled([drain(), this.#closed]));
  }

  kill(): void {
    this.#killGroup();
    const { stdin, stdout, stderr } = this.#child;
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
  }

  /** An error that says what the bot did, and how its standard error ended. */
  blame(fault: string): UserError {
    const words = printable(this.#lastWords.replace(/\s+/g, ' ').trim());
    return new UserError(`The bot ${printable(fault)}${words && ` Its standard error ends: ${words}`}`);
  }

  #killGroup(): void {
    const { pid, exitCode } = this.#child;
    if (!running.delete(this)) return;
    if (running.size === 0) process.off('exit', killAllRunning);
    if (!pid) return;
    if (IS_WINDOWS) {
      // Windows has no groups, and the pid is only the shell's. Once that has exited, its pid may be another's.
      if (exitCode === null) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f'], { windowsHide: true });
      return;
    }
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // Nothing of it was left.
    }
  }

  #inTime<Value>(work: Promise<Value>): Promise<Value | 'late'> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(resolve, this.#timeoutMs, 'late');
      work.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}
