import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { reduce } from '../../../engine/index.ts';
import { readReplay } from '../../../src/commands/replay.ts';
import { loadContent } from '../../../src/content/load.ts';
import { play } from '../../components/play.tsx';
import { shipped } from '../../support/game.ts';
import { FIXTURES, newFolder } from './folders.ts';

// A later release, in which every hit deals 3 more and the log has other words.
const release = vi.hoisted(() => ({ isLater: false }));
vi.mock('../../../engine/battle/damage.ts', async (original) => {
  const real = await original();
  return { ...real, damageOf: (...hit) => real.damageOf(...hit) + (release.isLater ? 3 : 0) };
});
vi.mock('../../../components/animation/log.ts', async (original) => {
  const real = await original();
  const logLine = (...told) => {
    const line = real.logLine(...told);
    return line && release.isLater ? { ...line, text: `Lo! ${line.text}` } : line;
  };
  return { ...real, logLine };
});

const withMighty = loadContent(join(FIXTURES, 'mighty-pack'));
// A server's players keep the same replays as its boards, and some runs that were abandoned before any blow.
const STORED = readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' }).filter(
  (path) => /(replays|exports).[^/\\]+\.json$/.test(path) && !path.includes('players'),
);

async function openIn(isLater, path) {
  release.isLater = isLater;
  onTestFinished(() => {
    release.isLater = false;
  });
  const content = path.includes('with-pack') ? withMighty : shipped;
  return (await readReplay(content, join(FIXTURES, path), { dataDir: newFolder() })).replay;
}

test('there is a stored replay of every format', () => {
  expect([...new Set(STORED.map((path) => path.slice(0, 8)))].sort()).toEqual([1, 2, 3, 4].map((it) => `format-${it}`));
});

test.each(STORED)('%s shows the same game after a ruling has changed', async (path) => {
  const before = await openIn(false, path);
  const { content, actions, moments } = await openIn(true, path);
  expect(moments.map(({ at }) => at)).toEqual([...Array(actions.length + 1).keys()]);
  expect(JSON.stringify(moments)).toBe(JSON.stringify(before.moments));

  // The change is real: played again, a blow that was recorded would now be another.
  const blowsIn = ({ events = [] }) => events.flatMap(({ type, amount }) => (type === 'damaged' ? [amount] : []));
  const at = moments.findIndex((moment) => blowsIn(moment).length > 0);
  expect(blowsIn(reduce(content, moments[at - 1].state, actions[at - 1]))).not.toEqual(blowsIn(moments[at]));
});

test("the later release's screen tells the old blow in its new words", async () => {
  const replay = await openIn(
    true,
    STORED.find((path) => path.includes('in-shop')),
  );
  const isBlow = ({ type, origin }) => type === 'damaged' && origin.kind === 'card';
  const { at, events } = replay.moments.find((moment) => moment.events.some(isBlow));
  const game = await play({ screen: 'replay', replay, at }, { content: shipped, columns: 200, rows: 60 });
  expect(game.screen()).toMatch(new RegExp(`Lo! .*\\b${events.find(isBlow).amount}\\b`));
});
