// Fresh seeds and a server's lottery of rivals come from `randomInt`. Under test it depends on the test's name alone,
// so that a failure can be had again.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { beforeEach } from 'vitest';
import { Dice, deriveStream } from '../../engine/common/random.ts';

beforeEach(({ task }) => {
  const dice = new Dice(deriveStream(task.name, 'randomInt'));
  crypto.randomInt = (limit) => dice.between(0, limit - 1);
  syncBuiltinESMExports();
});
