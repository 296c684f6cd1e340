// All that the rest of the game knows of older formats.
import { isRecord } from '../../../engine/index.ts';
import { FROM_FORMAT_1 } from './format-1.ts';
import { FROM_FORMAT_2 } from './format-2.ts';
import type { Dated, Fields, Migration, RunContent } from './migration.ts';

export { holdsOnlyWhatIsIn, rebuiltRulesText, substituteRulesText, wereNeverStored } from './format-1-rules.ts';
export { stepsMeantBy } from './format-2.ts';
export type { Dated, Fields, RunContent };

/** Format 4 only adds fields that may be absent. It has a number so that 0.3.0, which would drop them, leaves it alone. */
const FROM_FORMAT_3: Migration = {};

/** The first takes format 1 to format 2, and so on. A new format adds one, and changes none of the others. */
const MIGRATIONS: readonly Migration[] = [FROM_FORMAT_1, FROM_FORMAT_2, FROM_FORMAT_3];

/** Of every kind of file alike. */
export const FORMAT: number = MIGRATIONS.length + 1;

export type RunPart = 'run' | 'state';
export type Part = Exclude<keyof Migration, RunPart>;

function fieldsOf(value: unknown): Fields {
  if (!isRecord(value)) throw new Error('A saved part is not an object');
  return value;
}

function stepPart(migration: Migration, part: Part, old: unknown): Fields {
  const next = migration[part]?.(fieldsOf(old)) ?? fieldsOf(old);
  if (part === 'entry') return { ...next, record: stepPart(migration, 'record', next.record) };
  if (part !== 'profile') return next;
  const unfiled = (next.unfiled as Fields[]).map(({ record, recording }) => ({
    record: stepPart(migration, 'record', record),
    recording: stepPart(migration, 'recording', recording),
  }));
  return { ...next, unfiled };
}

function stepRunPart(migration: Migration, part: RunPart, old: unknown, rules: RunContent): Fields {
  const next = migration[part]?.(fieldsOf(old), rules) ?? fieldsOf(old);
  if (part === 'state') return next;
  const state = stepRunPart(migration, 'state', next.state, rules);
  return { ...next, state, recording: stepPart(migration, 'recording', next.recording) };
}

/** Brings a part up to today's format, unchecked. It throws on some damage. */
export const migrate = (part: Part, { format, fields }: Dated): unknown =>
  MIGRATIONS.slice(format - 1).reduce((old, migration) => stepPart(migration, part, old), fields);

export const migrateUnder = (rules: RunContent, part: RunPart, { format, fields }: Dated): unknown =>
  MIGRATIONS.slice(format - 1).reduce((old, migration) => stepRunPart(migration, part, old, rules), fields);
