import type { Readable } from 'node:stream';
import * as z from 'zod';
import { type Action, actionSchema, isRecord } from '../../engine/index.ts';

export const MAX_LINE_LENGTH = 65_536;

export interface LineError {
  readonly code: string;
  readonly message: string;
}

const slot = z.int().min(0);

/** What a bot may ask for besides an action. A field that is null counts as left out. */
const requestSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('reset'),
    seed: z.string().nullish(),
    character: z.string().nullish(),
    notoriety: z.int().min(0).nullish(),
  }),
  z.object({ type: z.literal('save'), slot: slot.nullish() }),
  z.object({ type: z.literal('restore'), slot, reshuffle: z.string().nullish() }),
  z.object({ type: z.literal('free'), slot }),
  z.object({ type: z.literal('describe') }),
]);
export type Request = z.infer<typeof requestSchema>;

const REQUEST_TYPES: ReadonlySet<unknown> = new Set(requestSchema.options.map(({ shape }) => shape.type.value));

export type Message = { readonly action: Action } | { readonly request: Request } | { readonly error: LineError };

function parseRequest(json: unknown): Message {
  const parsed = requestSchema.safeParse(json);
  if (parsed.success) return { request: parsed.data };
  const [issue] = parsed.error.issues;
  const message = `The request's "${String(issue?.path[0])}" is missing or wrong. ${issue?.message}.`;
  return { error: { code: 'bad-request', message } };
}

function parseAction(json: unknown): Message {
  const parsed = actionSchema.safeParse(json);
  if (parsed.success) return { action: parsed.data };
  const field = parsed.error.issues[0]?.path[0];
  const fault = field ? `Its "${String(field)}" is missing or wrong.` : 'An action is an object.';
  return { error: { code: 'bad-action', message: `That is not an action. ${fault} Send one of "actions" as it is.` } };
}

export function parseLine(line: string): Message {
  if (line.length > MAX_LINE_LENGTH) {
    return { error: { code: 'line-too-long', message: `A line holds at most ${MAX_LINE_LENGTH} characters.` } };
  }
  let json: unknown;
  try {
    json = JSON.parse(line.trim());
  } catch {
    return { error: { code: 'bad-json', message: 'That line is not JSON. Send one of "actions", on one line.' } };
  }
  return isRecord(json) && REQUEST_TYPES.has(json.type) ? parseRequest(json) : parseAction(json);
}

/** Unlike readline, this gives up a line as soon as it is too long, and skips the rest of it. */
export async function* linesOf(input: Readable): AsyncGenerator<string, undefined> {
  let unfinished = '';
  let isSkipping = false;
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = `${unfinished}${chunk}`.split('\n');
    if (isSkipping) lines.shift();
    if (lines.length === 0) continue;
    isSkipping = (lines.at(-1) ?? '').length > MAX_LINE_LENGTH;
    unfinished = isSkipping ? '' : (lines.pop() ?? '');
    for (const line of lines) yield line;
  }
  if (unfinished) yield unfinished;
}
