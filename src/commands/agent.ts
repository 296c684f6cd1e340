import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import type { Session } from '../../components/session.ts';
import {
  actionSchema,
  type Content,
  legalActions,
  type ProfileEvent,
  type RunSetup,
  viewOf,
} from '../../engine/index.ts';
import { createMemorySession } from '../session/index.ts';

export const MAX_LINE_LENGTH = 65_536;

interface LineError {
  readonly code: string;
  readonly message: string;
}

/** The bot protocol: one JSON line out at the start, and one for each line in. */
export async function agent(
  content: Content,
  setup: Partial<RunSetup>,
  input: Readable,
  output: Writable,
): Promise<void> {
  const session = createMemorySession(content);
  const unsent: ProfileEvent[] = [];
  session.subscribe((events) => unsent.push(...events));

  const reply = async (error: LineError | null): Promise<void> => {
    const { run } = session.snapshot();
    if (!run) throw new Error('The run has not started');
    const line = { view: viewOf(content, run), actions: legalActions(content, run), events: unsent.splice(0) };
    if (!output.write(`${JSON.stringify(error ? { ...line, error } : line)}\n`)) await once(output, 'drain');
  };

  session.startRun(setup);
  await reply(null);
  for await (const line of linesOf(input)) await reply(obey(session, line));
}

function obey(session: Session, line: string): LineError | null {
  if (line.length > MAX_LINE_LENGTH) {
    return { code: 'line-too-long', message: `A line holds at most ${MAX_LINE_LENGTH} characters.` };
  }
  let json: unknown;
  try {
    json = JSON.parse(line.trim());
  } catch {
    return { code: 'bad-json', message: 'That line is not JSON. Send one of "actions", on one line.' };
  }
  const parsed = actionSchema.safeParse(json);
  if (parsed.success) return session.act(parsed.data);
  const field = parsed.error.issues[0]?.path[0];
  const fault = field ? `Its "${String(field)}" is missing or wrong.` : 'An action is an object.';
  return { code: 'bad-action', message: `That is not an action. ${fault} Send one of "actions" as it is.` };
}

/** Unlike readline, this keeps only enough of an endless line to know that it is too long. */
async function* linesOf(input: Readable): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = `${unfinished}${chunk}`.split('\n');
    unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH + 1);
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
