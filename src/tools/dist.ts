import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CHECKED_CONFIGS, checkConfigs, shippedContent } from '../content/shipped.ts';
import { FROZEN_FILES, MIGRATIONS_FOLDER } from '../saves/migrations/frozen-engine.ts';
import { rulesOf } from '../saves/rules.ts';
import { PACKAGE_ROOT } from '../system/installation.ts';
import { bundleEntries, bundleGame } from './bundle.ts';
import { licenceNotices } from './licences.ts';

const DIST = join(PACKAGE_ROOT, 'dist');
const COMMAND = 'cli.js';

const modifiedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Every start decodes the code and the content, and a single character past ASCII would make that several times slower. */
const inAscii = (text: string): string =>
  text.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export function isDistStale(): boolean {
  const sources = ['src', 'components', 'engine', 'configs'].flatMap((folder) =>
    readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const builtAt = modifiedAt(join(DIST, COMMAND));
  return [...sources, 'package.json', 'package-lock.json'].some((it) => modifiedAt(join(PACKAGE_ROOT, it)) >= builtAt);
}

export async function buildDist(): Promise<void> {
  // Files are dated from here, so that a source edited during the build makes it stale.
  const startedAt = new Date();
  const published = new Set<string>();
  // Renaming means that a game or a test which starts meanwhile never reads half a file.
  const publish = (name: string, contents: string | Buffer): void => {
    const draft = join(DIST, `${name}.${process.pid}.tmp`);
    writeFileSync(draft, contents, { mode: name === COMMAND ? 0o755 : 0o644 });
    utimesSync(draft, startedAt, startedAt);
    renameSync(draft, join(DIST, name));
    published.add(name);
  };
  const configs = JSON.stringify({ ...JSON.parse(checkConfigs()), rulesId: rulesOf(shippedContent()).id });
  const bundles = [await bundleGame(), ...(await bundleEntries())];
  mkdirSync(DIST, { recursive: true });
  publish(CHECKED_CONFIGS, inAscii(configs));
  for (const name of FROZEN_FILES) publish(name, readFileSync(join(PACKAGE_ROOT, MIGRATIONS_FOLDER, name)));
  publish('THIRD-PARTY-LICENSES.txt', licenceNotices(bundles.map(({ metafile }) => metafile)));
  // The command is the last entry, and its date stands for the whole build.
  for (const { path, text } of bundles.flatMap(({ outputFiles }) => outputFiles)) {
    publish(basename(path), inAscii(text));
  }
  // What an older build left would be packed too. Drafts belong to a build that is still running.
  const leftOver = readdirSync(DIST, { withFileTypes: true }).filter((it) => it.isFile() && !published.has(it.name));
  for (const { name } of leftOver) if (!name.endsWith('.tmp')) rmSync(join(DIST, name), { force: true });
}
