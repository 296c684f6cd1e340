import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { DEMO_MODE, normaliseSeed } from '../../../engine/index.ts';
import { createMemorySession } from '../../../src/session/index.ts';
import { dailySeedFor, freshSeed } from '../../../src/session/seeds.ts';
import { IDLE_MS } from '../../../src/session/stopwatch.ts';
import { shipped } from '../../support/game.ts';
import { playSteps } from '../saves/play.ts';

test('listeners hear each change after it is made, and a refusal is no change', () => {
  const session = createMemorySession(shipped);
  const heard = [];
  const stop = session.subscribe((events) => heard.push([events.at(-1).type, session.snapshot().run.seed]));
  session.startRun({ seed: ' Heard ' });
  const before = session.snapshot();
  expect(session.act({ type: 'endTurn' })).toMatchObject({ code: 'not-now' });
  session.undo();
  expect(session.snapshot()).toBe(before);
  stop();
  playSteps(session, 1);
  expect(heard).toEqual([['dungeonEntered', 'heard']]);
});

test.each(['startRun', 'changeSettings'])('%s ends being a newcomer', (method) => {
  const session = createMemorySession(shipped);
  expect(session.snapshot().isNewcomer).toBe(true);
  session[method]({});
  expect(session.snapshot().isNewcomer).toBe(false);
});

test('a throwaway starts with the settings, and shares nothing', () => {
  const session = createMemorySession(shipped);
  session.changeSettings({ animation: false });
  session.startRun({});
  const before = session.snapshot();
  const other = session.throwaway();
  expect(other.snapshot()).toMatchObject({ run: null, settings: before.settings, compendium: { cards: [] } });
  other.startRun({ mode: DEMO_MODE });
  expect(other.snapshot().run.seed).toBe(normaliseSeed(shipped.modes.get(DEMO_MODE).seed));
  expect(session.snapshot()).toBe(before);
});

test('with no disk, only the latest runs are kept, and they replay', async () => {
  const session = createMemorySession(shipped);
  for (let run = 0; run <= 15; run++) session.startRun({ seed: `${run}` });
  const history = await session.history();
  expect(history.map(({ seed }) => seed).join(' ')).toBe('14 13 12 11 10 9 8 7 6 5');
  expect(await session.openReplay(history[1].id)).toMatchObject({ replay: { setup: { seed: '13' }, actions: [] } });
});

describe('seeds', () => {
  test('a fresh one is short and typeable, and never the previous one', () => {
    expect(freshSeed(null)).toMatch(/^[a-z2-9]{7}$/);
    let rolls = 0;
    expect(freshSeed('aaaaaaa', () => (rolls++ < 7 ? 0 : 1))).toBe('bbbbbbb');
  });

  test('the daily one turns over at midnight UTC', () => {
    const moments = ['2030-03-01T00:00:00Z', '2030-03-02T08:59:59+09:00', '2030-03-02T00:00:00Z'];
    const seeds = moments.map((moment) => dailySeedFor(new Date(moment)));
    expect(seeds).toEqual(['daily-2030-03-01', 'daily-2030-03-01', 'daily-2030-03-02']);
  });
});

describe('the run timer', () => {
  let session = createMemorySession(shipped);
  beforeEach(() => {
    vi.useFakeTimers();
    session = createMemorySession(shipped);
    session.startRun({ seed: 'timed' });
    session.setPlaying(true);
  });
  afterEach(() => {
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
  const timeAfterAStep = () => {
    playSteps(session, 1);
    return session.snapshot().run.dungeonMs;
  };

  test('counts only while playing', () => {
    vi.advanceTimersByTime(4500);
    session.setPlaying(false);
    expect(session.snapshot().run.dungeonMs).toBe(4500);
    expect(vi.getTimerCount()).toBe(0);
    vi.advanceTimersByTime(60_000);
    session.setPlaying(true);
    vi.advanceTimersByTime(500);
    expect(timeAfterAStep()).toBe(5000);
  });

  test('stops for a player who has walked away, and starts again with their next move', () => {
    vi.advanceTimersByTime(3_600_000);
    expect(vi.getTimerCount()).toBe(0);
    expect(timeAfterAStep()).toBe(IDLE_MS);
    vi.advanceTimersByTime(1000);
    expect(timeAfterAStep()).toBe(IDLE_MS + 1000);
  });

  test('leaves out time spent suspended', () => {
    vi.advanceTimersByTime(2000);
    const asleep = performance.now() + 30_000;
    vi.spyOn(performance, 'now').mockReturnValue(asleep);
    expect(timeAfterAStep()).toBe(2000);
  });
});

test('only a plain run, unmodded and with the setting on, has rivals', () => {
  const hasRivals = (setup, content = shipped, settings = {}) => {
    const session = createMemorySession(content);
    session.changeSettings(settings);
    session.startRun(setup);
    return session.snapshot().run.rules.grudges !== undefined;
  };
  const modded = { ...shipped, packs: { changingRules: ['mod'], achievements: [] } };
  expect([hasRivals({}), hasRivals({ character: 'wanderer' })]).toEqual([true, true]);
  const others = [{ seed: 'ember' }, { seed: 'daily-2030-01-01' }, { mode: 'demo' }, { fight: ['writ'] }];
  expect(others.filter((setup) => hasRivals(setup))).toEqual([]);
  expect([hasRivals({}, modded), hasRivals({}, shipped, { rivals: false })]).toEqual([false, false]);
});
