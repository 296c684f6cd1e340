import { describe, expect, test } from 'vitest';
import { spokenDetail } from '../../components/details/detail.ts';
import { enemyDetail, relicDetail } from '../../components/details/things.ts';
import {
  BLANK_PROFILE,
  createBot,
  dailyOf,
  legalActions,
  moveText,
  oddsText,
  stepsOf,
  twistText,
  viewOf,
} from '../../engine/index.ts';
import { MemorySession } from '../../src/session/memory-session.ts';
import { contentWith, shipped, withoutStory } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { faultsOf, SIZES, sweep } from './sweep.ts';

const { enter, escape: esc, down, left, right } = KEYS;
const FEW_SIZES = [
  [80, 24],
  [120, 30],
  [200, 55],
];

const LIST_WIDTH = 27;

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
  const setup = { seed: 'plenty', hp: 9999 };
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
    const game = await play(undefined, { session: withoutStory(new MemorySession(shipped, profile)) });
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
    ['help', 'map', ['?', '?']],
    ['achievements', 'map', [enter, 'a']],
    ['the potions', 'battle', [enter, 'p']],
    ['the question before a new run', 'map', ['2', enter]],
  ])('%s is whole at every size', async (_name, screen, keys) => {
    expect(await sweep(await resume(reached[screen], ...keys), SIZES, endsWithKeys)).toEqual([]);
  });

  test('the ending and the history are whole at every size', async () => {
    const game = await resume(reached.lastMove, enter);
    game.session.act((reached.victory ?? reached.defeat).unfiled.at(-1).recording.actions.at(-1));
    await game.wait(10_000);
    expect(game.screen()).toMatch(/Victory|Defeat/);
    await outlastToasts(game);
    const items = [...game.session.profile.unfiled.at(-1).record.score.lines.map(({ label }) => label), 'Score'];
    expect(
      await sweep(game, SIZES, () => [
        ...endsWithKeys(game),
        ...missing(wordsOn(game), ['Score', 'Best turn', 'Seed']),
      ]),
    ).toEqual([]);
    await game.press('s');
    expect(await sweep(game, SIZES, () => missing(wordsOn(game), items))).toEqual([]);
    await game.press(esc, down, enter);
    await game.press(game.screen().match(/(\d) History/)[1]);
    const { score } = (await game.session.history())[0];
    expect(wordsOn(game)).toContain(`Score: ${score.total.toLocaleString('en')}.`);
    expect(await sweep(game, SIZES, endsWithKeys)).toEqual([]);
    await game.press('s');
    expect(game.screen()).toMatch(/Runs +won \d of 1/);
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

describe('before a run', () => {
  const characters = [...shipped.characters.values()];
  const [first, last] = [characters[0], characters.at(-1)];
  const digitOf = (game, label) => game.screen().match(new RegExp(`(\\d) ${label}`))[1];
  const runOf = (game) => game.session.snapshot().run;
  const withLadders = (...ladders) =>
    withoutStory(
      new MemorySession(shipped, { ...BLANK_PROFILE, awaitsFirstRun: false, career: { ladders, dailies: [] } }),
    );
  const atPicker = (session, setup = {}) => play({ screen: 'run', setup }, { session });

  test.each(characters)('the picker shows $name and the top step whole', async ({ id, blurb }) => {
    const game = await atPicker(withLadders({ character: id, opened: 10, chosen: 10 }));
    const wanted = [blurb, 'Notoriety 10', twistText(shipped, stepsOf(shipped).at(-1))];
    const check = () => [...endsWithKeys(game), ...missing(wordsOn(game), wanted)];
    expect(await sweep(game, id === last.id ? SIZES : FEW_SIZES, check)).toEqual([]);
  });

  test('the picker opens on the last choice, stops at the last open step, and keeps a step for each character', async () => {
    const game = await atPicker(withLadders({ character: last.id, opened: 2, chosen: 1 }));
    expect(game.screen()).toMatch(new RegExp(`▸ \\d ${last.name}[^]*Notoriety 1 →`));
    await game.press(right, right, '1');
    expect(game.screen()).toMatch(new RegExp(`▸ 1 ${first.name}[^]*Notoriety 0 ·`));
    await game.press(right, `${characters.length}`, enter);
    expect(runOf(game)).toMatchObject({ character: last.id, rules: { notoriety: 2 } });
    expect(game.screen().split('\n')[0]).toContain('Notoriety 2');
  });

  test('--notoriety offers a step that is not open, and says that it opens none', async () => {
    const game = await atPicker(withLadders(), { notoriety: 4 });
    await game.press(left);
    expect(wordsOn(game)).toContain('Not open yet, so a win opens no step.');
    await game.press(enter);
    expect(game.session.snapshot()).toMatchObject({ ranking: null, run: { rules: { notoriety: 3 } } });
  });

  test('the daily shows its twists first, counts once, and is then marked as practice', async () => {
    const game = await play(undefined, { session: withLadders() });
    const { twists, character } = dailyOf(shipped, game.session.dailySeed());
    const rules = twists.map((id) => twistText(shipped, shipped.twists.get(id)));
    await game.press(digitOf(game, 'Daily run'));
    const wanted = [...rules, shipped.characters.get(character).name, 'the one that counts', 'Not now'];
    expect(await sweep(game, SIZES, () => missing(wordsOn(game), wanted))).toEqual([]);
    expect(runOf(game)).toBeNull();
    await game.press('1');
    expect(game.screen().split('\n')[0]).toMatch(/Daily(?! \(practice)/);
    await game.press(esc);
    await game.press(digitOf(game, 'Title screen'));
    await game.press(digitOf(game, 'Daily run'));
    await game.press(digitOf(game, 'Practise'), '2');
    expect(game.screen()).toContain('Daily (practice)');
  });

  test('the bargain shows every offer whole, and Inspect the rules of the run', async () => {
    const game = await atPicker(withLadders(), { seed: 'daily-2030-01-01', notoriety: 10 });
    const { text, choices } = viewOf(shipped, runOf(game)).chance;
    const wanted = [
      text,
      'Notoriety 10',
      ...choices.flatMap(({ label, odds }) => [label, ...odds.map((it) => it.text)]),
    ];
    expect(await sweep(game, SIZES, () => missing(wordsOn(game), wanted))).toEqual([]);
    await game.press('i', KEYS.up);
    expect(missing(wordsOn(game), [twistText(shipped, stepsOf(shipped)[0])])).toEqual([]);
    expect(await sweep(game, FEW_SIZES, endsWithKeys)).toEqual([]);
  });
});

async function atEvent(event, more = {}) {
  const script = [{ roomType: 'EVENT', event: event.id }, { roomType: 'FINAL' }];
  const content = contentWith({ ...more, dungeons: [{ ...shipped.dungeons.get('undercroft'), script }] });
  // A choice that waits for a deed is hidden without it.
  const deeds = event.choices.flatMap(({ requires }) => requires?.deed ?? []);
  const game = await play({ screen: 'run', setup: { seed: 'whole', deeds } }, { content });
  await game.press(enter);
  return game;
}

test.each([...shipped.events.values()])('the event $id shows its story, choices and odds', async (event) => {
  const game = await atEvent(event);
  const story = event.text
    .replaceAll(/\{(habit|gossip)\}/g, 'nothing much')
    .replaceAll('{reputation}', 'nobody in particular')
    .replaceAll('{favourite}', 'usual');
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
    const paneOf = () => game.pieces().find(({ x, lines }) => x > LIST_WIDTH && lines[0].trim().startsWith(title));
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

  test('tells whose a card is', async () => {
    const own = [...shipped.cards.values()].find(({ character, rarity }) => character && rarity);
    const session = new MemorySession(shipped, {
      ...BLANK_PROFILE,
      compendium: { cards: [own.id], relics: [], enemies: [] },
    });
    const game = await play(undefined, { session });
    await game.press(game.screen().match(/(\d) Compendium/)[1]);
    expect(wordsOn(game)).toContain(`Whose: ${shipped.characters.get(own.character).name}.`);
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
    const game = await play(undefined, { session: withoutStory(new MemorySession(longNames, reached[screen])) });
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
