import { describe, expect, test } from 'vitest';
import { found } from '../../components/details/search.ts';
import { tileSizeFor } from '../../components/details/tiles.ts';
import { shelvesOf } from '../../components/profile/achievement-shelves.ts';
import { narrowestFace } from '../../components/widgets/card-face.ts';
import { BLANK_PROFILE, cardText } from '../../engine/index.ts';
import { MemorySession } from '../../src/session/memory-session.ts';
import { shipped } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { faultsOf } from './sweep.ts';

const { enter, escape: esc, down } = KEYS;
const pasted = (text) => `\x1b[200~${text}\x1b[201~`;
/** The top of the left-hand column: the search, and then the list. */
const listOf = (game) =>
  game
    .screen()
    .split('\n')
    .slice(2, 10)
    .map((line) => line.slice(0, 28).trim().split(/ {2,}/)[0])
    .filter(Boolean);

const DECK = [...Array(4).fill('strike'), ...Array(4).fill('guard'), 'crack', 'deploy-droid'];

async function atDeck() {
  const game = await play(
    { screen: 'practice', setup: { seed: 'search', fight: ['rattlejack'], deck: DECK } },
    { content: shipped },
  );
  await game.press('d');
  return game;
}

describe('a search', () => {
  test('takes every letter as text, so that none quits, moves, filters or closes the page', async () => {
    const game = await atDeck();
    await game.press('/', ...'qhje dtЙф1');
    expect(listOf(game)).toEqual(['▸ qhje dtЙф1█', 'Nothing matches.']);
    expect(game.session.snapshot().quitting).toBeFalsy();
    expect(faultsOf(game)).toEqual([]);
    await game.press(esc);
    expect(listOf(game)).toContain('Strike x4');
    await game.press(esc);
    expect(game.screen()).not.toContain('Your deck');
  });

  test('looks in the rules, moves with the arrows, and stays after Enter', async () => {
    const game = await atDeck();
    await game.press('/', ...'DEALX', '\x7f', down, enter);
    expect(listOf(game)).toEqual(['/ DEAL', 'Crack', '▸ Strike x4']);
    await game.press('k');
    expect(listOf(game)).toContain('▸ Crack');
  });

  test('begins with a paste, without its line ending, and holds a long one within its field', async () => {
    const game = await atDeck();
    await game.press(pasted('\ufeffguard\r\n'));
    expect(listOf(game)).toEqual(['▸ guard█', '▸ Guard x4']);
    await game.press(pasted('雷'.repeat(200)));
    expect(faultsOf(game)).toEqual([]);
  });

  test('opens, and filters, from the same keys under ЙЦУКЕН', async () => {
    const game = await atDeck();
    await game.press('е', 'с', '.');
    expect(listOf(game)).toEqual(['▸ █', '▸ Strike x4']);
  });

  test('ignores case, accents and apostrophes, and puts names first', () => {
    const items = [{ label: 'Lunge', words: () => 'Gain an épée.' }, { label: "Fool's Épée" }, { label: 'Щит' }];
    const labels = (text) => found(items, { text, chosen: {} }).map(({ label }) => label);
    expect(labels('EPEE')).toEqual(["Fool's Épée", 'Lunge']);
    expect(labels('epee fool’s')).toEqual(["Fool's Épée"]);
    expect(labels('щИТ')).toEqual(['Щит']);
    expect(labels('(.*')).toEqual([]);
  });
});

test('the compendium finds only what has been met, and a filter steps through its values and back to all', async () => {
  const compendium = { cards: ['strike', 'guard'], relics: [], enemies: [] };
  const game = await play(undefined, { session: new MemorySession(shipped, { ...BLANK_PROFILE, compendium }) });
  await game.press(game.screen().match(/(\d) Compendium/)[1]);
  for (const names of [['▸ Strike'], ['▸ Guard'], ['▸ Guard', 'Strike']]) {
    await game.press('t');
    expect(listOf(game).slice(1)).toEqual(names);
  }
  await game.press(pasted('crack'));
  expect(listOf(game)).toContain('Nothing matches.');
});

test('the smallest tile holds the whole text of every card', () => {
  const { width, height } = tileSizeFor({ columns: 80, rows: 24 }, 'cards');
  const cut = [...shipped.cards.values(), ...shipped.upgradedCards.values()].filter(
    (card) => narrowestFace(card, cardText(shipped, card), height) > width,
  );
  expect(cut.map(({ name }) => name)).toEqual([]);
});

test('Achievements opens on the nearest and the unlocked, and then offers one from each category in turn', () => {
  const standing = (name, category, progress) => ({ name, category, progress, unlocked: progress === 1 });
  const all = [
    standing('first boss', 'Bosses', 0),
    standing('second boss', 'Bosses', 0),
    standing('far', 'Sets', 0.1),
    standing('won', 'Combat', 1),
    standing('near', 'Sets', 0.9),
    standing('career', 'Career', 0),
  ];
  const [soFar, ...categories] = shelvesOf(all, 5);
  expect(soFar.groups.map(({ title, entries }) => [title, ...entries.map(({ name }) => name)])).toEqual([
    ['Nearest', 'near', 'far'],
    ['Unlocked', 'won'],
    ['To try', 'first boss', 'career'],
  ]);
  expect(categories.flatMap(({ groups }) => groups[0].entries)).toHaveLength(all.length);
});
