import * as z from 'zod';
import { plainText } from '../plain-text.ts';

/** Of saves, history records and replays alike. */
export const FORMAT = 1;

export const text = z.string().overwrite(plainText);
export const texts = z.array(text);
export const count = z.int().min(0);
export const card = z.object({ uid: count, id: text, upgraded: z.boolean() });
export const cards = z.array(card);
export const tier = z.enum(['normal', 'elite', 'boss']);

/** A run's id is also the name of its files. */
export const runId = z.string().regex(/^[\w-]{1,40}$/);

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
