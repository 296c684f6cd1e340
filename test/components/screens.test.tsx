import { describe, expect, test } from 'vitest';
import { KEYS, play } from './play.tsx';
import { fight, room } from './props.ts';

const { enter, escape: esc, down } = KEYS;
const TITLE = { screen: 'title' };
const duel = fight(['dark-acolyte', 'void-knight']);

const DIE_IN_THE_WELL = [enter, '4'];

const SCREENS = {
  title: [TITLE, []],
  help: [TITLE, ['?']],
  settings: [TITLE, ['9']],
  map: [{ screen: 'run', setup: {} }, [down]],
  'map from a room': [{ screen: 'run', setup: {} }, [enter, 'm']],
  'pause menu': [room('COMBAT'), [esc]],
  'title with a run to continue': [room('COMBAT'), [esc, '4']],
  'replace the run?': [room('COMBAT'), [esc, '4', '2']],
  'battle, choosing from the discards': [fight(['imp'], ['fetch', 'fetch']), ['1', '1']],
  inspect: [duel, ['i', 'k', 'k']],
  'inspect an enemy': [fight(['dark-acolyte', 'void-knight'], ['crack']), ['1', 'i']],
  deck: [duel, ['d']],
  piles: [fight(['imp'], Array(8).fill('guard')), ['1', 'v', 'v']],
  log: [fight(['ogre'], ['strike']), ['1', 'e', '1', 'g']],
  potions: [room('COMBAT'), [enter, 'p']],
  'reward, under a toast': [room('COMBAT'), [enter, '1', '2', 'p', '1']],
  chance: [room('EVENT'), [enter]],
  'chance, decided': [room('EVENT'), [enter, '1']],
  'card to remove': [room('EVENT'), [enter, '3']],
  shop: [room('SHOP'), [enter]],
  rest: [room('REST'), [enter]],
  'card to upgrade': [room('REST'), [enter, '2']],
  treasure: [room('TREASURE'), [enter]],
  'treasure, opened': [room('TREASURE'), [enter, '1']],
  victory: [fight(['imp'], ['strike', 'strike']), ['1', '1']],
  defeat: [room('EVENT'), DIE_IN_THE_WELL],
  achievements: [{ ...fight(['imp', 'ogre'], ['strike', 'strike']), screen: 'run' }, ['1', '1', '1', '1', 'a']],
  compendium: [room('COMBAT'), [enter, esc, '4', '8', 'v', 'v']],
  history: [room('EVENT'), [...DIE_IN_THE_WELL, down, enter, '8']],
  replay: [room('EVENT'), [...DIE_IN_THE_WELL, down, enter, '8', enter, KEYS.right]],
};

describe.each(Object.entries(SCREENS))('%s', (_name, [start, keys]) => {
  test('at 80x24', async () => {
    const game = await play(start);
    await game.press(...keys);
    expect(game.screen()).toMatchSnapshot();
  });

  test('fills any larger window exactly, and ends with its keys', async () => {
    const game = await play(start);
    await game.press(...keys);
    for (const [columns, rows] of [
      [81, 25],
      [100, 30],
      [120, 40],
      [200, 55],
      [80, 60],
      [240, 24],
    ]) {
      await game.resize(columns, rows);
      const lines = game.screen().split('\n');
      expect(lines).toHaveLength(rows);
      expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(columns);
      expect(lines.at(-1)).toMatch(/\? help|Esc back/);
    }
  });
});

test('a small window asks to be larger, takes no plays, and carries on when it grows', async () => {
  const game = await play(duel);
  await game.press(KEYS.right);
  const before = game.screen();
  await game.resize(60, 10);
  expect(game.screen()).toMatchSnapshot();
  await game.press('e');
  await game.resize(80, 24);
  expect(game.screen()).toBe(before);
});
