// Films the README's fight, and draws the manual's pictures.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from '../commands/render.ts';
import { loadContent } from '../content/load.ts';
import { PACKAGE_ROOT } from '../system/installation.ts';
import { toMovingSvg } from './moving-svg.ts';
import { filmFight } from './readme-fight.ts';

const content = loadContent();
const docs = join(PACKAGE_ROOT, 'docs');
writeFileSync(join(docs, 'battle.svg'), `${toMovingSvg(await filmFight(content))}\n`);

const options = { size: { columns: 80, rows: 24 }, format: 'svg', color: true, animation: false } as const;
const enters = (count: number): string[] => Array(count).fill('enter');

/** The manual's walk through a first turn. In the demo, Enter does what the coach asks. */
const WALK = { parts: ['?'], tell: enters(3), opening: enters(4), 'wrong-footed': enters(8) };
for (const [name, keys] of Object.entries(WALK)) {
  const scene = JSON.stringify({ screen: 'battle', mode: 'demo', floor: 2, achievements: 'all', keys });
  const picture = await render(content, scene, options);
  writeFileSync(join(docs, `first-turn/${name}.svg`), `${picture}\n`);
}
