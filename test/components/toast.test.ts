import { expect, test } from 'vitest';
import { loadContent } from '../../src/content/load.ts';
import { openScene } from '../../src/testing.ts';
import { namedScenes } from '../../src/tools/gallery-scenes.ts';

const content = loadContent();
const wordiest = [...content.achievements.values()].reduce((most, it) =>
  it.description.length > most.description.length ? it : most,
);
const named = new Map(namedScenes());

async function linesOf(scene) {
  const game = await openScene(scene, { content });
  const text = game.text();
  await game.close();
  return text.split('\n');
}

test.each(['battle-crowded', 'battle-with-a-boss', 'map', 'shop', 'reward-from-a-boss', 'victory', 'deck'])(
  'a toast over %s is at the top centre, says what was achieved, and covers no number',
  async (name) => {
    const bare = await linesOf(named.get(name));
    const toasted = await linesOf({ ...named.get(name), toast: wordiest.id });
    expect(toasted[0].indexOf('Achievement Unlocked')).toBe(30);
    for (const word of wordiest.description.split(' ')) expect(toasted.join('\n')).toContain(word);
    const covered = bare.flatMap((line, y) =>
      [...line.matchAll(/\d+/g)].filter((it) => !toasted[y].startsWith(it[0], it.index)),
    );
    expect(covered.flat()).toEqual([]);
  },
);
