import { describe, expect, test } from 'vitest';
import { createMemorySession } from '../../src/session/index.ts';
import { KEYS, play } from './play.tsx';
import { fight, props } from './props.ts';

/** The screens after the keys, with animation and without it. `extra` is pressed only while animating. */
async function withAndWithout(start, keys, extra) {
  const animated = await play(start, { animation: true });
  await animated.press(...keys);
  const during = animated.screen();
  await animated.press(extra);
  const still = await play(start);
  await still.press(...keys);
  expect(during).not.toBe(still.screen());
  return [animated, still];
}

describe('a key during an animation', () => {
  test.each([
    ['a new turn', fight(['ogre']), ['e']],
    ['a defeat', fight(['ogre'], ['guard'], { hp: 1 }), ['e', 'e']],
    ['a victory', fight(['imp'], Array(3).fill('sweep')), ['1', '1', '1']],
    ['a shorter line of enemies', fight(['imp', 'ogre'], Array(5).fill('strike')), ['1', '1', '1', '1']],
  ])('only skips it when it hides %s', async (_news, start, keys) => {
    const [animated, still] = await withAndWithout(start, keys, ' ');
    expect(animated.screen()).toBe(still.screen());
  });

  test('acts as well when it hides nothing new', async () => {
    const [animated, still] = await withAndWithout(fight(['ogre'], Array(5).fill('strike')), ['1'], KEYS.right);
    expect(animated.screen()).not.toBe(still.screen());
    await still.press(KEYS.right);
    expect(animated.screen()).toBe(still.screen());
  });
});

test('Tab ends the turn', async () => {
  const game = await play(fight(['ogre']));
  await game.press('\t');
  expect(game.screen()).toContain('Turn 2');
});

describe('a replay that is slow to load', () => {
  async function inHistory() {
    const memory = createMemorySession(props);
    memory.startRun({});
    memory.startRun({});
    const openReplay = (id) => new Promise((resolve) => setTimeout(() => resolve(memory.openReplay(id)), 100));
    const game = await play({ screen: 'title' }, { session: { ...memory, openReplay } });
    await game.press(game.screen().match(/(\d) History/)[1]);
    return game;
  }

  test('opens once for a double Enter, and can be opened again', async () => {
    const game = await inHistory();
    for (let visit = 0; visit < 2; visit++) {
      await game.press(KEYS.enter, KEYS.enter);
      await game.wait(100);
      expect(game.screen()).toContain('Replay 0/0');
      await game.press(KEYS.escape);
      expect(game.screen()).toMatch(/^ History/);
    }
  });

  test('does not open once the player has left', async () => {
    const game = await inHistory();
    await game.press(KEYS.enter, KEYS.escape);
    await game.wait(100);
    expect(game.screen()).toContain('New run');
  });
});
