import type { ServerChannel } from 'ssh2';

/** A client may be this far behind, which is a screen or two, before frames are dropped for it. */
const MOST_UNRECEIVED = 8192;

/** ssh2 can ask a client whether it is there, but its server has no event for the answer. */
interface Protocol {
  ping(): void;
  readonly _handlers: { REQUEST_FAILURE?(): void };
}

/**
 * Learns how much of its output a client has received, by a keepalive that it answers in turn. The socket cannot tell,
 * since the operating system would take in minutes of frames for a slow link before it refused any.
 */
export class Receipts {
  private readonly protocol: Protocol;
  private sent = 0;
  /** Null until the first answer, so that a client which gives none is never kept waiting. */
  private received: number | null = null;
  /** How much had been sent when the question that is still unanswered was asked. */
  private askedAt: number | null = null;

  constructor(
    private readonly channel: ServerChannel,
    onReceipt: () => void,
  ) {
    this.protocol = (channel as unknown as { _client: { _protocol: Protocol } })._client._protocol;
    // A keepalive is a request that no client knows, so its answer is a refusal.
    this.protocol._handlers.REQUEST_FAILURE = () => {
      this.received = this.askedAt ?? this.received;
      this.askedAt = null;
      this.askIfDue();
      onReceipt();
    };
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
    this.protocol.ping();
  }
}
