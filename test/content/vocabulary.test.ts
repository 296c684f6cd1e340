import { expect, test } from 'vitest';
import { spokenDetail } from '../../components/details/detail.ts';
import { cardDetail, enemyDetail, potionDetail, relicDetail, termDetails } from '../../components/details/things.ts';
import { oddsText, twistText } from '../../engine/index.ts';
import { shipped as content } from '../support/game.ts';

/** Each once meant what "tell", "notice", "looks for", "react" or "Ready" means now. */
const RETIRED =
  /\b(habits?|show(s|n|ed|ing)?|see(s|n|ing)?|saw|catch(es)?|caught|watch(es|ed|ing)?|answer(s|ed|ing)?|responses?|openers?)\b/i;

const all = (kind) => [...content[kind].values()];
const said = (details) => details.flatMap(spokenDetail);

// Names, lore and what events narrate are flavour, and may use any word in its everyday sense.
const names = ['cards', 'relics', 'potions', 'statuses', 'enemies']
  .flatMap(all)
  .flatMap(({ name, moves = [] }) => [name, ...moves.map((move) => move.name)])
  .filter((name) => RETIRED.test(name));
const withoutNames = (text) => names.reduce((rest, name) => rest.replaceAll(name, ''), text);

test.each(
  Object.entries({
    cards: () => said([...all('cards'), ...all('upgradedCards')].map((card) => cardDetail(content, card))),
    relics: () => said(all('relics').map(({ id }) => relicDetail(content, id))),
    potions: () => said(all('potions').map(({ id }) => potionDetail(content, id))),
    enemies: () => said(all('enemies').map(({ id }) => ({ ...enemyDetail(content, id), text: '' }))),
    'keywords, statuses and tells': () => said(termDetails(content)),
    meters: () => all('tells').flatMap(({ toGo, toEnd = '' }) => [toGo, toEnd]),
    twists: () => all('twists').map((twist) => twistText(content, twist)),
    achievements: () => all('achievements').map(({ description }) => description),
    choices: () =>
      [...all('events').flatMap(({ choices }) => choices), ...all('offers')].flatMap((it) => oddsText(content, it)),
  }),
)('the rules of %s use no retired word', (_, texts) => {
  expect(texts().length).toBeGreaterThan(10);
  expect(texts().filter((text) => RETIRED.test(withoutNames(text)))).toEqual([]);
});
