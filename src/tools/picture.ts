// Draws scenes as the pictures of the README and the manual.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from '../commands/render.ts';
import { loadContent } from '../content/load.ts';
import { PACKAGE_ROOT } from '../system/installation.ts';

const content = loadContent();
const docs = join(PACKAGE_ROOT, 'docs');
const options = { size: { columns: 120, rows: 40 }, format: 'svg', color: true, animation: false } as const;
writeFileSync(join(docs, 'battle.svg'), `${await render(content, join(docs, 'examples/scene.json'), options)}\n`);

const enters = (count: number): string[] => Array(count).fill('enter');

/** The manual's walk through a first turn. In the demo, Enter does what the coach asks. */
const WALK = { parts: ['?'], tell: enters(3), opening: enters(4), 'wrong-footed': enters(8) };
for (const [name, keys] of Object.entries(WALK)) {
  const scene = JSON.stringify({ screen: 'battle', mode: 'demo', floor: 2, achievements: 'all', keys });
  const picture = await render(content, scene, { ...options, size: { columns: 80, rows: 24 } });
  writeFileSync(join(docs, `first-turn/${name}.svg`), `${picture}\n`);
}
