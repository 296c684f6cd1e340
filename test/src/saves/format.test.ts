import { expect, test } from 'vitest';
import { decodeSave, encodeSave } from '../../../src/saves/format/save.ts';
import { missingContent } from '../../../src/saves/missing-content.ts';
import { Player } from '../../profile/player.ts';
import { shipped } from '../../support/game.ts';
import { someAction } from './play.ts';

test('every kind of moment survives a save, and plays on as if it had never been saved', () => {
  const moments = new Set();
  const cards = [...shipped.cards.keys()];
  for (const seed of [0, 1, 2]) {
    const setup = { seed: `moments ${seed}`, hp: 9000, deck: cards.filter((_, index) => index % 3 === seed) };
    const [straight, reloaded] = [new Player(shipped, setup), new Player(shipped, setup)];
    for (let step = 0; step < 1200 && !straight.run.ending; step++) {
      const { encounter } = straight.run;
      const moment = encounter?.choice ? 'choice' : (encounter?.kind ?? 'map');
      if (moment !== 'battle' || step % 10 === 0) {
        moments.add(moment);
        reloaded.reload();
        expect(reloaded.profile).toEqual({ ...straight.profile, beforePlay: null });
        expect(missingContent(shipped, straight.run)).toEqual([]);
      }
      const action = someAction(shipped, straight.run, step);
      straight.act(action);
      reloaded.act(action);
    }
  }
  expect([...moments].sort()).toEqual(['battle', 'chance', 'choice', 'map', 'rest', 'reward', 'shop', 'treasure']);
});

test('text in a save cannot drive the terminal', () => {
  const json = encodeSave(new Player(shipped, { seed: 'a\u001b[2Jb' }).profile);
  expect(decodeSave(json).value.run.state.seed).toBe('a[2jb');
});
