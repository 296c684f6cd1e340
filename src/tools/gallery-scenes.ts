import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { actsOf, type Content, lookUp, STANDARD_MODE } from '../../engine/index.ts';
import type { Scene } from '../scenes/api.ts';
import { PACKAGE_ROOT } from '../system/installation.ts';

export type NamedScene = readonly [name: string, scene: Scene];

const FOLDER = join(PACKAGE_ROOT, 'test/scenes');

/** The scenes that the tests snapshot. */
export const namedScenes = (): NamedScene[] =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.json'))
    .map((file) => basename(file, '.json'))
    .sort()
    .map((name) => [name, JSON.parse(readFileSync(join(FOLDER, `${name}.json`), 'utf8'))]);

/** The named scenes, and then each dungeon, boss and character of the content. */
export function galleryScenes(content: Content): NamedScene[] {
  const dungeons = actsOf(content, lookUp(content.modes, STANDARD_MODE)).flat();
  const bosses = [...content.enemies.values()].filter(({ tier }) => tier === 'boss');
  const lineOf = (id: string): readonly string[] =>
    [...content.encounters.values()].find(({ enemies }) => enemies.includes(id))?.enemies ?? [id];
  return [
    ...namedScenes(),
    ...dungeons.flatMap((dungeon) =>
      (['map', 'battle', 'rest'] as const).map(
        (screen): NamedScene => [`${dungeon}-${screen}`, { screen, dungeon, floor: 6 }],
      ),
    ),
    ...bosses.map(({ id }): NamedScene => [`boss-${id}`, { screen: 'battle', fight: lineOf(id) }]),
    ...[...content.characters.keys()].map(
      (character): NamedScene => [`as-${character}`, { screen: 'battle', character }],
    ),
  ];
}
