import * as z from 'zod';
import { type Content, ENTRY_NOUNS, entriesOf, quote, recording } from '../../engine/index.ts';
import { checkWholeContent } from '../content/load.ts';
import { ContentError } from '../content/problems.ts';
import { causeOf, readTextWithin } from './files.ts';
import { type Dated, parsePart, readFormat, stringifyFile } from './format.ts';
import { firstReleaseContent } from './migrations/format-1-rules.ts';
import { checkRecording, type Playback, type Played } from './playback.ts';
import { findRules, withScenesOf } from './rules.ts';

export const MAX_MEGABYTES = 8;
const MAX_SEED_LENGTH = 1000;

const NOT_A_REPLAY = 'This is not a replay, or it is damaged. Replays are in the "replays" folder beside the save.';

/** The game looks some of these up by name. A pack cannot take one away, but a whole content could. */
const KINDS_KNOWN_BY_NAME = ['scenes', 'modes', 'statuses', 'tells'] as const;

function essentialsMissingFrom(content: Content, today: Content): string[] {
  return KINDS_KNOWN_BY_NAME.flatMap((kind) =>
    [...firstReleaseContent()[kind].keys()]
      .filter((id) => today[kind].has(id) && !content[kind].has(id))
      .map((id) => `${ENTRY_NOUNS[kind]} ${quote(id)}`),
  );
}

/** The content in an exported replay, or what is wrong with it. */
function carriedContent(today: Content, dated: Dated): Content | string {
  try {
    const content = checkWholeContent(parsePart('rules', z.object({ content: z.unknown() }), dated)?.content);
    const [missing] = essentialsMissingFrom(content, today);
    return missing ? `The content in this replay has no ${missing}.` : withScenesOf(today, content);
  } catch (error) {
    if (error instanceof ContentError) return `The content in this replay is not valid:\n${error.message}`;
    return NOT_A_REPLAY;
  }
}

export async function openReplay(today: Content, text: string, rulesDirs: readonly string[]): Promise<Playback> {
  const dated = readFormat(text);
  if ('fault' in dated) {
    return { problem: dated.fault === 'newer' ? 'This replay is from a newer version of Grudgekeep.' : NOT_A_REPLAY };
  }
  const recorded = parsePart('recording', recording, dated);
  if (!recorded) return { problem: NOT_A_REPLAY };
  if (recorded.setup.seed.length > MAX_SEED_LENGTH) {
    return { problem: `A replay's seed is at most ${MAX_SEED_LENGTH} characters.` };
  }
  if (!('content' in dated.fields)) return checkRecording(await findRules(today, recorded.rules, rulesDirs), recorded);

  // What a file carries serves this replay alone: it is never stored or cached, whatever id it claims.
  const content = carriedContent(today, dated);
  if (typeof content === 'string') return { problem: content };
  return checkRecording({ id: recorded.rules, content, text: null }, recorded);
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

/** A replay that opens anywhere. It carries its content, unless that is the first release's, which every game has. */
export function encodeExport({
  recording: recorded,
  rules: { id, content },
}: Pick<Played, 'recording' | 'rules'>): string {
  const isShipped = content.cards === firstReleaseContent().cards;
  return stringifyFile({ ...recorded, rules: id, ...(!isShipped && { content: entriesOf(content) }) });
}
