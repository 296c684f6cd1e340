import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadContent } from '../content/load.ts';
import { PACKAGE_ROOT } from '../system/installation.ts';
import { generatedFiles } from './generated-files.ts';

for (const [path, text] of generatedFiles(loadContent())) {
  const file = join(PACKAGE_ROOT, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
