import type { ServerChannel } from 'ssh2';
import { pinger } from './ssh2-internals.ts';

/** A client may be this far behind, which is a screen or two, before frames are dropped for it. */
const MOST_UNRECEIVED = 8192;

/**
 * Learns how much of its output a client has received, by a keepalive that it answers in turn. The socket cannot tell,
 * since the operating system would take in minutes of frames for a slow link before it refused any.
 */
export class Receipts {
  private readonly ping: () => void;
  private sent = 0;
  /** Null until the first answer, so that a client which gives none is never kept waiting. */
  private received: number | null = null;
  /** How much had been sent when the question that is still unanswered was asked. */
  private askedAt: number | null = null;

  constructor(
    private readonly channel: ServerChannel,
    onReceipt: () => void,
  ) {
    this.ping = pinger(channel, () => {
      this.received = this.askedAt ?? this.received;
      this.askedAt = null;
      this.askIfDue();
      onReceipt();
    });
  }

  get isBehind(): boolean {
    return this.received !== null && this.sent - this.received > MOST_UNRECEIVED;
  }

  count(bytes: number): void {
    this.sent += bytes;
    this.askIfDue();
  }

  private askIfDue(): void {
    const isDue = this.received === null || this.sent - this.received > MOST_UNRECEIVED / 2;
    if (!isDue || this.askedAt !== null || !this.channel.writable) return;
    this.askedAt = this.sent;
    this.ping();
  }
}
