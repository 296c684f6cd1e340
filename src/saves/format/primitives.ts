import * as z from 'zod';

/** Of saves, history records and replays alike. */
export const FORMAT = 1;

export type Parsed<Value> = { readonly value: Value } | { readonly fault: 'damaged' | 'newer' };

const versioned = z.object({ format: z.int() });

/** The version is read first, since a newer file would look damaged to this version's schema. */
export function parseFile<Value>(schema: z.ZodType<Value>, json: string): Parsed<Value> {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    return { fault: 'damaged' };
  }
  const format = versioned.safeParse(data).data?.format ?? 0;
  if (format !== FORMAT) return { fault: format > FORMAT ? 'newer' : 'damaged' };
  const result = schema.safeParse(data);
  return result.success ? { value: result.data } : { fault: 'damaged' };
}

export const stringifyFile = (fields: object): string => `${JSON.stringify({ format: FORMAT, ...fields })}\n`;
