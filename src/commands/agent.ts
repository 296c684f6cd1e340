import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setFlagsFromString } from 'node:v8';
import type { Content, RunSetup } from '../../engine/index.ts';
import { linesOf, parseLine } from '../protocol/lines.ts';
import { Referee } from '../protocol/referee.ts';
import { exitOnSignals } from '../system/exit-on-signals.ts';

export interface AgentOptions {
  readonly lean?: boolean | undefined;
  readonly record?: string | undefined;
}

const BATCH_LENGTH = 65_536;

/** Replies to lines that arrived together leave together, since each write wakes the reader. */
function batchedWriter(output: Writable): (text: string) => void {
  let unsent = '';
  const flush = (): void => {
    if (unsent) output.write(unsent);
    unsent = '';
  };
  return (text) => {
    if (!unsent) process.nextTick(flush);
    unsent += text;
    if (unsent.length >= BATCH_LENGTH) flush();
  };
}

/** Writes the replay now and however the process ends. Returns the way to write it in between. */
async function startRecording(content: Content, referee: Referee, file: string): Promise<() => void> {
  const record = await (await import('../protocol/recorder.ts')).openRecorder(content, referee, file);
  record();
  process.on('exit', record);
  exitOnSignals();
  return record;
}

/** The bot protocol: one JSON line out at the start, and one for each line in. */
export async function agent(
  content: Content,
  setup: Partial<RunSetup>,
  options: AgentOptions,
  input: Readable,
  output: Writable,
): Promise<void> {
  // The rules are many small functions, and inlining them all costs the compiler more CPU than it saves.
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  const referee = new Referee(content, setup, options.lean);
  const record = options.record ? await startRecording(content, referee, options.record) : undefined;
  const send = batchedWriter(output);
  send(referee.reply(referee.opening));
  for await (const line of linesOf(input)) {
    const outcome = referee.obey(parseLine(line));
    // A bot may read the file, or kill the game, as soon as it hears that the run is over.
    const { state, isReshuffled } = referee.position;
    if (outcome.events && state.ending && !isReshuffled) record?.();
    send(referee.reply(outcome));
    if (output.writableNeedDrain) await once(output, 'drain');
  }
  record?.();
}
