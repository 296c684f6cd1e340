import { useInput } from 'ink';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createMemorySession } from '../../../src/session/index.ts';
import { Scheduler } from '../../../src/terminal/scheduler.ts';
import { SteppedClock } from '../../../src/terminal/stepped-clock.ts';
import { props } from '../../components/props.ts';
import { KEYS, openTerminal, paste } from '../../support/terminal.ts';

const start = { screen: 'run', setup: { seed: 'drawing' } };

async function open(options = {}) {
  const terminal = await openTerminal({ start, session: createMemorySession(props), ...options });
  onTestFinished(terminal.close);
  return terminal;
}

it('ends a burst that crosses screens where single keys would', async () => {
  const keys = [KEYS.enter, '?', KEYS.escape, KEYS.right, 'e', 'm', KEYS.escape, 'e'];
  const [burst, single] = [await open(), await open()];
  await burst.send(...keys);
  for (const key of keys) await single.send(key);
  expect(burst.screen.text()).toContain('Turn 3');
  expect(burst.screen.cells()).toEqual(single.screen.cells());
});

it('plays no pasted card', async () => {
  const { send } = await open({ typedAhead: KEYS.enter });
  expect(await send(paste('123e'))).toBe('');
});

it.each([
  [80, 24],
  [120, 40],
])('at %ix%i, moves the cursor in half a repaint, never clears, and draws no drift', async (columns, rows) => {
  const { screen, send, resize } = await open({ columns, rows });
  for (const [enter, move] of [
    ['', KEYS.down],
    [KEYS.enter, KEYS.right],
    ['e', KEYS.right],
  ]) {
    const entered = await send(enter);
    const moved = await send(move);
    const painted = screen.cells();
    const repaint = await resize(columns, rows);
    expect(entered + moved).not.toMatch(/\[\d?J/);
    expect(Buffer.byteLength(moved)).toBeGreaterThan(0);
    expect(Buffer.byteLength(moved)).toBeLessThanOrEqual(Buffer.byteLength(repaint) / 2);
    expect(screen.cells()).toEqual(painted);
  }
});

it('carries on as a fresh draw would after the window was too small', async () => {
  const resized = await open({ typedAhead: KEYS.enter });
  await resized.resize(40, 10);
  expect(resized.screen.text()).toContain('larger');
  await Promise.all([resized.resize(200, 55), resized.resize(3, 2), resized.resize(100, 30)]);
  const fresh = await open({ columns: 100, rows: 30, typedAhead: KEYS.enter });
  expect(resized.screen.cells()).toEqual(fresh.screen.cells());
});

const heard = [];

function Listener() {
  useInput((input) => heard.push(input));
  return null;
}

describe('sharing the thread', () => {
  const practice = { screen: 'practice', setup: { seed: 'drawing', fight: ['ogre'] } };
  const animated = (options) =>
    open({ start: practice, display: { animation: true }, clock: new SteppedClock(), ...options });

  async function stillAfter(keys) {
    const still = await open({ start: practice });
    await still.send(keys);
    return still.screen.cells();
  }

  it('plays each of two bursts in order, a key of one and then a key of the other', async () => {
    const scheduler = new Scheduler(() => 1);
    const [one, other] = [await open({ app: Listener, scheduler }), await open({ app: Listener, scheduler })];
    await Promise.all([one.send('123456789'.repeat(30)), other.send('abc')]);
    expect(heard.join('')).toBe(`1a2b3c456789${'123456789'.repeat(29)}`);
  });

  it('lets cursor keys jump the queue but not starve it, and gives a frame only a turn that no key wants', async () => {
    const scheduler = new Scheduler(() => 0);
    const done = [];
    await new Promise((resolve) => {
      scheduler.queueAnimation(() => resolve(done.push('frame')));
      for (const move of ['a', 'b', 'c']) scheduler.queueKey(() => done.push(move));
      for (const arrow of [1, 2]) scheduler.queueCursorKey(() => done.push(arrow));
    });
    expect(done).toEqual([1, 'a', 2, 'b', 'c', 'frame']);
  });

  it.each([
    ['a', 'aaaaaaaXaaaaaaaYaaaaaa'],
    ['abc', 'abcabcabcabcabcabcXabY'],
  ])(
    'paints a waiting frame after a flood of keys from %s, and later the more players wait',
    async (players, order) => {
      const scheduler = new Scheduler(() => 0);
      const done = [];
      let keysLeft = 20;
      const flood = (player) =>
        keysLeft-- > 0 &&
        scheduler.queueKey(() => {
          done.push(player);
          flood(player);
        });
      await new Promise((resolve) => {
        scheduler.queueAnimation(resolve);
        for (const frame of ['X', 'Y']) scheduler.queuePaint(() => done.push(frame));
        for (const player of players) flood(player);
      });
      expect(done.join('')).toBe(order);
    },
  );

  it('stays busy until there would be room for the animation that it left out', () => {
    let load = 0;
    const scheduler = new Scheduler(() => load);
    scheduler.join();
    scheduler.join();
    const isBusyAt = (next) => {
      load = next;
      return scheduler.isBusy;
    };
    expect([0.4, 0.6, 0.4, 0.2, 0.4].map(isBusyAt)).toEqual([false, true, true, false, false]);
  });

  describe('when frames have fallen behind', () => {
    async function behind() {
      const scheduler = new Scheduler(() => 1);
      const [player] = [await open({ start: practice, scheduler }), await open({ app: Listener, scheduler })];
      vi.spyOn(scheduler, 'isBehind', 'get').mockReturnValue(true);
      const frames = vi.spyOn(scheduler, 'queuePaint').mockImplementation(() => {});
      return { ...player, frames };
    }

    it('plays keys at once, and then paints them all in one frame', async () => {
      const { send, screen, quiet, frames } = await behind();
      for (const key of '1e1') expect(await send(key)).toBe('');
      expect(frames).toHaveBeenCalledOnce();
      frames.mock.calls[0][0]();
      await quiet();
      expect(screen.cells()).toEqual(await stillAfter('1e1'));
    });

    it('paints a cursor key at once, with all that came before it', async () => {
      const { send, screen } = await behind();
      await send('e');
      await send(KEYS.right);
      expect(screen.cells()).toEqual(await stillAfter(`e${KEYS.right}`));
    });

    it('gives a click to the card that is there now', async () => {
      const still = await open({ start: practice });
      await still.send('1');
      const lines = still.screen.text().split('\n');
      const row = lines.findIndex((line) => line.includes(' 1 ╝'));
      const click = `\x1b[<0;${lines[row].indexOf(' 1 ╝') + 1};${row + 1}M`;
      await still.send(click);
      const { send, screen } = await behind();
      await send('1');
      await send(click);
      expect(screen.cells()).toEqual(still.screen.cells());
      expect(screen.cells()).not.toEqual(await stillAfter('1'));
    });
  });

  it('leaves animation out while the process is busy, unless the player is alone', async () => {
    const scheduler = new Scheduler(() => 1);
    const first = await animated({ scheduler });
    expect(await first.send('e')).toContain('Any key');
    const second = await animated({ scheduler });
    expect(await second.send('e')).not.toContain('Any key');
    expect(second.screen.cells()).toEqual(await stillAfter('e'));
  });

  it('drops idle motion first, as the process gets busier', async () => {
    const clock = new SteppedClock();
    const scheduler = new Scheduler(() => 0.4);
    await open({ app: Listener, scheduler });
    const { send, quiet } = await animated({ scheduler, clock });
    expect(clock.nextAt).toBe(Infinity);
    expect(await send('e')).toContain('Any key');
    await clock.advance(2000, quiet);
    expect(clock.nextAt).toBe(Infinity);
  });

  it('gives no idle motion to a link that has lately fallen behind', async () => {
    const clock = new SteppedClock();
    let backlog = null;
    const { send, quiet } = await animated({ clock, backlog: () => backlog });
    expect(clock.nextAt).toBeLessThan(Infinity);
    backlog = new Promise(() => {});
    await send('x');
    backlog = null;
    await send('x');
    expect(clock.nextAt).toBe(Infinity);
    await clock.advance(11_000, quiet);
    await send('x');
    expect(clock.nextAt).toBeLessThan(Infinity);
  });

  it('drops the frames whose time has passed, and ends on the real screen', async () => {
    const clock = new SteppedClock();
    const scheduler = new Scheduler(() => 0);
    const { screen, send, quiet } = await animated({ scheduler, clock });
    const queueAnimation = vi.spyOn(scheduler, 'queueAnimation').mockImplementationOnce(() => {});
    await send('e');
    await clock.advance(10_000, quiet);
    expect(screen.text()).toContain('Any key');
    const written = screen.raw.length;
    queueAnimation.mock.calls[0][0]();
    await clock.advance(0, quiet);
    expect(screen.raw.slice(written).split('\x1b[?2026l')).toHaveLength(2);
    expect(screen.cells()).toEqual(await stillAfter('e'));
  });

  it('plays every key on a slow link, and sends only the last frame', async () => {
    const keys = `1e${KEYS.right}e`;
    let backlog = null;
    let catchUp: () => void;
    const { screen, send, quiet } = await animated({ backlog: () => backlog });
    backlog = new Promise((resolve) => {
      catchUp = resolve;
    });
    for (const key of ['1', 'e', KEYS.right, 'e']) expect(await send(key)).toBe('');
    const written = screen.raw.length;
    backlog = null;
    catchUp();
    await quiet();
    expect(screen.raw.slice(written).split('\x1b[?2026l')).toHaveLength(2);
    expect(screen.cells()).toEqual(await stillAfter(keys));
    expect(screen.text()).toContain('Turn 3');
  });
});
