import { type Content, capitalise } from '../../engine/index.ts';
import { jsonSchemas } from './json-schemas.ts';
import { referencePages } from './reference.ts';

const NOTE = 'Generated from `configs/` by `npm run generate`.';

/** What `npm run generate` writes, by path from the root of the repository. */
export function generatedFiles(content: Content): Map<string, string> {
  const schemas = [...jsonSchemas()].map(([name, schema]): [string, string] => [
    `docs/schemas/${name}`,
    `${JSON.stringify(schema, null, 2)}\n`,
  ]);
  const pages = Object.entries(referencePages(content)).map(([name, body]): [string, string] => [
    `docs/reference/${name}.md`,
    `# ${capitalise(name)}\n\n${NOTE}\n\n${body}\n`,
  ]);
  return new Map([...schemas, ...pages]);
}
