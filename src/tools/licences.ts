import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { PACKAGE_ROOT } from '../cli/installation.ts';

/** The folder of every package that gave code to the bundle. */
export function bundledPackages({ outputs }: Metafile): string[] {
  const inputs = Object.values(outputs).flatMap((output) => Object.keys(output.inputs));
  return [...new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []))].sort();
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(PACKAGE_ROOT, folder, name), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(join(PACKAGE_ROOT, folder))
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => read(file).trim());
  const terms = texts.join('\n\n') || `By ${author?.name ?? author}. The package holds no licence file of its own.`;
  return `${name} ${version} (${license})\n\n${terms}\n`;
}

export function licenceNotices(metafile: Metafile): string {
  const heading = 'The built game includes the packages below, each under its own licence.\n';
  return [heading, ...bundledPackages(metafile).map(noticeOf)].join(`\n${'-'.repeat(80)}\n\n`);
}
