import type { Content } from '../../engine/index.ts';
import { shelfBeside, unshelve } from '../content/shelf.ts';
import type { ContentOptions, DataOptions } from '../options/options.ts';
import { loadSettings } from '../saves/load.ts';
import { defaultDataDir } from '../session/index.ts';

/** What a new run would have: the given content, with the packs that are switched on at the title screen. */
export async function withSwitchedOnPacks(given: Content, options: ContentOptions & DataOptions): Promise<Content> {
  const directory = options.dataDir ?? (await defaultDataDir());
  const { packs = [] } = await loadSettings(directory);
  return unshelve(shelfBeside(directory, options.content ?? []), packs).content ?? given;
}
