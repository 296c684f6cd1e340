import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { spokenDetail } from '../../components/details/detail.ts';
import { enemyDetail, termDetails } from '../../components/details/things.ts';
import {
  answersOf,
  BLANK_PROFILE,
  legalActions,
  marksToKnown,
  openingRule,
  perkText,
  preparedText,
  viewOf,
} from '../../engine/index.ts';
import { MemorySession } from '../../src/session/memory-session.ts';
import { card } from '../engine/kit.ts';
import { rivalHunter } from '../profile/rival-hunter.ts';
import { contentWith, Game, shipped, withoutStory } from '../support/game.ts';
import { openTerminal } from '../support/terminal.ts';
import { armed, BOOK, momentsOfARun } from './grudge-runs.ts';
import { KEYS, play } from './play.tsx';
import { faultsOf, sweep } from './sweep.ts';

// A run with a seed of its own has no rivals, so the fresh one is fixed instead.
vi.mock('../../src/session/seeds.ts', async (original) => ({ ...(await original()), freshSeed: () => 'spite' }));

const { enter, escape: esc, down } = KEYS;
const SIZES = [
  [200, 55],
  [120, 30],
  [100, 30],
  [80, 24],
];
const moments = momentsOfARun();
const squeezed = (text) => text.replace(/[\s│]+/g, ' ');
const wordsOn = (game) =>
  squeezed(
    game
      .pieces()
      .flatMap(({ lines }) => lines)
      .join(' '),
  );
const digitOf = (game, label) => game.screen().match(new RegExp(`(\\d) ${label}`))[1];
const viewIn = ({ session }) => viewOf(session.content, session.snapshot().run);

async function outlastToasts(game) {
  while (game.screen().includes('Achievement Unlocked')) await game.wait(2000);
}

async function resume(profile, ...keys) {
  const game = await play(undefined, { session: withoutStory(new MemorySession(armed, profile)) });
  await game.press(enter, ...keys);
  return game;
}

async function endTurnsUntilDead(game) {
  while (!game.session.snapshot().run.ending) expect(game.session.act({ type: 'endTurn' })).toBeNull();
  await game.press('x');
  await outlastToasts(game);
}

const withRun = (profile, change) => ({
  ...profile,
  run: { ...profile.run, state: { ...profile.run.state, ...change } },
});
const withFile = (profile, marks, known = []) => withRun(profile, { file: { marks, known } });
const atOneHp = (profile) => {
  const { encounter } = profile.run.state;
  return withRun(profile, { encounter: { ...encounter, player: { ...encounter.player, hp: 1 } } });
};

const rest = withFile(withRun(moments.rest, { relics: [] }), { flurry: 4, hexer: 2 }, ['flurry']);
const shop = withFile(withRun(moments.shop, { gold: 200 }), { flurry: 4, hexer: 2 }, ['flurry']);
const TO_THE_FORGER = [KEYS.up, KEYS.up, enter];
const crakesRelic = shipped.relics.get(BOOK.rivals[2].relic).name;

const SCREENS = [
  ['the entrance', moments.entrance, [], ['Looks for', 'The Warden', 'Odo', 'Grub', 'Crake', 'A rival waits']],
  [
    'the step before a rival',
    moments.rivalNext,
    [],
    ['Crake Who Waited, rank 2.', `Holds your ${crakesRelic}.`, 'Flurry (prepared)', 'Your File'],
  ],
  ['the map from a room', moments.firstMark, ['m'], ['The Warden', 'Crake']],
  ['a parley', moments.parley, [], ['Swipe', crakesRelic, 'Rank 2 Dark Acolyte', 'Flurry (prepared)']],
  ["the Keeper's reading", moments.keeper, [], ['The Keeper', 'and widely known', 'I shall be wanting that']],
  ['the first mark', moments.firstMark, [], ['File: +1 mark on', 'F opens your File.']],
  [
    'becoming Known',
    moments.known,
    [],
    ['You are now Known for', 'Perk, ', 'Prepared reaction: ', 'Lie low to shed it.'],
  ],
  [
    'a rival beaten',
    moments.rivalBeaten,
    [],
    ['Your grudge with Crake Who Waited is settled.', `Yours to take back: ${crakesRelic}.`],
  ],
  ['the File', rest, ['f'], ['Known, 4 marks', perkText(shipped, 'quick-hands'), preparedText(shipped, 'flurry')]],
  ['lying low', rest, ['3'], ['-4 marks on Flurry (now 0).', 'No longer Known for Flurry. You lose Quick Hands.']],
  ['the forger', shop, [...TO_THE_FORGER, '1'], ['-2 marks on Flurry (now 2).', 'You are Known for Hexer.']],
  [
    'Grudges',
    moments.entrance,
    [esc, '4', '7'],
    [
      'Slew you with Swipe, on floor 4, turn 6.',
      'Waits in The Undercroft.',
      'Prepared for Heavy hitter',
      '3 rivals waiting, 1 beaten',
    ],
  ],
];

describe.each(SCREENS)('%s', (_name, profile, keys, wanted) => {
  test('is whole at every size', async () => {
    const game = await resume(profile, ...keys);
    const unsaid = () => wanted.filter((text) => !wordsOn(game).includes(text)).map((text) => `no "${text}"`);
    expect(await sweep(game, SIZES, unsaid)).toEqual([]);
  });

  test('says as much to a screen reader', async () => {
    const terminal = await openTerminal({
      session: new MemorySession(armed, profile),
      screenReader: true,
      columns: 2000,
      rows: 80,
    });
    onTestFinished(terminal.close);
    await terminal.send(enter, ...keys);
    terminal.screen.write('\x1bc');
    await terminal.send('\x0c');
    const text = terminal.screen.text();
    expect(wanted.filter((words) => !text.includes(words))).toEqual([]);
    expect(text).not.toMatch(/[─│╭●○]/);
  });
});

test('every choice of a crowded entrance says what it looks for at 80x24', async () => {
  const seeds = Array.from({ length: 30 }, (_, index) => `door ${index}`);
  const doors = (seed) => new Game({ seed }, armed).view.fightsAhead.filter(({ boss }) => !boss);
  const [seed] = seeds.toSorted((a, b) => doors(b).length - doors(a).length);
  const game = await play({ screen: 'run', setup: { seed } }, { content: armed });
  const lists = doors(seed).map(({ watches }) => watches.map((tell) => shipped.tells.get(tell).name).join(', '));
  expect(lists.length).toBeGreaterThan(3);
  for (const list of lists) {
    expect(wordsOn(game)).toContain(`Looks for ${list}`);
    await game.press(down);
  }
  expect(faultsOf(game)).toEqual([]);
});

test('a death makes a rival, who is on the Grudges page and the next map, speaks, and can be beaten', async () => {
  // A starting relic is never taken, so this one finds the only other that there is to find.
  const [starter] = armed.characters.get('wanderer').relics;
  const relics = [...armed.relics.values()].map((it) => ({
    ...it,
    pooled: it.id === 'bedside-book',
    ...(it.id === starter && { onPickup: [{ type: 'RELIC' }] }),
  }));
  const content = { ...armed, relics: new Map(relics.map((it) => [it.id, it])) };
  const game = await play(undefined, { content });
  await game.press(digitOf(game, 'Grudges'));
  expect(game.screen()).toContain('Nobody has anything against you.');
  await game.press(esc, '1', enter, enter);
  await endTurnsUntilDead(game);
  const [{ name, epithet, relic }] = game.session.snapshot().grudges.rivals;
  const [title, holding] = [`${name} ${epithet}`, `Holds your ${content.relics.get(relic).name}`];
  expect(wordsOn(game)).toContain(`${title} is now your rival`);
  await game.press('s');
  expect(wordsOn(game)).toMatch(new RegExp(`${holding}.*Beat it in a later run`));
  await game.press(esc);

  await game.press(down, enter);
  await game.press(digitOf(game, 'Grudges \\(1\\)'));
  expect(wordsOn(game)).toContain(holding.replace('Holds', 'Wields'));
  await game.press(esc, '1', enter);
  expect(game.screen()).toContain(`& ${name}`);

  const choose = rivalHunter(content);
  const playUntil = async (isThere) => {
    while (!isThere(viewIn(game))) expect(game.session.act(choose(game.session.snapshot().run))).toBeNull();
    await game.press('x');
    await outlastToasts(game);
  };
  await playUntil(({ chance }) => chance?.speaker);
  expect(wordsOn(game)).toContain(title);
  await game.press(enter);
  await playUntil(({ reward }) => reward);
  expect(wordsOn(game)).toContain(`Your grudge with ${title} is settled.`);
  const { cards, relics: offered } = viewIn(game).reward;
  await game.press(`${cards.length + offered.indexOf(relic) + 1}`);
  expect(game.session.snapshot().run.relics).toContain(relic);
});

describe('an ending', () => {
  test('names the rival that rose', async () => {
    const game = await resume(atOneHp(moments.rivalFight));
    await endTurnsUntilDead(game);
    expect(wordsOn(game)).toMatch(/Crake Who Waited has won again.*Rank 3/);
  });

  test("has room for all that a boss's win brings about", async () => {
    const full = {
      ...moments.bossFight.grudges,
      rivals: BOOK.rivals.with(2, { ...BOOK.rivals[2], id: 'four' }),
      bosses: [],
    };
    const { rules } = moments.bossFight.run.state;
    const game = await resume(
      withRun(
        { ...atOneHp(moments.bossFight), grudges: full },
        { rules: { ...rules, grudges: { ...rules.grudges, bosses: [] } } },
      ),
    );
    await endTurnsUntilDead(game);
    await game.press('s');
    const wanted = /robs the body.*Grub the Prompt makes way.*The Warden will remember you.*Settled: Crake/;
    expect(await sweep(game, SIZES, () => (wanted.test(wordsOn(game)) ? [] : [game.screen()]))).toEqual([]);
  });

  test('in victory says what was settled, and who still waits', async () => {
    const game = await resume(moments.lastMove);
    game.session.act(moments.victory.run.recording.actions.at(-1));
    await game.press('x');
    await outlastToasts(game);
    expect(wordsOn(game)).toContain('Settled: Crake Who Waited and The Warden. Still waiting: Odo');
    expect(faultsOf(game)).toEqual([]);
  });

  const plain = contentWith({});
  const modded = { ...plain, packs: { ...plain.packs, changingRules: ['mine'] } };
  test.each([
    ['seeded or daily', { screen: 'run', setup: { seed: 'mine' } }, plain, true],
    ['A modded run', { screen: 'run', setup: { character: 'wanderer' } }, modded, true],
    ['switched off', { screen: 'run', setup: { character: 'wanderer' } }, plain, false],
  ])('says why it made no rival: %s', async (reason, start, content, rivals) => {
    const session = new MemorySession(content, {
      ...BLANK_PROFILE,
      settings: { ...BLANK_PROFILE.settings, rivals, story: false },
    });
    const game = await play(start, { session });
    await game.press(enter);
    await endTurnsUntilDead(game);
    expect(wordsOn(game)).toContain(reason);
    expect(session.snapshot().grudges.rivals).toEqual([]);
  });
});

describe('the File', () => {
  test('opens from a battle and from the pause menu', async () => {
    const game = await resume(moments.rivalFight, 'f');
    expect(game.screen()).toMatch(/^ Your File/);
    await game.press('f', esc, 'f');
    expect(game.screen()).toMatch(/^ Your File/);
  });

  test('loses a habit to lying low', async () => {
    const game = await resume(rest, '3', '1');
    expect(viewIn(game)).toMatchObject({ screen: 'map' });
    expect([viewIn(game).file.marks, viewIn(game).file.known]).toEqual([{ hexer: 2 }, []]);
  });

  test('is forged once a shop', async () => {
    const game = await resume(shop, ...TO_THE_FORGER, '1', '1');
    expect(game.screen()).toContain('You are Known for Hexer. Choose its perk.');
    await game.press('2');
    expect(viewIn(game).file).toMatchObject({
      marks: { flurry: 2, hexer: 4 },
      known: ['hexer'],
      perks: { hexer: 'black-look' },
    });
    await game.press(...TO_THE_FORGER);
    expect(game.screen()).toContain('The forger does one job a visit.');
  });

  test.each([
    [moments.rest, ['3']],
    [moments.shop, TO_THE_FORGER],
  ])('cannot be changed while it is blank', async (profile, keys) => {
    const game = await resume(withFile(profile, {}), ...keys);
    expect(game.screen().split('\n').at(-2)).toContain('Your File has no marks.');
  });

  test('counts the marks that a third habit needs to get ahead', () => {
    const { state } = withFile(moments.rest, { flurry: 6, hexer: 5, burst: 3 }, ['flurry', 'hexer']).run;
    expect(['flurry', 'burst', 'mending'].map((tell) => marksToKnown({ content: shipped, run: state }, tell))).toEqual([
      0, 4, 7,
    ]);
  });

  test('lends an event the name of its leading habit', async () => {
    const { id } = [...shipped.events.values()].find(({ text }) => text.includes('{habit}'));
    const game = await resume(withRun(rest, { encounter: { kind: 'chance', event: id, result: null } }));
    expect(wordsOn(game)).toContain(viewIn(game).chance.text);
    expect(viewIn(game).chance.text).toContain('Flurry');
  });
});

test.each([
  ['firstMark', 'F opens your File.'],
  ['known', 'Lie low to shed it.'],
  ['entrance', 'A rival waits'],
])('the lesson at %s is given once', async (moment, lesson) => {
  const game = await resume(moments[moment], down);
  expect(wordsOn(game)).toContain(lesson);
  await game.press(esc, '4', enter);
  expect(game.screen()).toContain('F File');
  expect(wordsOn(game)).not.toContain(lesson);
});

test('Settings switches rivals off, and Grudges says so', async () => {
  const game = await resume(moments.entrance, esc, '3');
  await game.press(digitOf(game, 'Rivals'), esc, '4', '7');
  expect(game.session.snapshot().settings.rivals).toBe(false);
  expect(game.screen()).toContain('Rivals are switched off in Settings');
});

test('the Grudges page bears a rival made under content that is gone', async () => {
  const rivals = [{ ...BOOK.rivals[0], enemy: 'gone', dungeon: 'gone', habit: 'gone', relic: 'gone' }];
  const game = await play(undefined, {
    session: new MemorySession(shipped, { ...BLANK_PROFILE, grudges: { ...BOOK, rivals, bosses: ['gone'] } }),
  });
  await game.press(digitOf(game, 'Grudges'));
  expect(wordsOn(game)).toContain('Waits in a dungeon that is gone.');
});

test('the compendium explains every layer, each perk and answer, and the damage that each opening takes', () => {
  const pages = new Map(termDetails(shipped).map((detail) => [detail.title, spokenDetail(detail).join(' ')]));
  expect([...pages.keys()]).toEqual(
    expect.arrayContaining(['Opening', 'Wrong-footed', 'The File', 'Known', 'Lie low', 'Rival']),
  );
  for (const { id, name } of shipped.tells.values()) {
    for (const perk of shipped.tells.get(id).perks) expect(pages.get(name)).toContain(perkText(shipped, perk));
    expect(pages.get(name)).toContain(preparedText(shipped, id));
  }
  const reactions = [{ tell: 'flurry', note: 'braces', multiplier: 2, opening: { type: 'damage' } }];
  const content = contentWith({ enemies: [{ ...shipped.enemies.get('dark-acolyte'), hp: 200, reactions }] });
  const damage = Math.round(200 * shipped.tuning.openings.damageShare);
  expect(spokenDetail(enemyDetail(content, 'dark-acolyte')).join(' ')).toContain(`it takes ${damage} damage first`);
});

test.each(['dark-acolyte', 'void-knight', 'warden'])(
  'the page of %s gives the opening that its behaviour really shows',
  (id) => {
    // A card of the test's own, so that rebalancing Strike does not change what the enemy does.
    const content = contentWith({ cards: [card('jab', 'ATTACK', [{ type: 'DAMAGE', value: 6 }], { cost: 1 })] });
    const game = new Game({ fight: [id], deck: Array(5).fill('jab'), hp: 9999 }, content);
    const builtIn = answersOf(shipped, shipped.enemies.get(id))[0];
    const enemy = () => game.state.encounter.enemies.find((it) => it.id === id);
    while (enemy().intent.reason?.note !== builtIn.note) {
      const isJab = (action) => game.battle.hand.some((it) => it.uid === action.card && it.id === 'jab');
      const play = game.battle.turn <= 2 && legalActions(content, game.state).find(isJab);
      game.act(play || { type: 'endTurn' });
      expect(game.view.screen, `the fight must last until ${id} ${builtIn.note}`).toBe('battle');
    }
    expect(builtIn.text).toContain(`Wrong-footed if ${openingRule(enemy().opening, false)}.`);
  },
);

describe('with a second character', () => {
  const relic = shipped.relics.get(BOOK.rivals[0].relic);
  const tinker = {
    ...shipped.characters.get('wanderer'),
    id: 'tinker',
    name: 'The Tinker',
    hp: 55,
    relics: [relic.id],
    deck: ['guard', 'guard'],
  };
  const content = contentWith({ characters: [tinker] });

  test('a new run asks who to play, and the pause page and the history name them', async () => {
    const game = await play(undefined, { content });
    await game.press('1');
    await game.press(digitOf(game, 'The Tinker'));
    const wanted = ['55 HP', `Relic, ${relic.name}`, 'Deck of 2: Guard x2.'];
    expect(await sweep(game, SIZES, () => wanted.filter((text) => !wordsOn(game).includes(text)))).toEqual([]);
    await game.press(enter, esc);
    expect(wordsOn(game)).toContain('The Tinker in The Undercroft');
    await game.press(esc, enter);
    await endTurnsUntilDead(game);
    await game.press(down, enter);
    await game.press(digitOf(game, 'History'));
    expect(game.screen()).toContain('Character: The Tinker');
  });

  test.each([{ seed: 'ember' }, { character: 'tinker' }])('%o asks nothing', async (setup) => {
    expect((await play({ screen: 'run', setup }, { content })).screen()).toContain('The Undercroft · entrance');
  });
});
