// All that reaches into ssh2's private fields lies here, and is why package.json pins its version.
import type { ServerChannel } from 'ssh2';

type ChannelRequestHandler = (
  from: Protocol,
  channel: number,
  type: string,
  wantsReply: boolean,
  data: unknown,
) => void;

interface Protocol {
  ping(): void;
  channelSuccess(channel: number): void;
  channelFailure(channel: number): void;
  readonly _handlers: { REQUEST_FAILURE?(): void; CHANNEL_REQUEST: ChannelRequestHandler };
}

interface Channel {
  readonly _client: { readonly _protocol: Protocol };
  readonly incoming: { readonly id: number };
  readonly outgoing: { readonly id: number; readonly state: 'open' | 'eof' | 'closing' | 'closed' };
}

/** Returns a way to send the client a keepalive. ssh2's server can send one, but has no event for the answer. */
export function pinger(channel: ServerChannel, onAnswer: () => void): () => void {
  const protocol = (channel as unknown as Channel)._client._protocol;
  // A keepalive is a request that no client knows, so its answer is a refusal.
  protocol._handlers.REQUEST_FAILURE = onAnswer;
  return () => protocol.ping();
}

/**
 * Once a shell has begun, ssh2 replies to no request on its channel, against RFC 4254, section 5.4. Dropbear sends its
 * keepalives there, and hangs up when three go unanswered.
 */
export function replyToRequests(channel: ServerChannel): void {
  const { _client, incoming, outgoing } = channel as unknown as Channel;
  const handlers = _client._protocol._handlers;
  const handle = handlers.CHANNEL_REQUEST;
  handlers.CHANNEL_REQUEST = (protocol, id, type, wantsReply, data) => {
    handle(protocol, id, type, false, data);
    if (!wantsReply || id !== incoming.id || outgoing.state === 'closing' || outgoing.state === 'closed') return;
    if (type === 'window-change') protocol.channelSuccess(outgoing.id);
    else protocol.channelFailure(outgoing.id);
  };
}
