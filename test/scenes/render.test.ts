import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { render } from '../../src/commands/render.ts';
import { encodeExport } from '../../src/saves/replay-file.ts';
import { openScene } from '../../src/testing.ts';
import { grudgekeep } from '../src/cli/command.ts';
import { shipped } from '../support/game.ts';
import { replayOf } from '../support/replay.ts';
import { temporaryFolder } from '../support/terminal-process.ts';

const rendered = (name, options = {}) => render(shipped, name, { format: 'text', color: true, ...options });

function saved(text) {
  const file = join(temporaryFolder(), 'scene.json');
  writeFileSync(file, text);
  return file;
}

async function open(scene, options) {
  const game = await openScene(scene, options);
  onTestFinished(game.close);
  return game;
}

describe('render', () => {
  test('prints what the library gives, whatever the terminal, locale and time zone', async () => {
    const scene = { screen: 'history', history: ['victory', 'defeat'] };
    const env = { TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.ISO-8859-9', TERM: 'dumb', NO_COLOR: '1', COLUMNS: '30' };
    const result = await grudgekeep(['render', JSON.stringify(scene), '--size', '100x30', '--format', 'styled'], {
      env,
    });
    const game = await open(scene, { columns: 100, rows: 30 });
    expect(result).toEqual({ stdout: `${game.styled()}\n`, stderr: '', status: 0 });
  });

  test('refuses a bad scene in one line that gives its place', async () => {
    const file = saved('{\n  "screen": "shop",\n  "hand": []\n}');
    expect(await grudgekeep(['render', file])).toEqual({
      stdout: '',
      stderr: `${file}:3: hand: This field does not suit the screen "shop". Remove it.\n`,
      status: 1,
    });
  });

  test('draws in ASCII, and without colour', async () => {
    const plain = await rendered('{"screen":"battle"}', { format: 'ansi', ascii: true, color: false });
    expect(plain).toMatch(/^[ -~\n]+Turn 1[ -~\n]+$/);
  });

  test.each([
    '\ufeff{\r\n\t"screen": "shop",\r\n\t"seed": "7", "gold": 12\r\n}\r\n',
    '// Nearly broke.\n{ "screen": "shop", "seed": "7", "gold": 12, }',
    '{ "screen": " Shop ", "seed": 7, "gold": "12" }',
  ])('reads %j as it would the clean file', async (text) => {
    expect(await rendered(saved(text))).toBe(await rendered('{"screen":"shop","seed":"7","gold":12}'));
  });

  test.each([
    ['', 'A scene is one object.'],
    ['{ "screen": "shop", "gold": 1, "gold": 2 }', 'gold: This field is given twice.'],
    ['{ “screen”: “shop” }', 'straight double quotes'],
    [Buffer.from('\ufeff{}', 'utf16le'), 'UTF-8'],
    ['{ "screen": "title", "keys": ["q"] }', 'the game has quit'],
  ])('says what is wrong with %j', async (text, words) => {
    await expect(rendered(saved(text))).rejects.toThrow(words);
  });

  test('draws a replay after so many actions', async () => {
    const endTurn = { type: 'endTurn' };
    const file = saved(encodeExport(replayOf(shipped, { seed: 'a', fight: ['void-knight'] }, [endTurn, endTurn])));
    const at = (count) => rendered(file, { at: count, dataDir: temporaryFolder() });
    expect(await at(0)).toMatch(/Turn 1.+Replay 0\/2/s);
    expect(await at(2)).toMatch(/Turn 3.+Replay 2\/2/s);
    await expect(at(3)).rejects.toThrow('--at takes 0 to 2');
    await expect(rendered(file)).rejects.toThrow('To render a replay, add --at');
  });
});

describe('openScene', () => {
  test('is the same on any date, and stays as it is while time passes', async () => {
    const scenes = [{ screen: 'daily' }, { screen: 'watch', toast: 'well-read' }, { screen: 'battle', keys: ['e'] }];
    const pictures = async (later) => {
      const games = await Promise.all(scenes.map((scene) => open(scene)));
      later();
      await games[2].press('e', 'escape');
      await games[1].resize(80, 24);
      return games.map((game) => game.styled());
    };
    const today = await pictures(() => {});
    vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'setInterval'], now: new Date('2041-07-09') });
    onTestFinished(() => void vi.useRealTimers());
    expect(await pictures(() => vi.advanceTimersByTime(60_000))).toEqual(today);
  });

  test('plays with a pack', async () => {
    const game = await open(
      { screen: 'battle', fight: ['chandler'], hand: ['snuff'] },
      { packs: ['docs/examples/pack'] },
    );
    await game.press('enter', 'g');
    expect(game.text()).toContain('You play Snuff');
  });

  test('refuses an unknown key or option, and a size past the limit', async () => {
    await expect((await open({ screen: 'title' })).press('dwon')).rejects.toThrow('Did you mean "down"?');
    await expect(open({ screen: 'title' }, { colums: 90 })).rejects.toThrow('Did you mean "columns"?');
    await expect(open({ screen: 'title' }, { columns: 9000 })).rejects.toThrow('to 240x70, not 9000x24');
  });
});
