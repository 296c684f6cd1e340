import type * as z from 'zod';
import { type Content, isRecord, memoize, type Profile, type RunState } from '../../engine/index.ts';
import { FROM_FORMAT_1 } from './migrations/format-1.ts';
import type { Fields, Migration } from './migrations/migration.ts';

/** The first takes format 1 to format 2, and so on. A new format adds one, and changes none of the others. */
const MIGRATIONS: readonly Migration[] = [FROM_FORMAT_1];

/** Of every kind of file alike. */
export const FORMAT: number = MIGRATIONS.length + 1;

export interface Fault {
  readonly fault: 'damaged' | 'newer';
}

/** A file or a part of one, not yet migrated or checked. */
export interface Dated {
  readonly format: number;
  readonly fields: unknown;
}

/** The format is read first, since a newer file would look damaged to this version's schemas. */
export function readFormat(json: string): (Dated & { readonly fields: Fields }) | Fault {
  let fields: unknown;
  try {
    fields = JSON.parse(json);
  } catch {
    return { fault: 'damaged' };
  }
  if (!isRecord(fields)) return { fault: 'damaged' };
  const { format } = fields;
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) return { fault: 'damaged' };
  return format > FORMAT ? { fault: 'newer' } : { format, fields };
}

/** Null if it is damaged, which may show in a migration as well as in the schema. */
function migrate<Value>(
  schema: z.ZodType<Value>,
  { format, fields }: Dated,
  step: (migration: Migration, old: Fields) => Fields,
): Value | null {
  if (!isRecord(fields)) return null;
  try {
    return schema.parse(MIGRATIONS.slice(format - 1).reduce((old, migration) => step(migration, old), fields));
  } catch {
    return null;
  }
}

type Part = Exclude<keyof Migration, 'run'>;

export const parsePart = <Value>(part: Part, schema: z.ZodType<Value>, dated: Dated): Value | null =>
  migrate(schema, dated, (migration, old) => migration[part](old));

export const parseRun = <Value>(schema: z.ZodType<Value>, dated: Dated, content: Content): Value | null =>
  migrate(schema, dated, (migration, old) => migration.run(old, content));

export function parseFile<Value>(
  part: Part,
  schema: z.ZodType<Value>,
  json: string,
): { readonly value: Value } | Fault {
  const dated = readFormat(json);
  if ('fault' in dated) return dated;
  const value = parsePart(part, schema, dated);
  return value === null ? { fault: 'damaged' } : { value };
}

export const stringifyFile = (fields: object): string => `${JSON.stringify({ format: FORMAT, ...fields })}\n`;

/** Adds fields that are JSON already to an object that has others. */
const withJson = (fields: object, json: Readonly<Record<string, string>>): string =>
  `${JSON.stringify(fields).slice(0, -1)}${Object.entries(json)
    .map(([name, text]) => `,"${name}":${text}`)
    .join('')}}`;

const jsonOf = memoize((value: object) => JSON.stringify(value));

/** The rules and the map are half of a save, and few moves change them. */
const encodeState = ({ rules, map, ...rest }: RunState): string =>
  withJson(rest, { rules: jsonOf(rules), map: jsonOf(map) });

/** A run that has ended is in `unfiled` or the history. */
export function encodeSave({ beforePlay, run, ...rest }: Profile): string {
  if (!run || run.state.ending) return stringifyFile({ ...rest, run: null });
  const { state, ...besides } = run;
  return `${withJson({ format: FORMAT, ...rest }, { run: withJson(besides, { state: encodeState(state) }) })}\n`;
}
