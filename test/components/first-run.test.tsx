import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { BLANK_PROFILE, legalActions, outlookOf } from '../../engine/index.ts';
import { createMemorySession, openSavedSession } from '../../src/session/index.ts';
import { MemorySession } from '../../src/session/memory-session.ts';
import { Game, shipped, withoutStory } from '../support/game.ts';
import { KEYS, play } from './play.tsx';

async function choosing(session = createMemorySession(shipped), setup = {}) {
  const game = await play({ screen: 'run', setup }, { session: withoutStory(session) });
  return { ...game, run: () => session.snapshot().run };
}

test("a new profile's first run has no Notoriety, bargain, File or routes' detail at first, and its second has", async () => {
  const game = await choosing();
  expect(game.screen()).toContain('starts gently');
  expect(game.screen()).not.toContain('Notoriety');
  await game.press(KEYS.enter);
  expect(game.run().encounter).toBeNull();
  expect(game.screen()).not.toMatch(/Beyond|File/);
  expect(game.run().rules.grudges).toBeDefined();
  expect(game.session.snapshot().ranking).toBe('ladder');

  const second = await choosing(game.session);
  expect(second.screen()).toContain('Notoriety');
  expect(second.screen()).not.toContain('gentl');
});

test('one key skips it', async () => {
  const game = await choosing();
  await game.press('g', KEYS.enter);
  expect([game.run().rules.easedTells, game.run().encounter.kind]).toEqual([undefined, 'chance']);
});

test('a profile from an earlier release is not new, though it has never had a run', async () => {
  const { awaitsFirstRun, ...earlier } = BLANK_PROFILE;
  const game = await choosing(new MemorySession(shipped, earlier));
  await game.press(KEYS.enter);
  expect(game.run().rules.easedTells).toBeUndefined();
});

test('a seed plays the same for a new profile as for any', async () => {
  expect((await choosing(undefined, { seed: 'ember' })).run().rules.easedTells).toBeUndefined();
});

test('its fights look for one tell, then two, as the map foretold, and notice no other', () => {
  const most = [];
  for (const seed of ['a', 'b', 'c']) {
    const game = new Game({ seed, eased: true, hp: 900 });
    let foretold = [];
    while (game.view.floor <= 8 && !game.state.ending) {
      const { view, state } = game;
      const [action] = legalActions(shipped, state);
      if (action.type === 'enterNode') foretold = view.fightsAhead.find(({ node }) => node === action.node)?.watches;
      if (view.screen === 'battle') {
        const watched = outlookOf({ content: shipped, run: state, battle: state.encounter })
          .warnings.filter(({ isWatched }) => isWatched)
          .map(({ tell }) => tell);
        most[view.floor] = Math.max(most[view.floor] ?? 0, watched.length);
        if (foretold && view.floor <= 5) expect(foretold).toEqual(expect.arrayContaining(watched));
        foretold = undefined;
      }
      game.act(action);
    }
  }
  const mostOf = (floors) => Math.max(...floors.filter(Boolean));
  expect([mostOf(most.slice(1, 3)), mostOf(most.slice(3, 6))]).toEqual([1, 2]);
  expect(mostOf(most.slice(6))).toBeGreaterThan(2);
});

test('a profile that is saved before its first run still awaits it', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'first-run-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const first = withoutStory(await openSavedSession(shipped, folder));
  await first.close();
  const again = await openSavedSession(shipped, folder);
  await again.close();
  expect(again.snapshot()).toMatchObject({ isNewcomer: false, awaitsFirstRun: true });
});
