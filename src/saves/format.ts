import type * as z from 'zod';
import { isRecord } from '../../engine/index.ts';
import {
  type Dated,
  type Fields,
  FORMAT,
  migrate,
  migrateUnder,
  type Part,
  type RunContent,
} from './migrations/index.ts';

export { type Dated, FORMAT, type Part };

export interface Fault {
  readonly fault: 'damaged' | 'newer';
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

/** Damage may show in a migration as well as in the schema. */
function unlessDamaged<Value>(read: () => Value): Value | null {
  try {
    return read();
  } catch {
    return null;
  }
}

export const parsePart = <Value>(part: Part, schema: z.ZodType<Value>, dated: Dated): Value | null =>
  unlessDamaged(() => schema.parse(migrate(part, dated)));

export const parseRun = <Value>(schema: z.ZodType<Value>, dated: Dated, rules: RunContent): Value | null =>
  unlessDamaged(() => schema.parse(migrateUnder(rules, 'run', dated)));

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
