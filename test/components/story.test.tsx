import { describe, expect, onTestFinished, test } from 'vitest';
import { actsOf, createRun, passagesAt } from '../../engine/index.ts';
import { createMemorySession } from '../../src/session/index.ts';
import { openScene } from '../../src/testing.ts';
import { die } from '../support/community.ts';
import { shipped, withoutStory } from '../support/game.ts';
import { KEYS, play } from './play.tsx';

const PROLOGUE = 'Last week it wrote to you';
const BARGAIN = 'The Front Desk';
const READY = 'Enter continue';

const newRun = (options = {}) =>
  play({ screen: 'run', setup: { character: 'mason' } }, { session: createMemorySession(shipped), ...options });

async function scene(declared, options = {}) {
  const game = await openScene(declared, { content: shipped, ...options });
  onTestFinished(game.close);
  return game;
}

describe('a passage', () => {
  test('takes no key that was on its way, and lets none act beneath it', async () => {
    const game = await newRun();
    const { run } = game.session.snapshot();
    for (const key of [KEYS.enter, '1', 'e', KEYS.enter]) {
      await game.press(key);
      await game.wait(300);
      expect(game.screen()).toContain(PROLOGUE);
      expect(game.screen()).not.toContain(READY);
    }
    await game.wait(100);
    expect(game.screen()).toContain(READY);
    await game.press('1');
    expect(game.screen()).toContain(BARGAIN);
    expect(game.session.snapshot().run).toEqual(run);
  });

  test('gives way in the end to a key that is held down', async () => {
    const game = await newRun();
    for (let presses = 0; presses < 11; presses++) {
      await game.press('x');
      await game.wait(200);
    }
    expect(game.screen()).toContain(BARGAIN);
  });

  test('is one line in the next run, and is not told again on continuing', async () => {
    const game = await newRun();
    await game.wait(400);
    await game.press('x');
    const continued = await play({ screen: 'title' }, { session: game.session });
    await continued.press(KEYS.enter);
    expect(continued.screen()).toContain(BARGAIN);

    die(game.session);
    const next = (await newRun({ session: game.session })).screen();
    expect(next).not.toContain(PROLOGUE);
    expect(shipped.lines.get('story-prologue-again').lines.filter((line) => next.includes(line))).toHaveLength(1);
  });

  test('is left out when Story is off, in practice, and in a scene that does not ask', async () => {
    const session = withoutStory(createMemorySession(shipped));
    expect((await newRun({ session })).screen()).toContain(BARGAIN);
    const practice = await play(
      { screen: 'practice', setup: { fight: ['warden'] } },
      { session: createMemorySession(shipped) },
    );
    expect(practice.screen()).toContain('end turn');
    expect((await scene({ screen: 'bargain' })).text()).toContain(BARGAIN);
    expect((await scene({ screen: 'characters', keys: ['enter'] })).text()).toMatch(/entrance[\s\S]*Enter go/);
  });

  test('is not there for content that has no words for it', () => {
    const { state } = createRun(shipped, { seed: 'ember' });
    expect(passagesAt(shipped, state, null)).toHaveLength(1);
    expect(passagesAt({ ...shipped, lines: new Map() }, state, null)).toEqual([]);
  });
});

describe('the shipped story', () => {
  const standard = actsOf(shipped, shipped.modes.get('standard')).flat();
  const bosses = [...shipped.enemies.values()].filter(({ id }) => shipped.lines.has(`remembers-${id}`));

  test('has a passage for every dungeon, boss and character', () => {
    const wanted = [
      ...standard.map((id) => `story-arrival-${id}`),
      ...bosses.flatMap(({ id }) => [`story-entrance-${id}`, `story-last-words-${id}`]),
      ...[...shipped.characters.keys()].map((id) => `story-ending-${id}`),
    ];
    expect(wanted.length).toBeGreaterThan(20);
    expect(wanted.filter((id) => !shipped.lines.has(id))).toEqual([]);
  });

  const rivals = [{ enemy: 'void-knight', name: 'Odo', epithet: 'the Unpaid', relic: 'long-plume' }];
  test.each([
    ['an arrival', { screen: 'map', dungeon: 'keep' }, [/doormat/, /Esc menu|\? help/]],
    ['an entrance, before a parley', { screen: 'parley', fight: ['keeper'] }, [/You are late/, /your File/]],
    ['last words', { screen: 'reward', fight: ['warden'] }, [/Nobody leaves/, /gold/i]],
    [
      'a new rival',
      { screen: 'defeat', relics: ['heel-of-bread'] },
      [/entitled to a name.*It has your Heel of Bread/s, /Defeat/],
    ],
    ['a rival that rises', { screen: 'defeat', tier: 'rival', rivals }, [/Odo has done it again/, /Defeat/]],
    ['a settling', { screen: 'reward', tier: 'rival', rivals }, [/steps over Odo.*Your Long Plume/s, /settled/]],
    ['a win', { screen: 'victory', character: 'tinker' }, [/making a note/, /it has legs/, /Victory/]],
  ])('tells %s aloud, and then goes on', async (_name, moment, pages) => {
    const game = await scene({ ...moment, story: 'first' }, { screenReader: true });
    for (const [index, page] of pages.entries()) {
      if (index > 0) await game.press('enter');
      expect(game.text()).toMatch(page);
      expect(game.text().includes(READY)).toBe(index < pages.length - 1);
    }
  });
});
