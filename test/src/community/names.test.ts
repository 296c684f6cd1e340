import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { widthOf } from '../../../components/theme/text.ts';
import { moderate } from '../../../src/commands/moderate.ts';
import { tagOf } from '../../../src/community/members.ts';
import { areAlike, faultOfName, generatedName, looksOf, tidyName } from '../../../src/community/names.ts';
import { communityForTest, identityOf, PATIENTLY } from '../../support/community.ts';

const nameOf = ({ community }) => community.snapshot().name;

describe('a name', () => {
  it.each([
    ['  Ada   L. ', 'Ada L.'],
    ['Zoe\u0308', 'Zoë'],
    ['Ｏ’Ｈａｒａ\u00a02', "O'Hara 2"],
    ['Иван', 'Иван'],
    ['雷のプレーヤー', '雷のプレーヤー'],
    ['한글'.normalize('NFD'), '한글'],
    ['x'.repeat(20), 'x'.repeat(20)],
  ])('typed as %j is %j', (typed, name) => {
    expect([tidyName(typed), faultOfName(tidyName(typed))]).toEqual([name, null]);
  });

  it.each([
    ['', 'needs a letter'],
    [' -_. ', 'needs a letter'],
    ['Steve\u11a8', 'whole syllables'],
    ['Steve\u1161', 'whole syllables'],
    ['Steve\ud7cb', 'whole syllables'],
    ['x'.repeat(21), 'at most 20'],
    ['雷'.repeat(11), 'at most 20'],
    ...[
      '\x1b[31mred',
      'a\nb',
      'a\tb',
      '\x9bb',
      'a\u202eb',
      'a\u200fb',
      'a\u200bb',
      '\u3164',
      'x\u0336\u0336',
      '{name}',
      '%s',
      '$&',
      '"',
      '../a',
      'שלום',
      '🙂',
      '\ud800',
    ].map((typed) => [typed, 'may hold']),
  ])('typed as %j is refused', (typed, reason) => {
    expect(faultOfName(tidyName(typed))).toContain(reason);
  });

  it.each([
    ['Old Maud', 'oldmaud'],
    ['Old Maud', 'OLD-MAUD.'],
    ['Old Maud', '0Id Maud'],
    ['Zoë', 'Zoe\u0308'],
    ['Zoë', 'ｚｏｅ'],
    ['Straße', 'STRASSE'],
    ['Pete', 'Реtе'],
    ['İris', 'ıris'],
    ['Steve', 'Steνe'],
    ['Steve', 'Sтeѵe'],
    ['Steve', 'Steve\u02bc'],
    ['Ned', 'Νed'],
    ['Gus', 'Ԍυs'],
    ['Mary', 'Магу'],
    ['Joy', 'Jσγ'],
    ['Sam', 'Sarn'],
    ['Bo3', 'ВоЗ'],
    ['ΝΙΚΟΣ', 'Νίκος'],
    ['Иван', 'ИВАН'],
    ['カロ', '力口'],
  ])('%j looks like %j', (one, other) => {
    expect(areAlike(one, other)).toBe(true);
  });

  it.each([
    ['コウ', 'ゴウ'],
    ['ハル', 'パル'],
    ['ノア', 'ア'],
    ['각가', '가까'],
    ['Nan', 'Van'],
    ['Guy', 'Gyu'],
  ])('%j does not look like %j', (one, other) => {
    expect(areAlike(one, other)).toBe(false);
  });

  it('gains no letter that takes no room', () => {
    const letters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
    const unseen = letters.filter((it) => /\p{L}/u.test(it) && !faultOfName(`a${it}`) && widthOf(`a${it}`) < 2);
    expect(unseen).toEqual([]);
  });

  it('that is generated is one that could be chosen', () => {
    const names = Array.from({ length: 600 }, (_, index) => generatedName(`${index}`, index % 15));
    expect(names.filter((name) => faultOfName(name) || tidyName(name) !== name)).toEqual([]);
    expect(new Set(names.flatMap(looksOf)).size).toBeGreaterThan(500);
  });
});

describe('a player', () => {
  it('has the same generated name at each visit, with nothing written until there is something to keep', async () => {
    const server = await communityForTest();
    const first = await server.visit('ada');
    await first.leave();
    expect(nameOf(first)).toMatch(/^[A-Z][a-z]+ [A-Z][a-z]+$/);
    expect(nameOf(await (await server.restart()).visit('ada'))).toBe(nameOf(first));
    expect(existsSync(join(server.communityDir, 'members'))).toBe(false);
  });

  it('keeps a chosen name from everyone else, across a restart, until they change it', async () => {
    const before = await communityForTest();
    const ada = await before.visit('ada', { claimPlace: () => null });
    const generated = nameOf(ada);
    expect(ada.community.rename(' Old  Maud')).toBeNull();
    expect(before.log).toEqual(['Took the name "Old Maud".']);

    const server = await before.restart();
    const other = await server.visit('other');
    for (const name of ['old maud', generated, 'Another Player'])
      expect(other.community.rename(name)).toContain('Another player has');
    const again = await server.visit('ada');
    expect(nameOf(again)).toBe('Old Maud');
    expect([
      again.community.rename('OLD MAUD'),
      again.community.rename('Ada'),
      other.community.rename('Old Maud'),
    ]).toEqual([null, null, null]);
  });

  it.each([
    ['a guest', undefined],
    ['a key with no room for its saves', 'late'],
  ])('who is %s holds a name only for the visit', async (_who, key) => {
    const server = await communityForTest();
    const passing = await server.visit(key, { claimPlace: () => ({ message: 'Full.', notice: null }) });
    const other = await server.visit();
    passing.community.rename('Maud');
    expect(other.community.rename('Maud')).toContain('Another player has');
    await passing.leave();
    expect(other.community.rename('Maud')).toBeNull();
    await server.close();
    expect(existsSync(join(server.communityDir, 'members'))).toBe(false);
  });

  it('goes by the generated name, and cannot choose, on a server that has names off', async () => {
    const before = await communityForTest();
    const ada = await before.visit('ada');
    const generated = nameOf(ada);
    ada.community.rename('Ada');
    const again = await (await before.restart({ names: false })).visit('ada');
    expect([again.community.rename('Maud'), nameOf(again)]).toEqual([
      expect.stringContaining('switched off'),
      generated,
    ]);
  });

  it('frees their name when the host moves their folder away', async () => {
    const before = await communityForTest();
    (await before.visit('ada')).community.rename('Ada');
    await before.close();
    rmSync(before.playersDir, { recursive: true });
    const server = await before.restart();
    expect((await server.visit()).community.rename('Ada')).toBeNull();
    await server.close();
    expect(readdirSync(join(server.communityDir, 'members'))).toEqual([]);
  });

  it.each([
    ['has escapes in it', (text) => text.replace('"Bo"', '"\\u001b[2J"')],
    ["has another's name in it", (text) => text.replace('"Bo"', '"ADA"')],
  ])('whose record %s is not shown by that name', async (_fault, spoil) => {
    const before = await communityForTest();
    (await before.visit('ada')).community.rename('Ada');
    (await before.visit('bo')).community.rename('Bo');
    await before.close();
    const path = join(before.communityDir, 'members', `${tagOf(identityOf('bo'))}.json`);
    writeFileSync(path, spoil(readFileSync(path, 'utf8')));
    const server = await before.restart();
    const names = [nameOf(await server.visit('ada')), nameOf(await server.visit('bo'))];
    expect(names.map(faultOfName)).toEqual([null, null]);
    expect(names.filter((name) => areAlike(name, 'ada'))).toHaveLength(1);
  });

  it('keeps a stored name that would now be too like another', async () => {
    const before = await communityForTest();
    (await before.visit('ada')).community.rename('Sam');
    (await before.visit('bo')).community.rename('Bo');
    await before.close();
    const path = join(before.communityDir, 'members', `${tagOf(identityOf('bo'))}.json`);
    writeFileSync(path, readFileSync(path, 'utf8').replace('"Bo"', '"Sarn"'));
    const server = await before.restart();
    const [ada, bo] = [await server.visit('ada'), await server.visit('bo')];
    expect([nameOf(ada), nameOf(bo)]).toEqual(['Sam', 'Sarn']);
    ada.community.rename('Ada');
    expect((await server.visit()).community.rename('Sam')).toContain('Another player has');
  });
});

describe('a host', () => {
  it('removes a name while the server runs, for good, and its holder is told', async () => {
    const before = await communityForTest();
    const { dataDir } = before;
    const ada = await before.visit('ada');
    const generated = nameOf(ada);
    ada.community.rename('Rude Word');
    await expect.poll(() => moderate({ dataDir }), PATIENTLY).toContain('Names (1)\n  Rude Word');
    expect(await moderate({ dataDir, removeName: ['rude word'] })).toContain('Removed the name "Rude Word"');
    expect(await moderate({ dataDir })).not.toContain('Rude');
    await expect.poll(() => nameOf(ada), PATIENTLY).toBe(generated);

    const { community } = await (await before.restart()).visit('ada');
    expect(community.snapshot().news).toEqual([`The host has removed your name. You are now ${generated}.`]);
    expect(community.rename('RUDE_W0RD')).toContain('does not allow');
  });

  it('removes a generated name while the server is stopped', async () => {
    const before = await communityForTest();
    const ada = await before.visit('ada');
    ada.session.startRun({});
    await before.close();
    await moderate({ dataDir: before.dataDir, removeName: [nameOf(ada)] });
    expect(nameOf(await (await before.restart()).visit('ada'))).not.toBe(nameOf(ada));
  });

  it.each([
    [{ removeName: ['Ada', '../x'] }, 'Nobody can have the name'],
    [{ removeName: ['Ada'], removeEntry: ['../x'] }, 'There is no entry'],
  ])('is told why %j does nothing', async (options, reason) => {
    const { dataDir, communityDir } = await communityForTest();
    await expect(moderate({ dataDir, ...options })).rejects.toThrow(reason);
    await expect(moderate({ dataDir: communityDir, ...options })).rejects.toThrow('No server has run in');
    expect(readdirSync(join(communityDir, 'removals'))).toEqual([]);
  });
});
