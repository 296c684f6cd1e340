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
import { hasAllNamedIn, standInContent } from './migrations/format-1-rules.ts';
import { findRules, type Rules, rulesOf, withScenesOf } from './rules.ts';

export type SavedRun =
  | { readonly kind: 'none' }
  | { readonly kind: 'damaged' }
  /** `isOnStandIn` if it is a format 1 run that goes on under a pack other than its own. */
  | {
      readonly kind: 'open';
      readonly id: string;
      readonly run: CurrentRun;
      readonly rules: Rules;
      readonly isOnStandIn: boolean;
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

function openUnder(rules: Rules, dated: Dated, isOnStandIn: boolean): SavedRun | null {
  const run = parseRun(currentRun, dated, rules.content);
  if (!run || !isPlayable(rules.content, run.state)) return null;
  return {
    kind: 'open',
    id: run.id,
    run: { ...run, recording: { ...run.recording, rules: rules.id } },
    rules,
    isOnStandIn,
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

  // In format 1 a run could be continued under any pack, and so come to hold things that its own rules lack.
  const fits = (content: Content): boolean => format > 1 || hasAllNamedIn(content, fields.state);
  const rules = await findRules(today, rulesId, [rulesDir]);
  if (rules && fits(rules.content)) return openUnder(rules, dated, false) ?? { kind: 'damaged' };

  const standIn = format === 1 && standInContent(today);
  const opened =
    standIn && fits(standIn) && openUnder({ ...rulesOf(standIn), content: withScenesOf(today, standIn) }, dated, true);
  return opened || { kind: 'stranded', id, rulesId, dated };
}
