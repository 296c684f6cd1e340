import { expect, test, vi } from 'vitest';
import { FRAME_MS, Playhead, REST_MS } from '../../../components/animation/playhead.ts';
import { SteppedClock } from '../../../src/terminal/stepped-clock.ts';

const timeline = (ms, more = {}) => ({ steps: [], cues: [], replayMs: ms, coverMs: 0, ms, ...more });
const flashes = (...times) => times.map((at) => ({ at, ms: 100, isFlash: true }));

function playing({ canAnimate = true, canIdle = true, lateMs = 0 } = {}) {
  const clock = new SteppedClock();
  const frames = [];
  const uncover = vi.fn();
  const framed = (isRendered) => (ms, run) =>
    clock.after(ms + lateMs, () => {
      run();
      frames.push({ at: clock.now(), isRendered, frame: Math.round(playhead.showing?.elapsedMs / FRAME_MS) });
    });
  const pace = { now: clock.now, canAnimate: () => canAnimate, canIdle: () => canIdle };
  const playhead = new Playhead({ ...pace, drawAfter: framed(false), showAfter: framed(true) }, uncover);
  const numbers = () => frames.map(({ frame }) => frame).filter(Number.isFinite);
  return { playhead, clock, frames, numbers, uncover, wait: (ms) => clock.advance(ms, async () => {}) };
}

test('asks for 30 frames a second', async () => {
  const { playhead, numbers, wait } = playing();
  playhead.play(timeline(2000));
  await wait(1001);
  expect(numbers()).toEqual(Array.from({ length: 30 }, (_, frame) => frame + 1));
});

test('drops the frames that it is too late for, and takes no longer', async () => {
  const { playhead, numbers, wait } = playing({ lateMs: 70 });
  playhead.play(timeline(400));
  await wait(420);
  expect(numbers()).toEqual([3, 6, 9]);
  expect(playhead.showing).toBeUndefined();
});

test.each([
  [{ canIdle: false }, [2, 4, 6, 8]],
  [{ canIdle: false, canAnimate: false }, [4, 8]],
])('asks for fewer given %j, and for none once the timeline is over', async (spare, expected) => {
  const { playhead, numbers, clock, wait } = playing(spare);
  playhead.play(timeline(310));
  await wait(450);
  expect(numbers()).toEqual(expected);
  expect(clock.nextAt).toBe(Infinity);
});

test('renders only the frame that uncovers the screen', async () => {
  const { playhead, frames, uncover, wait } = playing();
  playhead.play(timeline(1000, { coverMs: 490 }));
  await wait(480);
  expect(uncover).not.toHaveBeenCalled();
  await wait(1000);
  expect(uncover).toHaveBeenCalledOnce();
  expect(frames.filter(({ isRendered }) => isRendered).map(({ frame }) => frame)).toEqual([15]);
});

test('pulses under three times a second, and rests some seconds after the last key', async () => {
  const { playhead, clock, frames, wait } = playing();
  playhead.play();
  await wait(3000);
  expect(playhead.pulse).toBe(8);
  playhead.play();
  await wait(60_000);
  expect(frames.at(-1).at).toBeGreaterThan(3000 + REST_MS);
  expect(frames.at(-1).at).toBeLessThan(3500 + REST_MS);
  expect([playhead.isAwake, playhead.pulse, clock.nextAt]).toEqual([false, 0, Infinity]);
});

test('lets no more than three flashes come in a second, within an action or from one to the next', async () => {
  const { playhead, wait } = playing();
  const kept = () => playhead.showing.cues.map(({ at }) => at);
  playhead.play(timeline(1000, { cues: flashes(0, 45, 130, 260, 390, 520, 650, 780) }));
  expect(kept()).toEqual([0, 45, 390, 780]);
  await wait(450);
  playhead.play(timeline(1000, { cues: flashes(0, 200, 400) }));
  expect(kept()).toEqual([400]);
});
