import { expect, test } from 'vitest';
import { entriesOf } from '../../../engine/index.ts';
import { check } from '../../../src/commands/check.ts';
import { loadContent } from '../../../src/content/load.ts';
import { packOf, problemsIn, TAP } from './packs.ts';

const offered = (id, more) => ({ ...TAP, id, rarity: 'common', ...more });
const give = (status) => ({ type: 'STATUS', status, value: 1, target: 'self' });
const move = (id, type = 'DAMAGE') => ({ id, name: id, effects: [{ type, value: 1 }] });
const enemy = (id, more) => ({
  id,
  name: id,
  hp: 9,
  moves: [move('hit')],
  ai: { type: 'cycle', cycle: ['hit'] },
  ...more,
});
const reaction = (tell, more = { multiplier: 2 }) => ({ tell, note: 'sees', ...more });
const outcomes = [{ text: '', fight: 'lost' }];

const placesIn = (report) => [...report.matchAll(/\.json:\d+: (.*): Warning/g)].map(([, place]) => place).sort();

test('check warns of what nothing brings about, and of nothing else', () => {
  const report = check([
    packOf({
      'cards.json': [
        offered('giver', { effects: [give('given'), { type: 'ADD_CARD', card: 'token' }] }),
        { ...TAP, id: 'token' },
        { ...TAP, id: 'orphan', effects: [give('orphaned')] },
        { ...TAP, id: 'withdrawn', pooled: false },
        offered('priced', { price: { status: 'orphaned', stacks: 1 } }),
        offered('never', { playIf: { of: 'handSize', atLeast: 11 } }),
        offered('torn', { playIf: { all: [{ of: 'block' }, { of: 'block', atMost: 0 }] } }),
        offered('picky', { effects: [{ type: 'CHOOSE', verb: 'search', tag: 'blaed' }] }),
        offered('wordy', { upgrade: { text: 'Words without end. '.repeat(12) } }),
      ],
      'statuses.json': ['given', 'orphaned'].map((id) => ({ id, name: id, kind: 'buff' })),
      'relics.json': [{ id: 'idle', name: 'Idle' }],
      'droids.json': [
        { id: 'idle', name: 'Idle', hp: 1, maxRange: 1, tasks: [{ type: 'repair', priority: 1, effects: [] }] },
      ],
      'enemies.json': [
        enemy('lost'),
        enemy('muddled', {
          moves: [move('hit', 'BLOCK'), move('spare', 'BLOCK')],
          reactions: [reaction('flurry', { move: 'hit' }), reaction('flurry', { move: 'hit' }), reaction('burst')],
        }),
        enemy('nosy', { reactions: ['flurry', 'burst', 'hexer', 'mending'].map((tell) => reaction(tell)) }),
      ],
      'encounters.json': [
        { id: 'lost', enemies: ['lost'] },
        { id: 'met', dungeon: 'keep', enemies: ['muddled'] },
        { id: 'crowd', dungeon: 'keep', enemies: ['nosy', 'dark-acolyte'] },
      ],
      'events.json': [{ id: 'nowhere', name: 'N', text: '', dungeons: [], choices: [{ label: 'Go', outcomes }] }],
      'achievements.json': [
        { type: 'enemySet', category: 'Sets', name: 'Lost', description: '', enemyTypes: ['nosy', 'lost'] },
      ],
    }),
  ]);
  expect(placesIn(report)).toEqual([
    'achievement "Lost", enemyTypes[1]',
    'card "never", playIf',
    'card "orphan"',
    'card "picky", effects[0].tag',
    'card "priced", price',
    'card "torn", playIf',
    'card "wordy", upgrade',
    'droid "idle"',
    'encounter "crowd", enemies',
    'encounter "lost"',
    'enemy "lost"',
    'enemy "muddled", moves[1]',
    'enemy "muddled", reactions[1]',
    'enemy "muddled", reactions[2]',
    'event "nowhere"',
    'relic "idle"',
    'status "orphaned"',
  ]);
  expect(report).toMatch(/is valid: .*\nFound 17 warnings/);
});

test('check has no warning for the example pack, and gives its name', () => {
  expect(check(['docs/examples/pack'])).toMatch(/^docs\/examples\/pack \(Candlelight 1\.0\) is valid: [^\n]*$/);
});

test('check reports on its own folders, over those beneath', () => {
  const [lower, upper] = [[TAP], [{ id: 'tap', patch: true, rarity: 'rare' }]].map((it) =>
    packOf({ 'cards.json': it }),
  );
  expect(check([upper], [lower])).toBe(`${upper} is valid: 1 card (patching 1).`);
});

test("a word from another game is answered with this one's, and with the choices", () => {
  const effects = [{ type: 'SCRY', value: 3 }, give('Thorns')];
  const problems = problemsIn(packOf({ 'cards.json': [{ ...TAP, effects, innate: true }] }));
  expect(problems.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Here that is the effect LOOK\. The choices are DAMAGE, BLOCK/),
    expect.stringMatching(/Here that is the status "spikes"\. The closest of/),
    expect.stringMatching(/Here that is the card field "opener"\. The choices are id, name/),
  ]);
});

test("a challenge may name only its own enemy's stages and moves", () => {
  const challenge = { type: 'challenge', category: 'Bosses', name: 'C', description: '', enemy: 'imp', stage: 'late' };
  const achievements = [{ ...challenge, met: { on: 'moveUsed', move: 'hit' }, missed: [{ on: 'hurt', move: 'hti' }] }];
  const problems = problemsIn(packOf({ 'enemies.json': [enemy('imp')], 'achievements.json': achievements }));
  expect(problems.map(({ field }) => field)).toEqual(['stage', 'missed[0].move']);
});

test.each([
  ['tuning.json', { id: 'tuning', rulings: { ducking: false } }],
  ['tuning.json', { id: 'tuning', patch: true, rulings: { ducking: null } }],
  ['tuning.json', { id: 'tuning', patch: true, rulings: null }],
  ['modes.json', { id: 'standard', patch: true, tuning: { rulings: { ducking: false } } }],
  ['characters.json', { id: 'wanderer', patch: true, tuning: { rulings: { ducking: false } } }],
  ['twists.json', { id: 'plain', name: 'Plain', text: 'As ever.', tuning: { rulings: { ducking: false } } }],
])('%s may give "rulings", which is dropped with a warning: %j', (file, entry) => {
  const pack = packOf({ [file]: [entry] });
  expect(check([pack])).toMatch(/rulings: Warning: "rulings" has no effect/);
  expect(JSON.stringify(entriesOf(loadContent(pack)))).not.toContain('rulings');
});
