import { expect, test } from 'vitest';
import { SteppedClock } from '../../../src/terminal/stepped-clock.ts';

test('runs each timer at its own time, those set on the way included, and none that was called off', async () => {
  const clock = new SteppedClock();
  const ran = [];
  const note = (name) => () => ran.push([name, clock.now()]);
  clock.after(30, note('last'));
  clock.after(10, () => clock.after(5, note('set later')));
  clock.after(20, note('called off'))();
  clock.after(60, note('too late'));
  await clock.advance(50, async () => {});
  expect(ran).toEqual([
    ['set later', 15],
    ['last', 30],
  ]);
  expect([clock.now(), clock.nextAt]).toEqual([50, 60]);
});
