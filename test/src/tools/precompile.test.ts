import { expect, it } from 'vitest';
import { GAME_BYTECODE, GAME_SCRIPT, loadGame } from '../../../src/cli/precompiled.ts';
import { precompile } from '../../../src/tools/precompile.ts';
import { packOf } from '../content/packs.ts';

it('bytecode is used for its own script, and never for another of the same length', async () => {
  const [one, two] = ['return 1;', 'return 2;'].map(precompile);
  const load = ({ script }) => loadGame(packOf({ [GAME_SCRIPT]: script, [GAME_BYTECODE]: one.bytecode }));
  expect(load(one).cachedDataRejected).toBe(false);
  expect(await load(one).runInThisContext()()).toBe(1);
  expect(await load(two).runInThisContext()()).toBe(2);
});
