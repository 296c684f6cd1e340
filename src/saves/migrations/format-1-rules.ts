// Format 1 stored no content, only a fingerprint of it. So the game ships that release's content, and finds a pack by
// laying the loaded ones over it and comparing fingerprints.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildContent, type Content, entriesOf, hashValue, memoize, recordsIn } from '../../../engine/index.ts';
import { IS_BUNDLED, PACKAGE_ROOT } from '../../cli/installation.ts';
import { CONTENT_KINDS } from '../../content/folder.ts';
import { checkWholeContent, packsOf } from '../../content/load.ts';
import { layPacks } from '../../content/packs.ts';

export const FORMAT_1_CONTENT = 'format-1-content.json';

const PREFIX = 'format-1_';

export const format1RulesId = (fingerprint: number): string => `${PREFIX}${fingerprint}`;
export const isFormat1RulesId = (id: string): boolean => id.startsWith(PREFIX);

/** Names the first release's content with no pack. */
export const FIRST_RELEASE_RULES: string = format1RulesId(122801178);

export function format1RulesIdOf(content: Content): string {
  const { cards, statuses, droids, relics, potions, enemies, encounters, events, dungeons, modes, tuning } = content;
  const played = { cards, statuses, droids, relics, potions, enemies, encounters, events, dungeons, modes, tuning };
  return format1RulesId(hashValue(0, played));
}

let firstRelease: Content | undefined;

export function firstReleaseContent(): Content {
  if (firstRelease) return firstRelease;
  const path = join(PACKAGE_ROOT, IS_BUNDLED ? 'dist' : 'src/saves/migrations', FORMAT_1_CONTENT);
  const none = Object.fromEntries(CONTENT_KINDS.map((kind) => [kind, []]));
  firstRelease = buildContent({ ...none, ...JSON.parse(readFileSync(path, 'utf8')) });
  return firstRelease;
}

function unlessThrown(make: () => Content): Content | null {
  try {
    return make();
  } catch {
    return null;
  }
}

/** The first release's content under the packs that `today` was loaded with. Null if there are none that fit it. */
export const firstReleaseWithPacks: (today: Content) => Content | null = memoize((today: Content) => {
  const packs = packsOf(today);
  return packs.length > 0 ? unlessThrown(() => layPacks(firstReleaseContent(), packs)) : null;
});

/** For a run whose own pack is not loaded. That pack may have changed anything, so the run counts as modded. */
export function standInContent(today: Content): Content | null {
  const content = firstReleaseWithPacks(today);
  if (!content || !unlessThrown(() => checkWholeContent(entriesOf(content)))) return null;
  return { ...content, packs: { ...content.packs, changingRules: packsOf(today).map(({ name }) => name) } };
}

const FIELDS_WITH_IDS = 'id card cards relics potion potions status droid enemy event fight dungeons'.split(' ');

/** Whether the content has everything that the state of a format 1 run names. */
export function hasAllNamedIn(content: Content, state: unknown): boolean {
  const known = new Set(Object.values(entriesOf(content)).flatMap((entries) => entries.map(({ id }) => id)));
  return [...recordsIn(state)]
    .filter(([, path]) => path.at(-1) !== 'origin')
    .flatMap(([record]) => FIELDS_WITH_IDS.flatMap((field) => record[field]))
    .every((id) => typeof id !== 'string' || known.has(id));
}
