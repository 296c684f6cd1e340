import { writeFileSync } from 'node:fs';
import {
  type Action,
  type Content,
  createRun,
  MAX_RECORDED_ACTIONS,
  type Replay,
  type RunSetup,
  recording,
  reduce,
} from '../../engine/index.ts';
import { causeOf, codeOf, readTextWithin } from '../saves/files.ts';
import { parseFile } from '../saves/format.ts';
import { encodeExport, MAX_MEGABYTES } from '../saves/replay-file.ts';
import { UserError } from '../system/user-error.ts';
import { actionsOf, type Referee } from './referee.ts';

/** A search keeps only its actions, so the game is played once more, by the rules that have just played it. */
function replayOf(content: Content, setup: RunSetup, actions: readonly Action[]): Replay {
  let step = createRun(content, setup);
  const moments = [{ ...step, at: 0 }];
  for (const action of actions) {
    const result = reduce(content, step.state, action);
    if (!result.ok) throw new Error(`An action that was once taken is now refused: ${result.rejection.message}`);
    step = result;
    moments.push({ ...step, at: moments.length });
  }
  return { content, setup, actions, moments };
}

/** Returns the way to write the referee's run to a file. Only an empty file or an older replay is written over. */
export async function openRecorder(content: Content, referee: Referee, file: string): Promise<() => void> {
  const cannotWrite = (cause: string): UserError => new UserError(`--record: ${file} cannot be written: ${cause}.`);
  const old = await readTextWithin(file, MAX_MEGABYTES).catch(() => '');
  if (old === null || (old !== '' && 'fault' in parseFile('recording', recording, old))) {
    throw cannotWrite('it already exists, and is not a replay');
  }
  let written: object | undefined;
  return () => {
    const latest = referee.position.history ?? referee.setup;
    if (latest === written) return;
    written = latest;
    const actions = actionsOf(referee.position.history).slice(0, MAX_RECORDED_ACTIONS);
    const text = encodeExport(replayOf(content, referee.setup, actions));
    try {
      writeFileSync(file, text);
    } catch (error) {
      throw cannotWrite(codeOf(error) === 'ENOENT' ? 'its folder does not exist' : causeOf(error));
    }
  };
}
