import { buildContent, type Content, isRecord } from '../../engine/index.ts';
import { type Layer, readLayer } from './entries.ts';
import { CONTENT_KINDS, type ContentFile, readFolder } from './folder.ts';
import { PACK_LIMITS, sizeText } from './limits.ts';
import { type Manifest, readManifest, titleOf } from './manifest.ts';
import { layPacks, type Pack } from './packs.ts';
import { Problems } from './problems.ts';
import { shippedEntries, shippedLayer } from './shipped.ts';
import { entriesIn, validate } from './validate.ts';

const loadedPacks = new WeakMap<Content, readonly Pack[]>();

/** The packs that `loadContent` made this content with. */
export const packsOf = (content: Content): readonly Pack[] => loadedPacks.get(content) ?? [];

export interface PackLayer extends Layer {
  readonly folder: string;
  readonly manifest: Manifest;
  readonly title: string;
}

/** Reads each folder over the shipped content and the folders before it. */
export function readPacks(folders: readonly string[], problems: Problems, shipped: Layer): PackLayer[] {
  const layers: PackLayer[] = [];
  for (const folder of folders) {
    const layer = readLayer(readFolder(folder, problems), problems, [shipped, ...layers]);
    const manifest = readManifest(folder, problems);
    layers.push({ ...layer, folder, manifest, title: titleOf(folder, manifest) });
  }
  return layers;
}

/** The shipped content, with any packs laid over it in order. Throws a ContentError that lists every problem. */
export function loadContent(packFolders: string | readonly string[] = []): Content {
  const folders = [packFolders].flat();
  if (folders.length === 0) return buildContent(shippedEntries());
  const problems = new Problems();
  const shipped = shippedLayer(problems);
  const layers = readPacks(folders, problems, shipped);
  validate([shipped, ...layers], problems);
  const packs = layers.map(({ title, written }): Pack => ({ name: title, entries: written }));
  const content = layPacks(buildContent(entriesIn(shipped.written)), packs);
  loadedPacks.set(content, packs);
  return content;
}

/** Puts a whole content from elsewhere, as a list for each kind, through a pack's checks. Throws a ContentError. */
export function checkWholeContent(lists: unknown): Content {
  const problems = new Problems();
  const files = CONTENT_KINDS.map((kind): ContentFile => {
    const list = (isRecord(lists) && lists[kind]) || [];
    try {
      return { kind, file: kind, text: JSON.stringify(list) };
    } catch {
      return problems.stop({ file: kind, message: `This is nested past the limit of ${PACK_LIMITS.depth} levels.` });
    }
  });
  if (Buffer.byteLength(files.map(({ text }) => text).join('')) > PACK_LIMITS.totalBytes) {
    problems.stop({ file: 'content', message: `This is over the limit of ${sizeText(PACK_LIMITS.totalBytes)}.` });
  }
  return buildContent(validate([readLayer(files, problems)], problems));
}
