import { describe, expect, test } from 'vitest';
import { KEYWORDS } from '../../components/details/glossary.ts';
import { countBeyond, firstBeyond, whatFollows } from '../../components/map/routes.ts';
import { labelled, withMore } from '../../components/theme/text.ts';
import { answersOf, routinesOf } from '../../engine/index.ts';
import { createMemorySession } from '../../src/session/index.ts';
import { damage } from '../engine/kit.ts';
import { contentWith } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { fight, props, room } from './props.ts';
import { faultsOf } from './sweep.ts';

describe('what lies beyond a room', () => {
  const floors = [
    [
      ['COMBAT', 3, 4],
      ['COMBAT', 4],
      ['EVENT', 4],
    ],
    [
      ['ELITE', 5],
      ['SHOP', 5, 6],
    ],
    [
      ['ELITE', 7],
      ['REST', 7],
    ],
    [['FINAL']],
  ];
  const nodes = floors
    .flatMap((rooms, floor) =>
      rooms.map(([roomType, ...connections], lane) => ({ height: floor + 1, lane, roomType, connections })),
    )
    .map((node, id) => ({ ...node, id, state: node.height === 1 ? 'AVAILABLE' : 'LOCKED' }));
  const map = { nodes };

  test('is counted along single routes, leaving out the room itself', () => {
    expect([0, 1, 3, 7].map((id) => countBeyond(map, nodes[id], 'ELITE'))).toEqual(['0-2', '0-1', '1', '0']);
    expect([0, 1, 6].map((id) => firstBeyond(map, nodes[id], 'ELITE'))).toEqual([2, 3, undefined]);
  });

  test('names the next rooms, or the choice that already leads to them', () => {
    expect([0, 1, 2].map((id) => whatFollows(map, nodes[id]))).toEqual([
      'then elite or shop',
      'then shop',
      'then the same way as 2',
    ]);
  });
});

describe("an enemy's page", () => {
  const moves = [
    { id: 'jab', name: 'Jab', effects: [damage(3)] },
    { id: 'hook', name: 'Hook', effects: [damage(9)] },
  ];
  const told = (text, ai) => {
    const content = contentWith({ enemies: [{ id: 'boxer', name: 'Boxer', hp: 20, moves, ai }] });
    return text(content, content.enemies.get('boxer'));
  };
  const counters = (multiplier) => [{ tell: 'flurry', note: 'counters', multiplier }];
  const stages = [
    { id: 'one', name: 'Fresh', cycle: ['jab', 'hook'], reactions: counters(2), until: { hpAtMost: 0.5, turns: 4 } },
    { id: 'two', name: 'Cornered', cycle: ['hook'], reactions: counters(3), onEnter: [damage(2)] },
  ];

  test('gives the odds of its moves', () => {
    const weights = [
      { move: 'jab', weight: 3 },
      { move: 'hook', weight: 1 },
    ];
    expect(told(routinesOf, { type: 'weighted', weights, opening: 'hook' })).toEqual([
      { text: 'Opens with Hook. By chance: Jab 75%, Hook 25%. It avoids using a move 3 times running.' },
    ]);
  });

  test("gives each stage's order and end, and its own numbers for a reaction that they share", () => {
    expect(told(routinesOf, { type: 'staged', stages })).toEqual([
      { stage: 'Fresh', text: 'In turn: Jab, Hook. Ends at 50% HP, or after 4 turns.' },
      { stage: 'Cornered', text: 'As it begins: deal 2 damage. Always Hook.' },
    ]);
    expect(told(answersOf, { type: 'staged', stages })).toMatchObject([
      { stage: 'Fresh', text: expect.stringContaining('x2') },
      { stage: 'Cornered', text: expect.stringContaining('x3') },
    ]);
  });
});

test('a label wraps beside a short aside and above a long one, and a list counts what it leaves out', () => {
  expect(labelled('Sword of Slights', '12', 14)).toEqual(['Sword of    12', 'Slights']);
  expect(labelled('Bribe it', 'Needs 500 gold', 16)).toEqual(['Bribe it', '  Needs 500 gold']);
  expect(withMore(['a', 'b', 'c', 'd'], 3, 'I')).toEqual(['a', 'b', '+2 more (I)']);
});

test('a long list says how much is on its other pages', async () => {
  const statuses = Array.from({ length: 12 }, (_, index) => [
    index,
    { ...props.statuses.get('strength'), name: `Z${index}` },
  ]);
  const content = { ...props, tells: new Map(), statuses: new Map(statuses) };
  const game = await play(undefined, { content });
  await game.press(game.screen().match(/(\d) Compendium/)[1], KEYS.left, KEYS.left);
  const terms = [...Object.keys(KEYWORDS), ...statuses.map(([, { name }]) => name)].sort(
    new Intl.Collator('en').compare,
  );
  expect(game.screen()).toContain(`↓ +${terms.length - 19} more`);
  await game.press('\x1b[6~');
  expect(game.screen()).toMatch(new RegExp(`▸ ${terms[19]} [^]*↑ \\+19 more`, 'i'));
});

test('a refusal too long for one line takes two, and covers nothing', async () => {
  const message =
    'The shopkeeper looks at your purse, then at the price, and then for some time at the door behind you.';
  const session = createMemorySession(props);
  const game = await play(room('SHOP'), { session });
  await game.press(KEYS.enter);
  session.act = () => ({ message });
  await game.press('1');
  expect(game.screen().split('\n').slice(21, 23).join('')).toBe(` ${message}`);
  expect(faultsOf(game)).toEqual([]);
});

test('a notice goes under the keys, and hides nothing of a battle', async () => {
  const game = await play(fight(['imp', 'ogre']));
  game.session.remark({ notice: 'Not saving: the disk is full.' });
  await game.press('u');
  expect(game.screen().split('\n').slice(22)).toEqual([
    expect.stringContaining('? help'),
    ' ! Not saving: the disk is full.',
  ]);
  expect(faultsOf(game)).toEqual([]);
});
