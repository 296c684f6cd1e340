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
import { readTextWithin } from './files.ts';
import { parseFile, stringifyFile } from './format.ts';
import {
  FIRST_RELEASE_RULES,
  firstReleaseContent,
  firstReleaseWithPacks,
  format1RulesIdOf,
  isFormat1RulesId,
} from './migrations/format-1-rules.ts';

/** The whole content that a run is played under, and the id by which its recording names it. */
export interface Rules {
  readonly id: string;
  readonly content: Content;
  /** The file that keeps it, of which `id` is the SHA-256. Null for content that ships with every version. */
  readonly text: string | null;
}

const MAX_MEGABYTES = 64;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex');

export const rulesPath = (folder: string, id: string): string => join(folder, `${id}.json`);

export const rulesOf: (content: Content) => Rules = memoize((content: Content) => {
  const text = stringifyFile({ packs: content.packs, content: entriesOf(content) });
  return { id: hashOf(text), content, text };
});

/** Today's screens may draw scenes that older content did not have. */
export function withScenesOf(today: Content, content: Content): Content {
  return { ...content, scenes: new Map([...today.scenes, ...content.scenes]) };
}

/** Only the schemas judge stored content, so that a stricter `check` never locks a run out. */
function contentIn(text: string): Content | null {
  const lists = Object.entries(CONTENT_SCHEMAS).map(([kind, entry]) => [kind, z.array(entry).default([])]);
  const names = z.array(z.string().overwrite(plainText));
  const schema = z
    .object({
      packs: z.object({ changingRules: names, achievements: names }),
      content: z.object(Object.fromEntries(lists)),
    })
    .transform(({ content, packs }) => buildContent(content as ContentEntries, packs));
  const parsed = parseFile('rules', schema, text);
  return 'value' in parsed ? parsed.value : null;
}

async function readRules(folder: string, id: string): Promise<Rules | null> {
  const text = await readTextWithin(rulesPath(folder, id), MAX_MEGABYTES).catch(() => null);
  const content = text !== null && hashOf(text) === id && contentIn(text);
  return content ? { id, content, text } : null;
}

function format1Rules(today: Content, id: string): Rules | null {
  if (id === FIRST_RELEASE_RULES) return { id, content: firstReleaseContent(), text: null };
  const content = firstReleaseWithPacks(today);
  return content && format1RulesIdOf(content) === id ? rulesOf(content) : null;
}

/** The older rules that this process has opened, so that all of a server's players share one copy of each. */
export const openedRules: (today: Content) => Map<string, Rules> = memoize(() => new Map());

/** Null if they cannot be had. Those of a format 1 pack come back with the id that they are to be stored under. */
export async function findRules(today: Content, id: string, folders: readonly string[]): Promise<Rules | null> {
  const opened = openedRules(today);
  if (!isFormat1RulesId(id) && id === rulesOf(today).id) return rulesOf(today);
  const known = opened.get(id);
  if (known) return known;

  let found = isFormat1RulesId(id) ? format1Rules(today, id) : null;
  for (const folder of folders) found ??= await readRules(folder, id);
  if (!found) return null;
  const rules = { ...found, content: withScenesOf(today, found.content) };
  opened.set(id, rules).set(rules.id, rules);
  return rules;
}
