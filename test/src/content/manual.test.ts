import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { change } from '../../../engine/content/schemas/changes.ts';
import { effect, TARGETS } from '../../../engine/content/schemas/effects.ts';
import { enemy } from '../../../engine/content/schemas/enemies.ts';
import { MEASURES } from '../../../engine/content/schemas/measures.ts';
import { passive, TRIGGER_EVENTS } from '../../../engine/content/schemas/passives.ts';
import { ART_LIMITS } from '../../../engine/index.ts';

const manual = readFileSync('docs/content-packs.md', 'utf8');
const typesOf = (union) => union.options.map(({ shape }) => shape.type.value);

it('the manual for packs names every word that content can use', () => {
  const modifiers = Object.keys(passive.modifiers.unwrap().shape);
  const words = [
    ...[effect, change, enemy.shape.ai].flatMap(typesOf),
    ...MEASURES,
    ...TARGETS,
    ...TRIGGER_EVENTS,
    ...modifiers,
  ];
  expect(words.filter((word) => !manual.includes(`\`${word}\``))).toEqual([]);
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
