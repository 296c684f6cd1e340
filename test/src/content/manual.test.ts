import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import * as z from 'zod';
import { ART_LIMITS, CONTENT_SCHEMAS, packManifest, recordsIn } from '../../../engine/index.ts';
import { check } from '../../../src/commands/check.ts';
import { packOf } from './packs.ts';

const read = (page) => readFileSync(`docs/${page}`, 'utf8');
const PAGES = ['content-packs.md', ...readdirSync('docs/packs').map((name) => `packs/${name}`)];
const manual = read('content-packs.md');
const guide = [...PAGES, 'achievements.md']
  .map(read)
  .join('\n')
  .replace(/```[^`]*```/g, '');

function wordsOf(schema) {
  const records = [...recordsIn(z.toJSONSchema(schema, { io: 'input', reused: 'ref' }))];
  const words = records.flatMap(([record, path]) =>
    path.at(-1) === 'properties' ? Object.keys(record) : (record.enum ?? record.const ?? []),
  );
  return [...new Set(words)].filter((word) => typeof word === 'string');
}

it.each(Object.entries({ ...CONTENT_SCHEMAS, pack: packManifest }))(
  'the guide names %s.json, and every field and choice in it',
  (kind, schema) => {
    const words = wordsOf(schema);
    expect(words.length).toBeGreaterThan(1);
    expect([`${kind}.json`, ...words].filter((word) => !guide.includes(`\`${word}\``))).toEqual([]);
  },
);

it('the examples of every page load together, with no warning', () => {
  const folders = PAGES.map((page) => {
    const examples = [...read(page).matchAll(/```jsonc\n\/\/ (\S+)\n([^`]*)```/g)];
    const files = Object.fromEntries(examples.map(([, file, text]) => [file, text]));
    expect(Object.keys(files)).toHaveLength(read(page).split('```jsonc').length - 1);
    return packOf(files);
  });
  const lines = check(folders).split('\n');
  expect(lines.filter((line) => !/: This (replaces|changes) /.test(line))).toEqual(
    folders.map(() => expect.stringContaining(' is valid: ')),
  );
});

it('the manual for packs gives the true sizes of art', () => {
  for (const limits of Object.values(ART_LIMITS)) {
    expect(manual).toContain(
      Object.values(limits)
        .map(({ columns, rows }) => `${columns}x${rows}`)
        .join(' | '),
    );
  }
});

it('the manual for packs gives the limit of every text', () => {
  const rows = manual.split('\n');
  const unstated = Object.values({ ...CONTENT_SCHEMAS, pack: packManifest })
    .flatMap((schema) => [...recordsIn(z.toJSONSchema(schema, { io: 'input' }))])
    .map(([{ maxLength }, path]) => [path[path.lastIndexOf('properties') + 1], maxLength])
    // Ids and names share one row, and art has a table of its own.
    .filter(([field, most]) => most && most !== 40 && !/^(art|largeArt|paint|largePaint|flicker)$/.test(field))
    .filter(([field, most]) => !rows.some((row) => row.includes(`\`${field}\``) && row.endsWith(`| ${most} |`)));
  expect(unstated).toEqual([]);
});
