import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildContent, type Content, type ContentEntries, entryId, type Flaw } from '../../engine/index.ts';
import { IS_BUNDLED, PACKAGE_ROOT } from '../system/installation.ts';
import { type Layer, readLayer, type Written } from './entries.ts';
import { CONTENT_KINDS, readFolder } from './folder.ts';
import { type Problem, Problems } from './problems.ts';
import { validate } from './validate.ts';

export const CONFIGS: string = join(PACKAGE_ROOT, 'configs');

/** The build checks configs/ and keeps the result here, with a hash of what it checked. */
export const CHECKED_CONFIGS = 'checked-configs.json';

interface Checked {
  readonly hash: string | undefined;
  readonly entries: ContentEntries;
  /** The id under which saves name these entries, if the build has worked it out. */
  readonly rulesId?: string;
}

/** Dates would be quicker still, but installing a package changes them all. */
function hashOf(folder: string): string {
  const hash = createHash('sha256');
  for (const name of readdirSync(folder).sort()) {
    const path = join(folder, name);
    hash.update(`\0${name}\0`);
    if (/\.json$/i.test(name)) hash.update(readFileSync(path));
    else if (!name.includes('.')) hash.update(hashOf(path));
  }
  return hash.digest('hex');
}

/** The full check will name a file that cannot be read. */
function unlessUnreadable<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** The last check that this process made, as text, so that no two loads share an entry. */
let lastChecked: string | undefined;

const readConfigs = (problems: Problems): Layer => readLayer(readFolder(CONFIGS, problems), problems);

/** Checks configs/ in full, and gives the text to keep. Throws a ContentError. */
export function checkConfigs(): string {
  const problems = new Problems();
  const hash = unlessUnreadable(() => hashOf(CONFIGS));
  lastChecked = JSON.stringify({ hash, entries: validate([readConfigs(problems)], problems) } satisfies Checked);
  return lastChecked;
}

/** What the last check, or else the build's, made of configs/, unless they have been edited since. */
function recallChecked(): Checked | undefined {
  if (!lastChecked && !IS_BUNDLED) return undefined;
  return unlessUnreadable(() => {
    const text = lastChecked ?? readFileSync(join(PACKAGE_ROOT, 'dist', CHECKED_CONFIGS), 'utf8');
    const checked: Checked = JSON.parse(text);
    return checked.hash === hashOf(CONFIGS) ? checked : undefined;
  });
}

const builtRulesIds = new WeakMap<Content, string | undefined>();

/** Spares a start with a saved run from writing out and hashing the whole content. */
export const builtRulesIdOf = (content: Content): string | undefined => builtRulesIds.get(content);

export function shippedContent(): Content {
  const { entries, rulesId } = recallChecked() ?? (JSON.parse(checkConfigs()) as Checked);
  const content = buildContent(entries);
  builtRulesIds.set(content, rulesId);
  return content;
}

/** configs/ as the layer beneath any pack. Once checked, its files are parsed only to place a flaw that a pack causes. */
export function shippedLayer(problems: Problems): Layer {
  const entries = recallChecked()?.entries;
  if (!entries) return readConfigs(problems);
  let parsed: Layer | undefined;
  const written = CONTENT_KINDS.flatMap((kind) =>
    entries[kind].map((entry): Written => {
      const id = entryId(entry);
      const inFile = (): Written | undefined => {
        parsed ??= readConfigs(problems);
        return parsed.written.find((it) => it.kind === kind && it.id === id);
      };
      const locate = (flaw: Flaw): Problem => inFile()?.locate(flaw) ?? { file: CONFIGS, ...flaw };
      const place = (): string => inFile()?.place() ?? CONFIGS;
      const report = (flaw: Flaw): void => problems.add(locate(flaw));
      return { kind, id, isPatch: false, stated: entry, value: entry, entry, place, locate, report };
    }),
  );
  return { written, unread: [], isSound: true };
}
