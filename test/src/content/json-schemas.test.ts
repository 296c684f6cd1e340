import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { recordsIn } from '../../../engine/index.ts';
import { readFolder } from '../../../src/content/folder.ts';
import { loadContent } from '../../../src/content/load.ts';
import { Problems } from '../../../src/content/problems.ts';
import { jsonSchemas } from '../../../src/tools/json-schemas.ts';
import { packOf, problemsIn, TAP } from './packs.ts';

const schemas = jsonSchemas();

/** zod reads a pattern without the Unicode flag, unlike an editor, so those that need it are left out. */
function fits(file, value) {
  const text = JSON.stringify(schemas.get(file), (key, it) =>
    key === 'pattern' && it.includes('\\p') ? undefined : it,
  );
  return z.fromJSONSchema(JSON.parse(text)).safeParse(value).success;
}

const ENEMY = { id: 'e', name: 'E', hp: 9, ai: { type: 'enrage', armourGain: 1 } };

test('the schemas accept each loose form that the loader does', () => {
  const effects = [
    { type: ' damage ', value: '3', target: 'ALLFOES', pierce: 'True', hits: { per: 'Block', times: '0.5' } },
  ];
  const files = {
    'pack.json': { name: 'Loose', version: 1.5 },
    'cards.json': [
      { ...TAP, type: 'attack', cost: 'x', effects, patch: false },
      { id: 'strike', patch: 'true', upgrade: null, effects: { 0: { value: 9 } } },
    ],
    'enemies.json': [{ ...ENEMY, reactions: [{ tell: ' Heavy Hitter', note: 'ducks', multiplier: '2' }] }],
    'relics.json': [{ id: 'r', name: 'R', modifiers: { keepsHand: 'true' } }],
    'tuning.json': [{ shop: { cardPrices: { rare: '1' } }, gold: { boss: ['1', 2] }, tells: { Flurry: '2' } }],
    'achievements.json': [{ id: 'first-kill', patch: true, target: 2 }],
  };
  expect(loadContent(packOf(files)).cards.get('tap').cost).toBe('X');
  expect(Object.keys(files).filter((file) => !fits(file, files[file]))).toEqual([]);
});

test.each(['configs', 'docs/examples/pack'])('the schemas accept %s', (folder) => {
  const files = readFolder(folder, new Problems());
  const byKind = (kind) => files.filter((it) => it.kind === kind).flatMap(({ text }) => parse(text));
  const kinds = [...new Set(files.map(({ kind }) => kind))];
  expect(kinds.filter((kind) => !fits(`${kind}.json`, byKind(kind)))).toEqual([]);
});

test('the schemas refuse mistakes that the loader does', () => {
  const { name, ...nameless } = TAP;
  const mistakes = [
    nameless,
    { ...TAP, type: 'attacks' },
    { ...TAP, cost: 10 },
    { ...TAP, cost: 'two' },
    { ...TAP, rarity: null },
    { ...TAP, effects: [{ type: 'DRAW' }] },
    { id: 'strike', patch: true, cots: 1 },
  ].map((card, index) => (card.patch ? card : { ...card, id: `card-${index}` }));
  expect(problemsIn(packOf({ 'cards.json': mistakes }))).toHaveLength(mistakes.length);
  expect(mistakes.filter((card) => fits('cards.json', [card]))).toEqual([]);
});

test('the schemas still offer each choice as it is spelt', () => {
  const lists = [...recordsIn(JSON.parse(readFileSync('docs/schemas/cards.json', 'utf8')))].map(([it]) => it.enum);
  expect(lists).toContainEqual(['ATTACK', 'SKILL', 'POWER', 'STATUS', 'CURSE']);
});

test('every schema tells VS Code to accept comments and trailing commas', () => {
  for (const schema of schemas.values())
    expect(schema).toMatchObject({ allowComments: true, allowTrailingCommas: true });
});
