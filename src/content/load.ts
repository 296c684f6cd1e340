import { buildContent, type Content, isRecord } from '../../engine/index.ts';
import { type Layer, readLayer } from './entries.ts';
import { CONTENT_KINDS, type ContentFile, readFolder } from './folder.ts';
import { PACK_LIMITS, sizeText } from './limits.ts';
import { type Manifest, readManifest, titleOf } from './manifest.ts';
import { layPacks, type Pack } from './packs.ts';
import { Problems } from './problems.ts';
import { shippedContent, shippedLayer } from './shipped.ts';
import { entriesIn, validate } from './validate.ts';

const loadedPacks = new WeakMap<Content, readonly Pack[]>();

/** The packs that `loadContent` made this content with. */
export const packsOf = (content: Content): readonly Pack[] => loadedPacks.get(content) ?? [];

export interface PackLayer extends Layer {
  readonly folder: string;
  readonly manifest: Manifest;
  readonly title: string;
  /** Set on a second copy of a pack, which is given no entries: the folder of the first. */
  readonly repeats?: string;
}

/** Reads each folder over the shipped content and the folders before it. */
export function readPacks(folders: readonly string[], problems: Problems, shipped: Layer): PackLayer[] {
  const layers: PackLayer[] = [];
  const foldersByText = new Map<string, string>();
  for (const folder of folders) {
    const files = readFolder(folder, problems);
    const manifest = readManifest(folder, problems);
    const pack = { folder, manifest, title: titleOf(folder, manifest) };
    const wholeText = JSON.stringify([manifest, files.map(({ kind, text }) => [kind, text])]);
    const repeats = foldersByText.get(wholeText);
    if (repeats === undefined) {
      refuseSecondVersion(pack, layers, problems);
      foldersByText.set(wholeText, folder);
      layers.push({ ...pack, ...readLayer(files, problems, [shipped, ...layers]) });
    } else layers.push({ ...pack, written: [], unread: [], repeats });
  }
  return layers;
}

/** One would patch what the other had patched already, and nothing says which of them is meant. */
function refuseSecondVersion(
  { folder, manifest: { name }, title }: Omit<PackLayer, keyof Layer>,
  lower: readonly PackLayer[],
  problems: Problems,
): void {
  const other = name && lower.find(({ manifest }) => manifest.name === name);
  if (!other) return;
  problems.stop({
    file: folder,
    message: `${title} is another version of ${other.title}, in ${other.folder}.`,
    suggestion: 'Use only one, or give one another "name" in its pack.json.',
  });
}

/** The shipped content, with any packs laid over it in order. Throws a ContentError that lists every problem. */
export function loadContent(packFolders: string | readonly string[] = []): Content {
  const folders = [packFolders].flat();
  if (folders.length === 0) return shippedContent();
  const problems = new Problems();
  const shipped = shippedLayer(problems);
  const layers = readPacks(folders, problems, shipped);
  validate([shipped, ...layers], problems);
  const packs = layers
    .filter(({ repeats }) => repeats === undefined)
    .map(({ title, written }): Pack => ({ name: title, entries: written }));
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
