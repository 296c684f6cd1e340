import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Log, MOST_WAITING_BYTES } from '../../../src/ssh/log.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A log whose output takes only as many bytes as it has room for. */
function logWithRoom(room) {
  const output = { room, bytes: [], attempts: 0, text: () => Buffer.concat(output.bytes).toString() };
  const log = new Log((bytes) => {
    output.attempts++;
    if (output.room === 0) throw new Error('EAGAIN');
    const taken = bytes.subarray(0, output.room);
    output.room -= taken.length;
    output.bytes.push(taken);
    return taken.length;
  });
  return { log, output };
}

it('goes on from the byte where the output stopped', () => {
  const { log, output } = logWithRoom(4);
  log.print('café');
  log.print('next');
  vi.advanceTimersByTime(1000);
  output.room = 100;
  vi.advanceTimersByTime(1000);
  expect(output.text()).toBe('café\nnext\n');
});

it('holds a bounded amount without spinning, and then says how much it dropped', () => {
  const { log, output } = logWithRoom(0);
  const kept = MOST_WAITING_BYTES / 1024;
  for (let count = 0; count < kept + 500; count++) log.print('x'.repeat(1023));
  vi.advanceTimersByTime(1000);
  expect(output.attempts).toBe(11);

  output.room = Number.POSITIVE_INFINITY;
  vi.advanceTimersByTime(100);
  log.print('after');
  expect(output.text().slice(MOST_WAITING_BYTES)).toMatch(
    /^\S+ Dropped 500 lines while the log could not be written\.\nafter\n$/,
  );
});
