import {
  type Content,
  type CurrentRun,
  currentRun,
  isRecord,
  legalActions,
  type RunState,
  recording,
  runId,
  viewOf,
} from '../../engine/index.ts';
import { type Dated, parsePart, parseRun } from './format.ts';
import { holdsOnlyWhatIsIn, substituteRulesText } from './migrations/index.ts';
import { batchesApartIn } from './recording-file.ts';
import { findRules, type Rules, rulesIn } from './rules.ts';

export type SavedRun =
  | { readonly kind: 'none' }
  | { readonly kind: 'damaged' }
  | {
      readonly kind: 'open';
      readonly id: string;
      readonly run: CurrentRun;
      readonly rules: Rules;
      /** How many batches of its recording are in a file of their own, and missing from `run`. */
      readonly batchesApart: number;
      /** Whether it goes on under a pack other than its own. */
      readonly hasOtherPack: boolean;
    }
  /** Sound as far as can be told, but its rules cannot be had. */
  | { readonly kind: 'stranded'; readonly id: string; readonly rulesId: string; readonly dated: Dated };

/** Catches a run whose every field is valid but which does not hang together. */
function isPlayable(content: Content, run: RunState): boolean {
  try {
    viewOf(content, run);
    return run.dungeonIndex < run.rules.dungeons.length && legalActions(content, run).length > 0;
  } catch {
    return false;
  }
}

function openUnder(rules: Rules, dated: Dated, hasOtherPack: boolean): SavedRun | null {
  const run = parseRun(currentRun, dated, rules);
  if (!run || !isPlayable(rules.content, run.state)) return null;
  return {
    kind: 'open',
    id: run.id,
    run: { ...run, recording: { ...run.recording, rules: rules.id } },
    rules,
    batchesApart: batchesApartIn(dated.fields),
    hasOtherPack,
  };
}

/** Reads the run of a save, under its own rules. */
export async function openRun(today: Content, rulesDir: string, dated: Dated): Promise<SavedRun> {
  const { format, fields } = dated;
  if (fields === null) return { kind: 'none' };
  if (!isRecord(fields)) return { kind: 'damaged' };
  const id = runId.safeParse(fields.id).data;
  const rulesId = parsePart('recording', recording, { format, fields: fields.recording })?.rules;
  if (!id || !rulesId) return { kind: 'damaged' };

  const rules = await findRules(today, rulesId, [rulesDir]);
  if (rules && holdsOnlyWhatIsIn(rules.content, dated)) return openUnder(rules, dated, false) ?? { kind: 'damaged' };

  const text = substituteRulesText(today, dated);
  const substitute = text === null ? null : rulesIn(today, text);
  const opened = substitute && holdsOnlyWhatIsIn(substitute.content, dated) && openUnder(substitute, dated, true);
  return opened || { kind: 'stranded', id, rulesId, dated };
}
