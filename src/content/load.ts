import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildContent, CONTENT_SCHEMAS, type Content, type ContentEntries } from '../../engine/index.ts';

const CONFIGS = join(import.meta.dirname, '../../configs');

/** The shipped content, with a pack laid over it if one is given. */
export function loadContent(pack?: string): Content {
  const entries = Object.entries(CONTENT_SCHEMAS).map(([kind, schema]) => {
    const files = [CONFIGS, ...(pack ? [pack] : [])].flatMap((root) => {
      const folder = join(root, kind);
      const inFolder = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
      return [`${folder}.json`, ...inFolder].filter((file) => existsSync(file));
    });
    return [kind, files.flatMap((file) => schema.array().parse(JSON.parse(readFileSync(file, 'utf8'))))];
  });
  return buildContent(Object.fromEntries(entries) as ContentEntries);
}
