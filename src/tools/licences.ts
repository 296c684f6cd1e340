import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { PACKAGE_ROOT } from '../system/installation.ts';

/** The folder of every package that gave code to the bundle. */
function bundledPackages(bundles: readonly Metafile[]): string[] {
  const inputs = bundles
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap((output) => Object.keys(output.inputs));
  return [...new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []))].sort();
}

function noticeOf(folder: string): string {
  const read = (name: string): string => readFileSync(join(PACKAGE_ROOT, folder, name), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = readdirSync(join(PACKAGE_ROOT, folder))
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => read(file).trim());
  return `${name} ${version} (${license})\n\n${texts.join('\n\n') || standardTerms(name, license, author)}\n`;
}

/** For a package that names its licence but does not include it. */
function standardTerms(name: string, license: unknown, author: unknown): string {
  if (license !== 'MIT' || typeof author !== 'string') throw new Error(`Cannot tell the licence terms of ${name}`);
  const ours = readFileSync(join(PACKAGE_ROOT, 'LICENSE'), 'utf8');
  return ours.replace(/^Copyright .*/m, `Copyright (c) ${author}`).trim();
}

export function licenceNotices(bundles: readonly Metafile[]): string {
  const heading = 'The built game includes the packages below, each under its own licence.\n';
  return [heading, ...bundledPackages(bundles).map(noticeOf)].join(`\n${'-'.repeat(80)}\n\n`);
}
