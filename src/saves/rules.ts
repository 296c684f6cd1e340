import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import {
  buildContent,
  CONTENT_SCHEMAS,
  type Content,
  type ContentEntries,
  entriesOf,
  memoize,
  plainText,
} from '../../engine/index.ts';
import { builtRulesIdOf } from '../content/shipped.ts';
import { readTextWithin } from './files.ts';
import { parseFile, stringifyFile } from './format.ts';
import { withPicturesOf } from './lent-pictures.ts';
import { rebuiltRulesText, wereNeverStored } from './migrations/index.ts';

/** The whole content that a run is played under, and the id by which its recording names it. */
export interface Rules {
  readonly id: string;
  readonly content: Content;
  /** The file that keeps it, of which `id` is the SHA-256. */
  readonly text: string;
}

const MAX_MEGABYTES = 64;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

export const rulesPath = (folder: string, id: string): string => join(folder, `${id}.json`);

export const rulesOf: (content: Content) => Rules = memoize((content: Content) => {
  let text: string | undefined;
  const write = (): string => (text ??= stringifyFile({ packs: content.packs, content: entriesOf(content) }));
  return {
    id: builtRulesIdOf(content) ?? hashOf(write()),
    content,
    get text() {
      return write();
    },
  };
});

/** Only the schemas judge stored content, so that a stricter `check` never locks a run out. */
function contentIn(text: string): Content | null {
  const lists = Object.entries(CONTENT_SCHEMAS).map(([kind, entry]) => [kind, z.array(entry).default([])]);
  const names = z.array(z.string().overwrite(plainText));
  const schema = z
    .object({
      packs: z.object({ changingRules: names, achievements: names, threads: names.optional() }),
      content: z.object(Object.fromEntries(lists)),
    })
    .transform(({ content, packs }) => buildContent(content as ContentEntries, packs));
  const parsed = parseFile('rules', schema, text);
  return 'value' in parsed ? parsed.value : null;
}

/** The rules in a file that holds them. Null if it is damaged. */
export function rulesIn(today: Content, text: string): Rules | null {
  const content = contentIn(text);
  return content && { id: hashOf(text), content: withPicturesOf(today, content), text };
}

async function findText(today: Content, id: string, folders: readonly string[]): Promise<string | null> {
  if (wereNeverStored(id)) return rebuiltRulesText(today, id);
  for (const folder of folders) {
    const text = await readTextWithin(rulesPath(folder, id), MAX_MEGABYTES).catch(() => null);
    if (text !== null && hashOf(text) === id) return text;
  }
  return null;
}

/** The older rules that this process has opened, so that all of a server's players share one copy of each. */
export const openedRules: (today: Content) => Map<string, Rules> = memoize(() => new Map());

/** Null if they cannot be had. Those that were never stored come back with the id that they are to be stored under. */
export async function findRules(today: Content, id: string, folders: readonly string[]): Promise<Rules | null> {
  if (id === rulesOf(today).id) return rulesOf(today);
  const opened = openedRules(today);
  const known = opened.get(id);
  if (known) return known;

  const text = await findText(today, id, folders);
  const rules = text === null ? null : rulesIn(today, text);
  if (rules) opened.set(id, rules).set(rules.id, rules);
  return rules;
}
