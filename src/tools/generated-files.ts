import * as z from 'zod';
import { CONTENT_SCHEMAS, type Content, capitalise } from '../../engine/index.ts';
import { referencePages } from './reference.ts';

const NOTE = 'Generated from `configs/` by `npm run generate`.';

/** A pack's tuning inherits whatever it leaves out. */
function requireNothing({ jsonSchema }: { readonly jsonSchema: { required?: string[] } }): void {
  delete jsonSchema.required;
}

/** What `npm run generate` writes, by path from the root of the repository. */
export function generatedFiles(content: Content): Map<string, string> {
  const schemas = Object.entries(CONTENT_SCHEMAS).map(([kind, entry]): [string, string] => {
    const file = z.array(entry).meta({ title: `Grudgekeep ${kind}` });
    const schema = z.toJSONSchema(file, {
      target: 'draft-7',
      io: 'input',
      reused: 'ref',
      ...(kind === 'tuning' && { override: requireNothing }),
    });
    return [`docs/schemas/${kind}.json`, `${JSON.stringify(schema, null, 2)}\n`];
  });
  const pages = Object.entries(referencePages(content)).map(([name, body]): [string, string] => [
    `docs/reference/${name}.md`,
    `# ${capitalise(name)}\n\n${NOTE}\n\n${body}\n`,
  ]);
  return new Map([...schemas, ...pages]);
}
