import { expect, it } from 'vitest';
import { cardText, consequenceText, everWatchedBy, moveText, relicText, statusText } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';

const all = (kind) => [...shipped[kind].values()];
const NUMBERS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen'.split(' ');

it('no rate is worded in steps too large to think in, as a rounded third would be', () => {
  const texts = [
    ...[...all('cards'), ...all('upgradedCards')].map((card) => cardText(shipped, card)),
    ...all('relics').map((relic) => relicText(shipped, relic)),
    ...all('statuses').map((status) => statusText(shipped, status, 'player')),
    ...all('enemies').flatMap(({ moves }) => moves.map(({ effects }) => moveText(shipped, effects))),
  ];
  expect(texts.filter((text) => [...text.matchAll(/per (\d+)/g)].some(([, step]) => step > 25))).toEqual([]);
  expect(cardText(shipped, shipped.cards.get('epitaph'))).toContain('+1 per 3 marks');
});

it('an achievement that asks for each of something asks for all that there are', () => {
  // The demo's fights are in no dungeon.
  const met = all('encounters').flatMap(({ dungeon, enemies }) => (dungeon ? enemies : []));
  const ofTier = (tier) => all('enemies').filter((enemy) => enemy.tier === tier && met.includes(enemy.id)).length;
  const counts = {
    tells: shipped.tells.size,
    characters: shipped.characters.size,
    bosses: ofTier('boss'),
    elites: ofTier('elite'),
  };
  const sets = all('achievements').flatMap(({ description, tells, enemyTypes, target }) => {
    const [, number, noun] = description.match(/each of the (\w+) (\w+)/) ?? [];
    return noun ? [{ noun, said: NUMBERS.indexOf(number), asked: (tells ?? enemyTypes)?.length ?? target }] : [];
  });
  expect(new Set(sets.map(({ noun }) => noun))).toEqual(new Set(Object.keys(counts)));
  expect(sets).toEqual(sets.map(({ noun }) => ({ noun, said: counts[noun], asked: counts[noun] })));
});

it("no enemy's opening is given as a range", () => {
  const texts = all('enemies').flatMap((enemy) =>
    everWatchedBy(enemy).map(({ tell, note }) => consequenceText(shipped, enemy, tell, note)),
  );
  expect(texts.filter((text) => /takes \d+ damage/.test(text)).length).toBeGreaterThan(10);
  expect(texts.filter((text) => /takes \d+-\d+ damage/.test(text))).toEqual([]);
});
