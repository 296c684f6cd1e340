import * as z from 'zod';
import { didYouMean, type Flaw, isRecord, nearest, type Path, quote } from '../../engine/index.ts';

type Report = (flaw: Flaw) => void;

const spelling = (text: string, choices: readonly unknown[]): unknown =>
  choices.find((choice) => String(choice).toLowerCase() === text.toLowerCase()) ?? text;

/**
 * Turns a value as a person wrote it into what its schema expects: accents composed, and a choice in any case spelt
 * the schema's way. Unknown keys are reported and left out, so that the rest of the entry can still be checked.
 */
export function conform(schema: z.core.$ZodType, value: unknown, report: Report, path: Path = []): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    return conform(schema.unwrap(), value, report, path);
  }
  if (typeof value === 'string') {
    if (schema instanceof z.ZodEnum) return spelling(value, schema.options);
    return schema instanceof z.ZodLiteral ? spelling(value, [...schema.values]) : value.normalize('NFC');
  }
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item, index) => conform(schema.element, item, report, [...path, index]));
  }
  if (!isRecord(value)) return value;
  const form = schema instanceof z.ZodUnion ? formOf(schema, value) : schema;
  return form instanceof z.ZodObject ? conformObject(form, value, report, path) : value;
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

function conformObject({ shape }: z.ZodObject, value: Record<string, unknown>, report: Report, path: Path): object {
  const fields = Object.keys(shape);
  const conformed: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) {
    const field = fields.includes(key) ? key : standIn(key);
    if (field) conformed[field] = conform(shape[field], item, report, [...path, key]);
  }
  return conformed;

  /** A misspelt key stands in for a field that must be there, so that one slip makes one problem. */
  function standIn(key: string): string | undefined {
    const unused = fields.filter((field) => !(field in value));
    const suggestion = didYouMean(key, unused) ?? `The fields here are ${fields.join(', ')}.`;
    report({ path: [...path, key], message: `There is no field ${quote(key)} here.`, suggestion });
    const meant = nearest(key, unused);
    return meant && !z.safeParse(shape[meant], undefined).success ? meant : undefined;
  }
}
