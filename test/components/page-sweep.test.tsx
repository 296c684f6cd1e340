import { describe, expect, test } from 'vitest';
import { spokenDetail } from '../../components/details/detail.ts';
import { enemyDetail, relicDetail } from '../../components/details/things.ts';
import { BLANK_PROFILE, createBot, legalActions, moveText, oddsText, viewOf } from '../../engine/index.ts';
import { MemorySession } from '../../src/session/memory-session.ts';
import { contentWith, shipped } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { faultsOf, SIZES, sweep } from './sweep.ts';

const { enter, escape: esc, down, right } = KEYS;
const FEW_SIZES = [
  [80, 24],
  [120, 30],
  [200, 55],
];

const squeezed = (text) => text.replace(/\s+/g, ' ');
const wordsOn = (game) =>
  squeezed(
    game
      .pieces()
      .map(({ lines }) => lines.join(' '))
      .join(' '),
  );
const missing = (words, wanted) =>
  wanted.filter((text) => !words.includes(squeezed(text).trim())).map((text) => `no "${text}"`);
const endsWithKeys = (game) =>
  /\? (help|close)/.test(game.screen().split('\n').at(-1)) ? [] : ['the keys are not last'];

/** A toast is the one thing that may lie over a screen. */
async function outlastToasts(game) {
  while (game.screen().includes('Achievement Unlocked')) await game.wait(2000);
}

/** A player who has met everything. */
function veteran(content) {
  const compendium = Object.fromEntries(
    ['cards', 'relics', 'enemies'].map((kind) => [kind, [...content[kind].keys()]]),
  );
  return new MemorySession(content, { ...BLANK_PROFILE, compendium });
}

/** A whole run by a bot with HP to spare, as the profile stood on its last visit to each screen. */
function longRun() {
  const setup = { seed: 'hoard', hp: 9999 };
  const session = new MemorySession(shipped);
  const bot = createBot(shipped, 'greedy', setup.seed);
  const reached = {};
  session.startRun(setup);
  for (let before = ''; ; ) {
    const { run } = session.snapshot();
    const view = viewOf(shipped, run);
    if (view.screen !== before) reached[view.screen] = session.profile;
    before = view.screen;
    if (run.ending) return reached;
    session.act(bot(view, legalActions(shipped, run)));
    if (!session.snapshot().run.ending) reached.lastMove = session.profile;
  }
}

const reached = longRun();

describe('late in a real run', () => {
  const resume = async (profile, ...keys) => {
    const game = await play(undefined, { session: new MemorySession(shipped, profile) });
    await game.press(...keys);
    await outlastToasts(game);
    return game;
  };

  test.each([
    ['the title', 'map', []],
    ['the map', 'map', [enter]],
    ['a shop', 'shop', [enter]],
    ['a reward', 'reward', [enter]],
    ['a rest', 'rest', [enter]],
    ['the cards to upgrade', 'rest', [enter, '2']],
    ['a treasure', 'treasure', [enter, '1']],
    ['the deck', 'battle', [enter, 'd']],
    ['the piles', 'battle', [enter, 'v']],
    ['inspect', 'battle', [enter, 'i']],
    ['the log', 'battle', [enter, 'e', 'e', 'e', 'g']],
    ['the map from a room', 'battle', [enter, 'm']],
    ['the pause menu', 'battle', [enter, esc]],
    ['settings', 'map', [enter, esc, '3']],
    ['help', 'map', ['?']],
    ['achievements', 'map', [enter, 'a']],
    ['the potions', 'battle', [enter, 'p']],
    ['the question before a new run', 'map', ['2']],
  ])('%s is whole at every size', async (_name, screen, keys) => {
    expect(await sweep(await resume(reached[screen], ...keys), SIZES, endsWithKeys)).toEqual([]);
  });

  test('the ending and the history are whole at every size', async () => {
    const game = await resume(reached.lastMove, enter);
    game.session.act((reached.victory ?? reached.defeat).unfiled.at(-1).recording.actions.at(-1));
    await game.wait(10_000);
    expect(game.screen()).toMatch(/Victory|Defeat/);
    await outlastToasts(game);
    expect(await sweep(game, SIZES, endsWithKeys)).toEqual([]);
    await game.press(down, enter);
    await game.press(game.screen().match(/(\d) History/)[1]);
    expect(game.screen()).toContain('won of 1 run');
    expect(await sweep(game, SIZES, endsWithKeys)).toEqual([]);
  });

  test.each(['shop', 'reward', 'map'])(
    'every choice on the %s is whole at 80x24, under a notice too',
    async (screen) => {
      const game = await resume(reached[screen], enter);
      const notice = 'Not saving: the folder that holds your profile cannot be written to. Saving resumes when it can.';
      for (const remarks of [{ notice: null }, { notice }]) {
        game.session.remark(remarks);
        for (let item = 0; item < 11; item++) {
          await game.press(down);
          expect(faultsOf(game)).toEqual([]);
        }
      }
      expect(wordsOn(game)).toContain(notice);
      expect(game.screen()).toContain('? help');
    },
  );
});

async function atEvent(event, more = {}) {
  const script = [{ roomType: 'EVENT', event: event.id }, { roomType: 'FINAL' }];
  const content = contentWith({ ...more, dungeons: [{ ...shipped.dungeons.get('undercroft'), script }] });
  const game = await play({ screen: 'run', setup: { seed: 'whole' } }, { content });
  await game.press(enter);
  return game;
}

test.each([...shipped.events.values()])('the event $id shows its story, choices and odds', async (event) => {
  const game = await atEvent(event);
  const story = event.text.replaceAll('{habit}', 'nothing much');
  const wanted = [story, ...event.choices.flatMap((choice) => [choice.label, ...oddsText(shipped, choice)])];
  expect(await sweep(game, FEW_SIZES.toReversed(), () => missing(wordsOn(game), wanted))).toEqual([]);
  await game.press('i');
  expect(faultsOf(game)).toEqual([]);
  await game.press(esc, '1');
  await outlastToasts(game);
  expect(faultsOf(game)).toEqual([]);
});

describe('the compendium', () => {
  async function atShelf(content, shelf) {
    const game = await play(undefined, { session: veteran(content) });
    await game.press(game.screen().match(/(\d) Compendium/)[1]);
    while (!game.screen().includes(`Compendium: ${shelf}`)) await game.press('v');
    return game;
  }
  const byName = (entries) => [...entries.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));

  /** Every word of the selected entry, reading on for as long as it says that there is more. */
  async function readAll(game, title) {
    const paneOf = () => game.pieces().find(({ lines }) => lines[0].startsWith(title) || lines.includes(title));
    const { x, y } = paneOf();
    const lines = [];
    for (;;) {
      const page = game.pieces().find((piece) => piece.x === x && piece.y === y && piece.lines.some(Boolean)).lines;
      expect(faultsOf(game)).toEqual([]);
      lines.push(...page);
      if (!page.at(-1).endsWith('more (→)')) return lines.join(' ');
      await game.press(right);
    }
  }

  test.each([
    ['enemies', enemyDetail],
    ['relics', relicDetail],
  ])('gives every word about each of the %s', async (shelf, detailOf) => {
    const game = await atShelf(shipped, shelf);
    for (const { id, name } of byName(shipped[shelf])) {
      const shown = new Set((await readAll(game, name)).toLowerCase().match(/\w+/g));
      const wanted = spokenDetail(detailOf(shipped, id)).join(' ').toLowerCase().match(/\w+/g);
      expect(
        wanted.filter((word) => !shown.has(word)),
        id,
      ).toEqual([]);
      await game.press(down);
    }
  });

  test.each(['cards', 'relics', 'enemies', 'terms'])('lays out the %s at every size', async (shelf) => {
    expect(await sweep(await atShelf(shipped, shelf), SIZES, endsWithKeys)).toEqual([]);
  });

  test('lists every move of every enemy, with its numbers', () => {
    for (const { id, moves } of shipped.enemies.values()) {
      const wanted = moves.map(({ name, effects }) => `${name}: ${moveText(shipped, effects)}`);
      expect(missing(spokenDetail(enemyDetail(shipped, id)).join(' '), wanted)).toEqual([]);
    }
  });
});

describe('a pack with the longest names and texts allowed', () => {
  const filled = (start, length) =>
    `${start} ${'of the very long name '.repeat(20)}`.slice(0, length + 1).replace(/ \w*$/, '');
  const renamed = (entries) => [...entries.values()].map((entry) => ({ ...entry, name: filled(entry.name, 40) }));
  const longNames = { ...shipped };
  for (const kind of ['cards', 'relics', 'potions', 'enemies', 'dungeons']) {
    longNames[kind] = new Map(renamed(shipped[kind]).map((entry) => [entry.id, entry]));
  }

  test.each([
    ['the map', 'map', []],
    ['a shop', 'shop', []],
    ['a reward', 'reward', []],
    ['the deck', 'shop', ['d']],
    ['inspect', 'shop', ['i']],
    ['the pause menu', 'map', [esc]],
  ])('%s is whole', async (_name, screen, keys) => {
    const game = await play(undefined, { session: new MemorySession(longNames, reached[screen]) });
    await game.press(enter, ...keys);
    expect(await sweep(game, FEW_SIZES, endsWithKeys)).toEqual([]);
  });

  test('an event drops its art before a word', async () => {
    const outcome = {
      text: 'Done.',
      changes: [{ type: 'GOLD', value: 30 }, { type: 'RELIC' }, { type: 'HP', value: -5 }],
    };
    const choice = { label: filled('Choice', 44), cost: { gold: 999, hp: 5 }, outcomes: Array(3).fill(outcome) };
    const art = Array(9).fill('#'.repeat(24));
    const choices = [choice, choice, choice, { label: 'Leave', outcomes: [{ text: 'Done.' }] }];
    const event = { id: 'long', name: filled('Event', 40), text: filled('Story', 400), art, choices };
    const game = await atEvent(event, { events: [event] });
    await game.press('1');
    expect(game.screen()).not.toContain('###');
    expect(await sweep(game, FEW_SIZES, () => missing(wordsOn(game), [event.text, choice.label]))).toEqual([]);
    expect(game.screen()).toContain('###');
  });
});
