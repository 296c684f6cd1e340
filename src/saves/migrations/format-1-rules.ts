// Format 1 stored no content, only a fingerprint of it. So the game ships that release's content, and finds a pack by
// laying the loaded ones over it and comparing fingerprints. What it finds is stored as format 2 would have stored it.
import { type Content, entriesOf, isRecord, recordsIn } from '../../../engine/index.ts';
import { checkWholeContent, packsOf } from '../../content/load.ts';
import { type FrozenContent, firstReleaseContent, frozenEngine } from './frozen-engine.ts';
import type { Dated } from './migration.ts';

const PREFIX = 'format-1_';

const FINGERPRINTED = 'cards statuses droids relics potions enemies encounters events dungeons modes tuning'.split(' ');
const FIELDS_WITH_IDS = 'id card cards relics potion potions status droid enemy event fight dungeons'.split(' ');

export const format1RulesId = (fingerprint: number): string => `${PREFIX}${fingerprint}`;

/** Whether these rules were never stored, and so can be had only by loading the pack that made them. */
export const wereNeverStored = (id: string): boolean => id.startsWith(PREFIX);

function idOf(content: FrozenContent): string {
  const played = Object.fromEntries(FINGERPRINTED.map((kind) => [kind, content[kind]]));
  return format1RulesId(frozenEngine().hashValue(0, played));
}

const textOf = (content: FrozenContent): string =>
  `${JSON.stringify({ format: 2, packs: content.packs, content: frozenEngine().entriesOf(content) })}\n`;

/** The first release's content under the packs that `today` was loaded with. Null if there are none that fit it. */
function firstReleaseWithPacks(today: Content): FrozenContent | null {
  const packs = packsOf(today);
  try {
    return packs.length > 0 ? frozenEngine().layPacks(firstReleaseContent(), packs) : null;
  } catch {
    return null;
  }
}

/** The rules file for such an id. Null if the packs that are loaded do not give it. */
export function rebuiltRulesText(today: Content, id: string): string | null {
  const content = [firstReleaseContent(), firstReleaseWithPacks(today)].find((it) => it && idOf(it) === id);
  return content ? textOf(content) : null;
}

/**
 * Format 1 let a run go on under any pack, so its own may since have been edited, and be nowhere. These are the rules
 * with the packs that are loaded instead. The run's own may have changed anything, so it counts as modded.
 */
export function substituteRulesText(today: Content, run: Dated): string | null {
  const content = run.format === 1 ? firstReleaseWithPacks(today) : null;
  if (!content) return null;
  try {
    checkWholeContent(frozenEngine().entriesOf(content));
  } catch {
    return null;
  }
  return textOf({ ...content, packs: { ...content.packs, changingRules: packsOf(today).map(({ name }) => name) } });
}

/** For the same reason, a format 1 run may hold things that its own rules lack. */
export function holdsOnlyWhatIsIn(content: Content, { format, fields }: Dated): boolean {
  if (format > 1 || !isRecord(fields)) return true;
  const known = new Set(Object.values(entriesOf(content)).flatMap((entries) => entries.map(({ id }) => id)));
  return [...recordsIn(fields.state)]
    .filter(([, path]) => path.at(-1) !== 'origin')
    .flatMap(([record]) => FIELDS_WITH_IDS.flatMap((field) => record[field]))
    .every((id) => typeof id !== 'string' || known.has(id));
}
