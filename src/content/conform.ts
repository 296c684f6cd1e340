import * as z from 'zod';
import { choicesFor, type Flaw, id, isRecord, nearest, type Path, quote, tell } from '../../engine/index.ts';

export interface Reading {
  readonly report: (flaw: Flaw) => void;
  /** The ids of the tells, which may be written as loosely as a fixed choice. */
  readonly tells: readonly string[];
}

export const QUOTED_NUMBER = /^\s*[+-]?\d+(\.\d+)?\s*$/;

function spelling(text: string, choices: readonly unknown[]): unknown {
  const typed = text.trim().toLowerCase();
  return choices.includes(text) ? text : (choices.find((choice) => String(choice).toLowerCase() === typed) ?? text);
}

function conformText(schema: z.core.$ZodType, text: string, reading: Reading): unknown {
  if (schema === tell) return spelling(text.replace(/\s/g, ''), reading.tells);
  // A described copy of a schema shares its definition.
  if (schema instanceof z.ZodString && schema.def === id.def) return text.trim();
  if (schema instanceof z.ZodEnum) return spelling(text, schema.options);
  if (schema instanceof z.ZodLiteral) return spelling(text, [...schema.values]);
  if (schema instanceof z.ZodBoolean) return spelling(text, [true, false]);
  if (schema instanceof z.ZodNumber) return QUOTED_NUMBER.test(text) ? Number(text) : text;
  if (!(schema instanceof z.ZodUnion)) return text;
  return schema.options.map((option) => conformText(option, text, reading)).find((read) => read !== text) ?? text;
}

/**
 * Turns a value as a person wrote it into what its schema expects: accents composed, a choice spelt the schema's way,
 * and a number out of its quotes. Unknown keys are reported and left out, so that the rest can still be checked.
 */
export function conform(schema: z.core.$ZodType, value: unknown, reading: Reading, path: Path = []): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return conform(schema.unwrap(), value, reading, path);
  }
  if (typeof value === 'string') return conformText(schema, value.normalize('NFC'), reading);
  const within = (part: z.core.$ZodType | undefined, item: unknown, key: string | number): unknown =>
    part ? conform(part, item, reading, [...path, key]) : item;
  if (Array.isArray(value)) {
    if (schema instanceof z.ZodTuple) return value.map((item, index) => within(schema.def.items[index], item, index));
    return schema instanceof z.ZodArray ? value.map((item, index) => within(schema.element, item, index)) : value;
  }
  if (!isRecord(value)) return value;
  if (schema instanceof z.ZodRecord) {
    const fields = Object.entries(value);
    return Object.fromEntries(
      fields.map(([key, item]) => [within(schema.keyType, key, key), within(schema.valueType, item, key)]),
    );
  }
  const form = schema instanceof z.ZodUnion ? formOf(schema, value) : schema;
  return form instanceof z.ZodObject ? conformObject(form, value, reading, path) : value;
}

/** The member of a union that an object is meant to be. */
function formOf(union: z.ZodUnion, value: Record<string, unknown>): z.ZodObject | undefined {
  const forms = union.options.filter((option) => option instanceof z.ZodObject);
  if (!(union instanceof z.ZodDiscriminatedUnion)) return forms[0];
  const { discriminator } = union.def;
  const key = discriminator in value ? discriminator : nearest(discriminator, Object.keys(value));
  const written = key && value[key];
  if (typeof written !== 'string') return undefined;
  return forms.find(({ shape }) =>
    shape[discriminator].values.has(spelling(written, [...shape[discriminator].values])),
  );
}

function conformObject({ shape }: z.ZodObject, value: Record<string, unknown>, reading: Reading, path: Path): object {
  const fields = Object.keys(shape);
  const conformed: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) {
    const field = fields.includes(key) ? key : fieldMeantBy(key);
    if (field) conformed[field] = conform(shape[field], item, reading, [...path, key]);
  }
  return conformed;

  /** A misspelt key stands in for a field that must be there, so that one slip makes one problem. */
  function fieldMeantBy(key: string): string | undefined {
    const unused = fields.filter((field) => !(field in value));
    const suggestion = choicesFor(key, fields, unused);
    reading.report({ path: [...path, key], message: `There is no field ${quote(key)} here.`, suggestion });
    const meant = nearest(key, unused);
    return meant && !z.safeParse(shape[meant], undefined).success ? meant : undefined;
  }
}
