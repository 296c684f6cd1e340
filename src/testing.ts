// What `import 'grudgekeep/testing'` gives. docs/scenes.md promises each name here, so add with care and never rename.
import { choicesFor, quote } from '../engine/index.ts';
import { loadContent } from './content/load.ts';
import type { OpenScene, Scene, SceneOptions } from './scenes/api.ts';
import { openStaged } from './scenes/open.ts';
import { readSource, sourceOf } from './scenes/read.ts';
import { stageScene } from './scenes/stage.ts';

export type { OpenScene, Scene, SceneOptions };

const OPTIONS = [
  'columns',
  'rows',
  'packs',
  'content',
  'ascii',
  'color',
  'screenReader',
] satisfies (keyof SceneOptions)[];

/** Opens the game at a scene, or at the one in a file of this name. A bad scene or pack rejects, saying what is wrong. */
export async function openScene(scene: Scene | string, options: SceneOptions = {}): Promise<OpenScene> {
  const unknown = Object.keys(options).find((name) => !OPTIONS.some((option) => option === name));
  if (unknown) throw new Error(`There is no option ${quote(unknown)}. ${choicesFor(unknown, OPTIONS)}`);
  if (options.content && options.packs) throw new Error('Give "packs" or "content", and not both.');
  const content = options.content ?? loadContent(options.packs);
  return openStaged(stageScene(content, typeof scene === 'string' ? readSource(scene) : sourceOf(scene)), options);
}
