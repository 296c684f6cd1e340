import { getNodeValue, type Node } from 'jsonc-parser';
import * as z from 'zod';
import {
  CONTENT_SCHEMAS,
  type ContentKind,
  choicesFor,
  ENTRY_NOUNS,
  type Entry,
  type Flaw,
  isRecord,
  quote,
} from '../../engine/index.ts';
import { conform } from './conform.ts';
import type { ContentFile } from './folder.ts';
import { explain } from './issues.ts';
import { lineOf, parseList, repeatedKeys } from './json.ts';
import { PACK_LIMITS, sizeText } from './limits.ts';
import { inherit } from './packs.ts';
import { patchFields } from './patch.ts';
import type { Problem, Problems } from './problems.ts';

/** An entry as it was found in a file. */
export interface Written {
  readonly kind: ContentKind;
  readonly id: string | undefined;
  readonly isPatch: boolean;
  /** As the file has it or, for a patch, the whole entry that it comes to. */
  readonly stated: unknown;
  /** With what it inherits. */
  readonly value: unknown;
  /** Absent if it does not fit its schema. */
  readonly entry: Entry<ContentKind> | undefined;
  readonly place: () => string;
  readonly locate: (flaw: Flaw) => Problem;
  readonly report: (flaw: Flaw) => void;
}

export interface Layer {
  readonly written: readonly Written[];
  /** The kinds that have a file which could not be read. */
  readonly unread: readonly ContentKind[];
  /** Whether it has already passed every check by itself. */
  readonly isSound?: boolean;
}

function idOf(kind: ContentKind, value: unknown): string | undefined {
  const id = isRecord(value) && (value.id ?? (kind === 'tuning' ? kind : kind === 'achievements' && value.name));
  return typeof id === 'string' ? id.normalize('NFC').trim() : undefined;
}

const PATCH_FLAG = z.boolean().optional();

/** What a patch comes to. Undefined if there is nothing sound for it to change, which has been reported. */
function patched(
  { kind, id }: Pick<Written, 'kind' | 'id'>,
  changes: Record<string, unknown>,
  below: readonly Written[],
  report: Written['report'],
): unknown {
  const siblings = below.filter((it) => it.kind === kind);
  const target = siblings.findLast((it) => it.id === id);
  if (target) return target.entry && patchFields(target.entry, changes, report);
  const message = id ? `There is no ${ENTRY_NOUNS[kind]} ${quote(id)} to patch.` : 'A patch needs an id.';
  report({
    path: ['id'],
    message,
    suggestion: id && choicesFor(id, [...new Set(siblings.flatMap((it) => it.id ?? []))]),
  });
  return undefined;
}

function readEntry(
  { kind, file }: ContentFile,
  text: string,
  node: Node,
  index: number,
  problems: Problems,
  below: readonly Written[],
  tells: readonly string[],
): Written {
  const raw: unknown = getNodeValue(node);
  const id = idOf(kind, raw);
  const label = `${ENTRY_NOUNS[kind]} ${id === undefined ? `number ${index + 1}` : quote(id)}`;
  let whole = raw;
  const locate = (flaw: Flaw): Problem => ({ file, line: lineOf(text, node, flaw.path, whole), entry: label, ...flaw });
  const report = (flaw: Flaw): void => problems.add(locate(flaw));
  const { patch, ...fields } = isRecord(raw) ? raw : {};
  const flag = conform(PATCH_FLAG, patch, { report, tells });
  const isPatch = Boolean(flag);
  const found = { kind, id, isPatch, locate, report, place: (): string => `${file}:${lineOf(text, node, [])}` };
  const unread = { ...found, stated: undefined, value: undefined, entry: undefined };
  if (node.length > PACK_LIMITS.entryLength) {
    report({ path: [], message: `This entry is over the size limit of ${sizeText(PACK_LIMITS.entryLength)}.` });
    return unread;
  }
  for (const flaw of repeatedKeys(node)) report(flaw);
  if (!PATCH_FLAG.safeParse(flag).success) {
    report({ path: ['patch'], message: 'This is true or false.', suggestion: 'Name the entry to change in "id".' });
    return unread;
  }
  if (isRecord(raw)) whole = isPatch ? patched(found, fields, below, report) : fields;
  if (whole === undefined) return unread;
  const stated = conform(CONTENT_SCHEMAS[kind], whole, { report, tells });
  const value = isPatch
    ? stated
    : inherit(kind, stated, below.findLast((it) => it.kind === kind && it.id === id)?.value);
  const { data, error } = CONTENT_SCHEMAS[kind].safeParse(value);
  for (const flaw of explain(error?.issues ?? [], value)) report(flaw);
  return { ...found, stated, value, entry: data };
}

/** Replacing an id is what one folder does to another. Within a folder it is a mistake. */
function reportDuplicates(written: readonly Written[]): void {
  const firsts = new Map<string, Written>();
  for (const it of written.filter(({ id }) => id !== undefined)) {
    const first = firsts.get(`${it.kind} ${it.id}`);
    if (!first) firsts.set(`${it.kind} ${it.id}`, it);
    else
      it.report({
        path: ['id'],
        message: `This is a duplicate of ${first.place()}.`,
        suggestion: 'Rename or remove one.',
      });
  }
}

/** Checks one folder's entries against their schemas. `lower` holds the folders that it lies over. */
export function readLayer(files: readonly ContentFile[], problems: Problems, lower: readonly Layer[] = []): Layer {
  const below = lower.flatMap((layer) => layer.written);
  const written: Written[] = [];
  const unread: ContentKind[] = [];
  // Tells come first, so that their ids are known wherever one is named.
  for (const source of files.toSorted((a, b) => Number(b.kind === 'tells') - Number(a.kind === 'tells'))) {
    const tells = [...below, ...written].flatMap((it) => (it.kind === 'tells' && it.id) || []);
    const { kind, file, text } = source;
    const nodes = text === null ? undefined : parseList(text);
    if (text === null || !Array.isArray(nodes)) {
      if (nodes && 'message' in nodes) problems.add({ file, ...nodes });
      unread.push(kind);
    } else if (written.length + nodes.length > PACK_LIMITS.entries) {
      problems.stop({ file, message: `This takes the pack over the limit of ${PACK_LIMITS.entries} entries.` });
    } else written.push(...nodes.map((node, index) => readEntry(source, text, node, index, problems, below, tells)));
  }
  reportDuplicates(written);
  return { written, unread };
}
