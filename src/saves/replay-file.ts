import { stat } from 'node:fs/promises';
import type { Content, Replay } from '../../engine/index.ts';
import { plainText, recording } from '../../engine/index.ts';
import { UserError } from '../user-error.ts';
import { causeOf, readText } from './files.ts';
import { parseFile } from './format/primitives.ts';
import { checkRecording, type Playback } from './playback.ts';

const MAX_MEGABYTES = 4;
const MAX_SEED_LENGTH = 1000;

/** No problem that this reports names the path. */
export async function openReplayFile(content: Content, path: string): Promise<Playback> {
  let text: string;
  try {
    const file = await stat(path);
    if (!file.isFile()) return { problem: 'This is not a file.' };
    if (file.size > MAX_MEGABYTES * 2 ** 20) return { problem: `A replay is at most ${MAX_MEGABYTES} MB.` };
    text = await readText(path);
  } catch (error) {
    return { problem: `This replay cannot be read: ${causeOf(error)}.` };
  }
  const parsed = parseFile(recording, text);
  if ('fault' in parsed) {
    return parsed.fault === 'newer'
      ? { problem: 'This replay is from a newer version of Grudgekeep.' }
      : { problem: 'This is not a replay, or it is damaged. Replays are in the "replays" folder beside the save.' };
  }
  if (parsed.value.setup.seed.length > MAX_SEED_LENGTH) {
    return { problem: `A replay's seed is at most ${MAX_SEED_LENGTH} characters.` };
  }
  return checkRecording(content, parsed.value);
}

export async function readReplayFile(content: Content, path: string): Promise<Replay> {
  const playback = await openReplayFile(content, path);
  if ('problem' in playback) throw new UserError(`${plainText(path)}: ${playback.problem}`);
  return playback.replay;
}
