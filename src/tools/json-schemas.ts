import * as z from 'zod';
import { CONTENT_SCHEMAS, type ContentKind, deepPartial, packManifest, recordsIn, tell } from '../../engine/index.ts';
import { QUOTED_NUMBER } from '../content/conform.ts';

type JsonSchema = Record<string, unknown>;

const anyCase = (word: unknown): string =>
  String(word).replace(/[a-z]/gi, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`);

/** The pattern of the texts that `conform` reads as a value of this schema, if it reads any. */
function patternFor({ type, enum: choices, const: only }: JsonSchema): string | undefined {
  const words = only === undefined ? (type === 'boolean' ? [true, false] : choices) : [only];
  if (Array.isArray(words)) return `^\\s*(${words.map(anyCase).join('|')})\\s*$`;
  return type === 'number' || type === 'integer' ? QUOTED_NUMBER.source : undefined;
}

/** Keeps the exact form first, for an editor to complete, and accepts the looser ones beside it. */
function loosen(schema: JsonSchema): void {
  const pattern = patternFor(schema);
  if (!pattern) return;
  const { description, default: usual, ...exact } = schema;
  for (const keyword of Object.keys(exact)) delete schema[keyword];
  schema.anyOf = [exact, { type: 'string', pattern }];
}

function jsonSchemaOf(schema: z.ZodType, title: string): JsonSchema {
  const json = z.toJSONSchema(schema.meta({ title: `Grudgekeep ${title}` }), {
    target: 'draft-7',
    io: 'input',
    reused: 'ref',
    override: ({ zodSchema, jsonSchema }) => {
      if (zodSchema !== tell) return;
      for (const keyword of Object.keys(jsonSchema)) delete jsonSchema[keyword];
      Object.assign(jsonSchema, { type: 'string', description: tell.description });
    },
  });
  // A "properties" object is a list of names, and one of those may be "type".
  for (const [record, path] of [...recordsIn(json)]) if (path.at(-1) !== 'properties') loosen(record);
  // VS Code's own keywords, without which it marks both as errors.
  return { ...json, allowComments: true, allowTrailingCommas: true };
}

const isPatch = z.literal(true).describe('Changes only the fields given here, in the entry with this id.');
const removedOrPatched = z.union([z.null(), z.looseObject({})]);

/** An entry as a pack may write it: whole, or as a patch. */
function entryOf(kind: ContentKind): z.ZodType {
  const schema = CONTENT_SCHEMAS[kind];
  const forms: readonly z.ZodObject[] = schema instanceof z.ZodUnion ? schema.options : [schema];
  const wholes = forms.map((form) =>
    // A pack's tuning inherits whatever it leaves out.
    (kind === 'tuning' ? deepPartial(form) : form).safeExtend({ patch: z.literal(false).optional() }),
  );
  const patches = forms.map(({ shape }) => {
    const fields = Object.entries(shape).map(([name, field]) => [name, z.union([field, removedOrPatched]).optional()]);
    return z.strictObject({ ...Object.fromEntries(fields), patch: isPatch });
  });
  return z.union([...wholes, ...patches]);
}

/** For editors: a JSON Schema for each file of a pack, by the file's name. Each accepts all that the loader does. */
export function jsonSchemas(): Map<string, JsonSchema> {
  const kinds = Object.keys(CONTENT_SCHEMAS) as ContentKind[];
  const manifest = packManifest.extend({ version: z.union([packManifest.shape.version, z.number()]).optional() });
  return new Map([
    ...kinds.map((kind) => [`${kind}.json`, jsonSchemaOf(z.array(entryOf(kind)), kind)] as const),
    ['pack.json', jsonSchemaOf(manifest, 'pack')],
  ]);
}
