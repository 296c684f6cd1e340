// Draws a scene as the README's picture.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from '../commands/render.ts';
import { loadContent } from '../content/load.ts';
import { PACKAGE_ROOT } from '../system/installation.ts';

const docs = join(PACKAGE_ROOT, 'docs');
const options = { size: { columns: 120, rows: 40 }, format: 'svg', color: true, animation: false } as const;
writeFileSync(join(docs, 'battle.svg'), `${await render(loadContent(), join(docs, 'examples/scene.json'), options)}\n`);
