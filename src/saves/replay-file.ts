import * as z from 'zod';
import { blankRecording, type Content, entriesOf, type Replay, recordedStep, recording } from '../../engine/index.ts';
import { checkWholeContent } from '../content/load.ts';
import { ContentError } from '../content/problems.ts';
import { causeOf, readTextWithin } from './files.ts';
import { type Dated, parsePart, readFormat, stringifyFile } from './format.ts';
import { withPicturesOf } from './lent-pictures.ts';
import { packSteps } from './packed-steps.ts';
import { NEWER_REPLAY, openRecording, type Playback } from './playback.ts';
import { findRules, rulesOf } from './rules.ts';

export const MAX_MEGABYTES = 8;
const MAX_SEED_LENGTH = 1000;

const NOT_A_REPLAY = 'This is not a replay, or it is damaged. Replays are in the "replays" folder beside the save.';
const BOARD_ENTRY =
  'This is a place on a board. Its replay has the same name, in the "replays" folder beside "entries".';

/** The content in an exported replay, or what is wrong with it. */
function carriedContent(today: Content, dated: Dated): Content | string {
  try {
    const content = checkWholeContent(parsePart('rules', z.object({ content: z.unknown() }), dated)?.content);
    return withPicturesOf(today, content);
  } catch (error) {
    if (error instanceof ContentError) return `The content in this replay is not valid:\n${error.message}`;
    return NOT_A_REPLAY;
  }
}

export async function openReplay(today: Content, text: string, rulesDirs: readonly string[]): Promise<Playback> {
  const dated = readFormat(text);
  if ('fault' in dated) return { problem: dated.fault === 'newer' ? NEWER_REPLAY : NOT_A_REPLAY };
  const recorded = parsePart('recording', recording, dated);
  if (!recorded) return { problem: 'record' in dated.fields ? BOARD_ENTRY : NOT_A_REPLAY };
  if (recorded.setup.seed.length > MAX_SEED_LENGTH) {
    return { problem: `A replay's seed is at most ${MAX_SEED_LENGTH} characters.` };
  }
  if (!('content' in dated.fields)) return openRecording(await findRules(today, recorded.rules, rulesDirs), recorded);

  // What a file carries serves this replay alone: it is never stored or cached, whatever id it claims.
  const content = carriedContent(today, dated);
  if (typeof content === 'string') return { problem: content };
  return openRecording({ id: recorded.rules, content, text }, recorded);
}

/** No problem that this reports names the path. */
export async function openReplayFile(today: Content, path: string, rulesDirs: readonly string[]): Promise<Playback> {
  let text: string | null;
  try {
    text = await readTextWithin(path, MAX_MEGABYTES);
  } catch (error) {
    return { problem: `This replay cannot be read: ${causeOf(error)}.` };
  }
  if (text === null) return { problem: `A replay is an ordinary file of at most ${MAX_MEGABYTES} MB.` };
  return openReplay(today, text, rulesDirs);
}

/** A replay that opens anywhere: it carries its content, and all of it is in today's format. */
export function encodeExport({ content, setup, actions, moments }: Replay): string {
  const steps = moments.map((moment, index) => {
    const before = moments[index - 1];
    return recordedStep(before?.at === moment.at - 1 ? before.state : undefined, moment, moment.at);
  });
  const recorded = { ...blankRecording(rulesOf(content).id, setup), actions, packedSteps: [packSteps(steps, 'small')] };
  return stringifyFile({ ...recorded, content: entriesOf(content) });
}
