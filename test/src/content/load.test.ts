import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PACK_LIMITS } from '../../../src/content/limits.ts';
import { loadContent } from '../../../src/content/load.ts';
import { shipped } from '../../support/game.ts';
import { errorFrom, packOf, problemsIn, TAP } from './packs.ts';

const said = (files) => problemsIn(packOf(files)).map(({ file, text }) => `${file}: ${text}`);

describe('a pack', () => {
  it('adds new ids, replaces known ones and keeps the rest', () => {
    const { cards } = loadContent(packOf({ 'cards.json': [TAP, { ...TAP, id: 'strike', name: 'Poke' }] }));
    expect(cards.get('tap').name).toBe('Tap');
    expect(cards.get('strike').name).toBe('Poke');
    expect(cards.size).toBe(shipped.cards.size + 1);
  });

  it('may keep a kind in a folder, beside notes and backups', () => {
    const files = {
      'cards.json': [TAP],
      'cards/more.json': [{ ...TAP, id: 'more' }],
      'cards.json~': 'old',
      'README.md': 'Hello',
      'notes/ideas.txt': 'More cards',
      '.vscode/settings.json': {},
    };
    expect([...loadContent(packOf(files)).cards.keys()]).toEqual(expect.arrayContaining(['tap', 'more']));
  });

  it('may leave out the id of an achievement', () => {
    const two = { type: 'enemyKillCount', category: 'Monsters', target: 2, name: 'Two Down', description: 'Two.' };
    expect(loadContent(packOf({ 'achievements.json': [two] })).achievements.get('Two Down')).toEqual(two);
  });
});

describe('a file as people save it', () => {
  const effects = [{ type: 'DAMAGE', value: { per: 'missingHp' }, target: 'allFoes' }];
  const card = { id: 'épée', name: 'Épée 剣 меч', type: 'ATTACK', rarity: 'rare', cost: 1, effects };
  const clean = JSON.stringify([card], null, 2);

  it.each([
    ['nothing odd', clean],
    ['a byte-order mark', `\ufeff${clean}`],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['comments', `// Mine\n${clean.replace('{', '{ /* first */')} // The end`],
    ['trailing commas', clean.replace(/\n(\s*[}\]])/g, ',\n$1')],
    ['spaces around choices', clean.replace(/"(ATTACK|DAMAGE|rare)"/g, '" $1 "')],
    ['spaces around its id', clean.replace('"épée"', '" épée "')],
    ['a number in quotes', clean.replace('"cost": 1', '"cost": " 1"')],
    ['decomposed accents', clean.normalize('NFD')],
    [
      'choices in any case',
      clean.replace(/ATTACK|DAMAGE|allFoes|missingHp/g, (it) => it.toLowerCase()).replace('rare', 'Rare'),
    ],
  ])('loads with %s', (_, text) => {
    expect(loadContent(packOf({ 'cards.json': text })).cards.get('épée')).toMatchObject(card);
  });

  it('loads with spaces around an id that it patches or names', () => {
    const { cards, tuning } = loadContent(
      packOf({
        'cards.json': [{ id: 'strike ', patch: true, effects: [{ type: 'ADD_CARD', card: ' knife' }] }],
        'tuning.json': [{ patch: true, openings: { status: 'exposed ' } }],
      }),
    );
    expect(cards.get('strike').effects).toMatchObject([{ card: 'knife' }]);
    expect(tuning.openings.status).toBe('exposed');
  });

  it.each([undefined, 'two', 1.5])('says that a cost of %j may be a number or X', (cost) => {
    expect(() => loadContent(packOf({ 'cards.json': [{ ...TAP, cost }] }))).toThrow(/a (whole )?number or "X"\./);
  });

  it.each(['', '// Nothing yet'])('loads when it holds only %j', (text) => {
    expect(loadContent(packOf({ 'cards.json': text })).cards.size).toBe(shipped.cards.size);
  });

  it('loads with quotes around any number or boolean, and keeps text that looks like one', () => {
    const { cards, tuning } = loadContent(
      packOf({
        'cards.json': [{ ...TAP, name: '7', cost: 'x', exhaust: 'False', retain: 'true' }],
        'tuning.json': [{ gold: { boss: ['1', '2'] }, lowHp: '0.5', tells: { Flurry: '3' } }],
      }),
    );
    expect(cards.get('tap')).toMatchObject({ name: '7', cost: 'X', exhaust: false, retain: true });
    expect(tuning).toMatchObject({ gold: { boss: [1, 2] }, lowHp: 0.5, tells: { flurry: 3 } });
  });

  it.each(['HeavyHitter', ' heavy hitter '])('loads with the tell %j', (tell) => {
    const reactions = [{ tell, note: 'ducks', multiplier: 2 }];
    const { cards, enemies, achievements } = loadContent(
      packOf({
        'cards.json': [{ ...TAP, playIf: { of: 'tell', tell } }],
        'enemies.json': [{ id: 'e', name: 'E', hp: 9, ai: { type: 'enrage', armourGain: 1 }, reactions }],
        'achievements.json': [{ type: 'tellSet', category: 'Sets', name: 'A', description: '', tells: [tell] }],
      }),
    );
    const read = [cards.get('tap').playIf.tell, enemies.get('e').reactions[0].tell, ...achievements.get('A').tells];
    expect(read).toEqual(Array(3).fill('heavyHitter'));
  });

  it('loads with a capital in its name', () => {
    expect(loadContent(packOf({ 'Cards.JSON': [TAP] })).cards.has('tap')).toBe(true);
  });

  it.each([
    ['Latin-1', Buffer.from(clean, 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(JSON.stringify([TAP]), 'utf16le')],
  ])('is told to be UTF-8 when it is %s', (_, bytes) => {
    expect(said({ 'cards.json': bytes })).toEqual([expect.stringContaining('UTF-8')]);
  });
});

describe('a broken pack', () => {
  it('lists every problem with its file, line, entry, field and a suggestion', () => {
    const cards = [
      '[',
      '  { "id": "a", "name": "A", "type": "SKILL", "effects": [],',
      '    "cots": 1 },',
      '  { "id": "b", "name": "B", "type": "SKIL", "cost": 1, "effects": [',
      '    { "type": "STATUS", "status": "posion", "value": 1, "target": "self" } ] },',
      '  { "id": "a", "name": "A", "type": "SKILL", "cost": 1, "effects": [] }',
      ']',
    ].join('\r\n');
    const folder = packOf({ 'cards.json': cards, 'relics.json': [{ name: 'Nameless' }] });
    expect(
      errorFrom(folder)
        .message.replaceAll(join(folder, '/'), '')
        .replace(/ The (choices|closest) .*/g, ' ...')
        .split('\n'),
    ).toEqual([
      'cards.json:3: card "a", cots: There is no field "cots" here. Did you mean "cost"? ...',
      'cards.json:4: card "b", type: "SKIL" is not one of the choices. Did you mean "SKILL"? ...',
      'cards.json:5: card "b", effects[0].status: There is no status "posion". Did you mean "poison"? ...',
      'cards.json:6: card "a", id: This is a duplicate of cards.json:2. Rename or remove one.',
      'relics.json:2: relic number 1, id: This field is missing. Add it, as text in quotes.',
      'Found 5 problems.',
    ]);
  });

  it.each([
    [{ type: 'DAMGE', value: 1 }, 'effects[0].type', 'Did you mean "DAMAGE"?'],
    [{ value: 1 }, 'effects[0].type', 'This field is missing. The choices are DAMAGE, BLOCK'],
    [{ tpye: 'DRAW', value: 1 }, 'effects[0].tpye', 'Did you mean "type"?'],
    [{ type: 'DAMAGE' }, 'effects[0].value', 'This field is missing. Add it, as a number or an object'],
    [{ type: 'DAMAGE', value: '1,5' }, 'effects[0].value', 'Write a number'],
    [{ type: 'DAMAGE', value: 1.5 }, 'effects[0].value', 'a whole number'],
    [{ type: 'DAMAGE', value: -1 }, 'effects[0].value', 'at least 0'],
    [{ type: 'DAMAGE', value: 1e30 }, 'effects[0].value', 'at most 9999'],
    [{ type: 'DAMAGE', value: { per: 'blok' } }, 'effects[0].value.per', 'Did you mean "block"?'],
    [{ type: 'DAMAGE', value: { per: 'block', times: 'x' } }, 'effects[0].value.times', 'a number'],
    [{ type: 'DAMAGE', value: { per: 'block', tims: 2 } }, 'effects[0].value.tims', 'Did you mean "times"?'],
    [null, 'effects[0]', 'an object'],
  ])('names the real field of %j', (effect, field, text) => {
    expect(problemsIn(packOf({ 'cards.json': [{ ...TAP, effects: [effect] }] }))).toMatchObject([
      { field, text: expect.stringContaining(text) },
    ]);
  });

  it.each([
    ['[\n{ "id": "a" "name": "A" }]', 2, 'A comma is missing'],
    ['[\n\n{ “id”: 1 }]', 3, 'straight double quotes'],
    ['[{ "art": ["\\_"] }]', 1, 'each backslash twice'],
    ['\n{}', 2, 'a list of entries'],
    [`[${JSON.stringify(TAP).replace('"cost"', '"cost":1,\n"cost"')}]`, 1, 'given twice'],
  ])('explains the text %j', (text, line, message) => {
    expect(problemsIn(packOf({ 'cards.json': text }))).toMatchObject([
      { line, text: expect.stringContaining(message) },
    ]);
  });

  it('does not call an id unknown because its entry or its file is broken', () => {
    const potions = [{ id: 'p', name: 'P', effects: [{ type: 'ADD_CARD', card: 'tap' }] }];
    for (const cards of [[{ ...TAP, cost: 'y' }], '[{']) {
      expect(problemsIn(packOf({ 'cards.json': cards, 'potions.json': potions }))).toMatchObject([
        { file: 'cards.json' },
      ]);
    }
  });

  it.each([
    ['enemys.json', 'enemys.json', '"enemies.json"'],
    ['relics.jsn', 'relics.jsn', '"relics.json"'],
    ['relics.json.txt', 'relics.json.txt', '"relics.json"'],
    ['card/mine.json', 'card', '"cards"'],
    ['cards/mine.jsonc', 'cards/mine.jsonc', 'end in .json'],
    ['homework.json', 'homework.json', 'cards.json, statuses.json'],
  ])('does not pass over %s', (name, file, text) => {
    expect(problemsIn(packOf({ 'cards.json': [], [name]: [] }))).toMatchObject([
      { file, text: expect.stringContaining(text) },
    ]);
  });

  it('may be missing, empty or a file', () => {
    const folder = packOf({ 'README.md': '' });
    expect(errorFrom(join(folder, 'gone')).message).toContain('no such file or folder');
    expect(errorFrom(folder).message).toContain('holds no content');
    expect(errorFrom(join(folder, 'README.md')).message).toContain('not a folder');
  });

  it.skipIf(process.platform === 'win32')('may hold a pipe and a circle of links', () => {
    const folder = packOf();
    execFileSync('mkfifo', [join(folder, 'cards.json')]);
    symlinkSync('relics.json', join(folder, 'relics.json'));
    expect(problemsIn(folder).map(({ text }) => text)).toEqual([
      'This is not an ordinary file.',
      'This is a link that leads round in a circle.',
    ]);
  });

  it.skipIf(process.platform === 'win32')('sends no control character to the terminal', () => {
    const wild = '\u001b[2J\u009b\n\u0007\u202e';
    const cards = [{ ...TAP, id: wild, name: wild, type: wild, [wild]: 1, effects: [{ type: 'DEPLOY', droid: wild }] }];
    const { message, problems } = errorFrom(
      packOf({ 'cards.json': cards, [`${wild}.json`]: [], 'relics.json': `[${wild}]` }),
    );
    expect(message.split('\n')).toHaveLength(problems.length + 1);
    expect(message.replaceAll('\n', '')).toMatch(/^[ -~]*$/);
  });

  it('is refused, and never crashes the loader, whatever JSON it holds', () => {
    const keys = fc.constantFrom('id', 'type', 'effects', 'ai', 'moves', 'statuses', 'value', '__proto__', 'toString');
    const junk = fc.array(fc.dictionary(keys, fc.jsonValue({ maxDepth: 3 })), { minLength: 20, maxLength: 20 });
    const [cards, enemies] = fc.sample(junk, { seed: 1, numRuns: 2 });
    const entries = new Set(
      problemsIn(packOf({ 'cards.json': cards, 'enemies.json': enemies })).map(({ file }) => file),
    );
    expect([...entries]).toEqual(['cards.json', 'enemies.json']);
  });
});

describe('the limits', () => {
  const manyFiles = (count, text) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`cards/${n}.json`, text]));
  const fullFile = '[]'.padEnd(PACK_LIMITS.fileBytes);

  it('admit a file of just the largest size', () => {
    expect(loadContent(packOf({ 'cards.json': fullFile })).cards.size).toBe(shipped.cards.size);
  });

  it.each([
    ['size limit of 1 MB', { 'cards.json': `${fullFile} ` }],
    ['limit of 4 MB in all', manyFiles(5, fullFile)],
    ['limit of 200 files', manyFiles(PACK_LIMITS.files + 1, '[]')],
    ['limit of 5000 entries', { 'cards.json': Array(PACK_LIMITS.entries + 1).fill(0) }],
    ['size limit of 64 KB', { 'cards.json': [{ ...TAP, tags: Array(20_000).fill(0) }] }],
    ['limit of 20 levels', { 'cards.json': '['.repeat(200_000) }],
  ])('refuse a pack past the %s', (limit, files) => {
    expect(said(files)).toEqual([expect.stringContaining(limit)]);
  });

  it('stop a flood of problems', () => {
    const { message, problems } = errorFrom(packOf({ 'cards.json': Array(1000).fill({}) }));
    expect(problems).toHaveLength(PACK_LIMITS.problems);
    expect(message).toMatch(/Stopped looking after 500 problems\.$/);
  });
});
