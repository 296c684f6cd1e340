import type { Socket } from 'node:net';
import type { ServerChannel } from 'ssh2';
import { plural } from '../../engine/index.ts';
import { Allowance } from './allowance.ts';
import type { Limits } from './limits.ts';
import { Receipts } from './receipts.ts';

/** How long a client has to take its last bytes before the socket is cut. */
const GOODBYE_MS = 3000;
/** Traffic that is not keys, such as a paste or the protocol's own, is held to this for each key allowed. */
const BYTES_PER_INPUT = 1024;
const FLOOD = 'Input came faster than this server allows.';

/** One client's socket, held to the limits on time and traffic, and the one way to end it. */
export class Link {
  readonly address: string;
  readonly closed: Promise<void>;
  /** Where the reason for ending is written, once there is somewhere. */
  channel: ServerChannel | undefined;
  /** While a game is on, lets it act on the keys that have arrived before the link ends. */
  catchUp: (() => Promise<void>) | undefined;
  /** While a game is on, what else the player should be told if the server stops. */
  alsoEnding: (() => string) | undefined;
  isEnding = false;
  private readonly ending = new AbortController();
  private readonly inputs: Allowance;
  private readonly scrolls: Allowance;
  private deadline: NodeJS.Timeout;
  private receipts: Receipts | undefined;
  private progress: Promise<void> | null = null;
  private reportProgress: () => void = () => {};

  constructor(
    private readonly socket: Socket,
    private readonly limits: Limits,
    readonly log: (line: string) => void,
  ) {
    this.address = socket.remoteAddress ?? '';
    this.inputs = new Allowance(limits.maxInputRate);
    this.scrolls = new Allowance(limits.maxInputRate, 1);
    this.deadline = setTimeout(() => this.dismiss('It took too long to log in.'), limits.loginSeconds * 1000);
    this.closed = new Promise((resolve) => {
      socket.once('close', () => {
        this.end(null, 1);
        clearTimeout(this.deadline);
        resolve();
      });
    });

    const bytes = new Allowance(limits.maxInputRate * BYTES_PER_INPUT);
    socket.setNoDelay(true).on('data', (chunk: Buffer) => {
      this.checkBacklog();
      if (bytes.spend(chunk.length)) return;
      socket.pause();
      this.cutOff(FLOOD);
    });
  }

  /** Aborts when the game must stop, while the terminal can still be restored. */
  get signal(): AbortSignal {
    return this.ending.signal;
  }

  /** Counts keys, clicks or resizes, and starts the idle time afresh. */
  hear(count: number): void {
    if (this.isEnding) return;
    const { idleSeconds } = this.limits;
    this.setDeadline(idleSeconds * 1000, () => this.dismiss(`No key was pressed for ${spellTime(idleSeconds)}.`));
    if (!this.inputs.spend(count)) this.cutOff(FLOOD);
  }

  /** A free-spinning wheel or a trackpad sends far more than any typist, so what is too much is only dropped. */
  mayScroll(): boolean {
    return this.scrolls.spend(1);
  }

  write(text: string): void {
    if (this.socket.writable && this.channel?.writable) {
      const bytes = Buffer.from(text);
      this.channel.write(bytes, () => this.reportProgress());
      this.receipts ??= new Receipts(this.channel, () => this.reportProgress());
      this.receipts.count(bytes.length);
    }
    this.checkBacklog();
  }

  /** Null if the client is keeping up. Otherwise it resolves when the client has taken some more. */
  backlog(): Promise<void> | null {
    if (!this.receipts?.isBehind && !this.channel?.writableLength) return null;
    this.progress ??= new Promise((resolve) => {
      this.reportProgress = () => {
        this.progress = null;
        resolve();
      };
    });
    return this.progress;
  }

  dismiss(reason: string): void {
    if (!this.isEnding) this.log(reason);
    this.end(reason, 1);
  }

  end(lastWords: string | null, status: number): void {
    if (this.isEnding) return;
    this.isEnding = true;
    if (this.catchUp) void this.catchUp().then(() => this.hangUp(lastWords, status));
    else this.hangUp(lastWords, status);
  }

  /** Dismisses a client that costs too much, without waiting for its keys to be played. */
  private cutOff(reason: string): void {
    this.dismiss(reason);
    this.hangUp(reason, 1);
  }

  private hangUp(lastWords: string | null, status: number): void {
    if (this.signal.aborted) return;
    this.ending.abort();
    if (this.socket.destroyed) return;
    this.setDeadline(GOODBYE_MS, () => this.socket.destroy());
    if (!this.socket.writable || !this.channel?.writable) return void this.socket.end();
    if (lastWords !== null) this.channel.write(`${lastWords}\r\n`);
    this.channel.exit(status);
    this.channel.end();
  }

  private checkBacklog(): void {
    const waiting = this.socket.writableLength + (this.channel?.writableLength ?? 0);
    if (waiting > this.limits.maxBacklogKb * 1024) this.cutOff('The connection is too slow to keep up with the game.');
  }

  private setDeadline(milliseconds: number, expire: () => void): void {
    clearTimeout(this.deadline);
    this.deadline = setTimeout(expire, milliseconds);
  }
}

function spellTime(seconds: number): string {
  return seconds % 60 === 0 ? plural(seconds / 60, 'minute') : plural(seconds, 'second');
}
