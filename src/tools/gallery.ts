// Writes one page with the picture of every scene, or of those whose names hold a word that is given.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadContent } from '../content/load.ts';
import { escapeXml } from '../scenes/svg.ts';
import { PACKAGE_ROOT } from '../system/installation.ts';
import { openScene } from '../testing.ts';
import { galleryScenes, type NamedScene } from './gallery-scenes.ts';

const PAGE = join(PACKAGE_ROOT, 'gallery.html');
const SIZES = [
  { columns: 80, rows: 24 },
  { columns: 120, rows: 40 },
];
const STYLE = `body { background: #0c0c0e; color: #d0d0d4; font-family: sans-serif; margin: 2em }
a { color: inherit; margin-right: 1em } h2 { margin: 2em 0 0.3em } svg { margin: 1em 1em 0 0; vertical-align: top }
section { content-visibility: auto; contain-intrinsic-height: auto 850px }`;

const content = loadContent();
const words = process.argv.slice(2);
const scenes = galleryScenes(content).filter(
  ([name]) => words.length === 0 || words.some((word) => name.includes(word)),
);

async function sectionOf([name, scene]: NamedScene): Promise<string> {
  const pictures: string[] = [];
  for (const size of SIZES) {
    const game = await openScene(scene, { ...size, content });
    pictures.push(game.svg());
    await game.close();
  }
  const json = escapeXml(JSON.stringify(scene));
  return `<section id="${name}"><h2>${name}</h2><code>${json}</code><br>\n${pictures.join('\n')}</section>`;
}

const page = [
  `<!doctype html><meta charset="utf-8"><title>Grudgekeep's scenes</title><style>${STYLE}</style>`,
  `<nav>${scenes.map(([name]) => `<a href="#${name}">${name}</a>`).join(' ')}</nav>`,
];
for (const scene of scenes) page.push(await sectionOf(scene));
writeFileSync(PAGE, page.join('\n'));
console.log(`Wrote ${scenes.length} scenes to ${PAGE}.`);
