import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../../src/commands/check.ts';
import { loadContent } from '../../../src/content/load.ts';
import { shelfBeside, unshelve } from '../../../src/content/shelf.ts';
import { errorFrom, packOf, TAP } from './packs.ts';

const DRAWING = [{ id: 'guard', patch: true, effects: { '+': [{ type: 'DRAW', value: 1 }] } }];
const filesOf = (version, folder = '') => ({
  [`${folder}pack.json`]: { name: 'Draws', version },
  [`${folder}cards.json`]: DRAWING,
});
const guardIn = (content) => content.cards.get('guard').effects.map(({ type }) => type);

test('a pack that is given twice, or with a copy of it, is applied once', () => {
  const [pack, copy] = [packOf(filesOf('1')), packOf(filesOf('1'))];
  const content = loadContent([pack, `${pack}/.`, copy]);
  expect(guardIn(content)).toEqual(['BLOCK', 'DRAW']);
  expect(content.packs.changingRules).toEqual(['Draws 1']);
  expect(check([pack, copy])).toContain(`${copy} is the same pack as ${pack}, and is applied once.`);
});

test('two versions of a pack are refused, by name and folder', () => {
  const [older, newer] = [packOf(filesOf('1')), packOf(filesOf('2'))];
  expect(errorFrom([older, newer]).message).toContain(`${newer}: Draws 2 is another version of Draws 1, in ${older}.`);
});

test('of two versions on the shelf the first stays in, and one from the command line outranks both', () => {
  const saves = packOf({ ...filesOf('1', 'packs/old/'), ...filesOf('2', 'packs/new/') });
  const { content, packs } = unshelve(shelfBeside(saves, []), ['new', 'old']);
  expect(content.packs.changingRules).toEqual(['Draws 2']);
  expect(packs.map(({ problems }) => problems)).toEqual([[], [expect.stringContaining('another version of Draws 2')]]);

  expect(unshelve(shelfBeside(saves, [packOf(filesOf('3'))]), ['new', 'old']).content).toBeUndefined();
  expect(guardIn(unshelve(shelfBeside(saves, [join(saves, 'packs/new')]), ['new']).content)).toEqual(['BLOCK', 'DRAW']);
});

test('check names each entry that a pack replaces, and whose it was', () => {
  const lit = { id: 'lit', name: 'Lit', kind: 'buff' };
  const lower = packOf({ 'pack.json': { name: 'Wax' }, 'statuses.json': [lit], 'cards.json': DRAWING });
  const upper = packOf({
    'cards.json': [TAP, { ...TAP, id: 'guard' }, { id: 'strike', patch: true, cost: 0 }],
    'statuses.json': [lit],
  });
  expect(check([upper], [lower]).match(/\w+ "\w+": This .*/g)).toEqual([
    'card "guard": This replaces the game\'s own.',
    'status "lit": This replaces the one from Wax.',
  ]);
});
