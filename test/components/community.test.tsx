import { describe, expect, onTestFinished, test } from 'vitest';
import { tagOf } from '../../src/community/members.ts';
import {
  changeRun,
  communityForTest,
  contentWithRout,
  die,
  driftUntil,
  enterRivalRoom,
  identityOf,
  PATIENTLY,
  ROUT,
} from '../support/community.ts';
import { withoutStory } from '../support/game.ts';
import { replayOf } from '../support/replay.ts';
import { click, openTerminal, paste } from '../support/terminal.ts';
import { KEYS, play } from './play.tsx';
import { props, room } from './props.ts';
import { SIZES, sweep } from './sweep.ts';

const { enter, escape: esc } = KEYS;
const LONGEST_NAME = 'W'.repeat(20);
const SEED = 'most-secret';

/** A visitor at an emulated terminal. */
async function sitDown(server, key?: string, options = {}) {
  const visitor = await server.visit(key);
  const terminal = await openTerminal({
    session: withoutStory(visitor.session),
    community: visitor.community,
    ...options,
  });
  onTestFinished(() => terminal.close());
  const clickOn = (text) => {
    const { column, row } = terminal.screen.find(text);
    return terminal.send(click(column, row));
  };
  return { ...visitor, ...terminal, clickOn };
}

/** One who has opened their game, and is driven without a screen. */
async function performer(server, setup) {
  const player = await server.visit('player');
  player.community.rename(LONGEST_NAME);
  player.community.setOpen(true);
  player.session.startRun(setup);
  player.hide = player.community.show(player.session);
  return player;
}

const inBattle = ({ encounter }) => encounter?.kind === 'battle';

test('local play shows nothing of other players', async () => {
  const game = await play();
  await game.press('o');
  expect(game.screen()).toContain('Quick demo');
  expect(game.screen()).not.toMatch(/other players/i);
});

test('a watcher sees the game live at their own size, reads its pages, cannot act, and never sees the seed', async () => {
  const server = await communityForTest({ content: props });
  const start = { screen: 'practice', setup: { seed: SEED, fight: ['ogre'], hp: 9 } };
  const player = await sitDown(server, 'player', { start });
  await player.send(esc);
  await player.clickOn('Let others watch');
  await player.send(esc);
  expect(player.screen.text()).toContain('0 watching');

  const watcher = await sitDown(server, undefined, {
    columns: 120,
    rows: 40,
    display: { colourLevel: 0, animation: true },
  });
  for (const text of ['Other players', 'Watch a game', player.community.snapshot().name]) await watcher.clickOn(text);
  await player.screen.waitFor('1 watching');
  expect(watcher.screen.lines()[39]).toContain('(live)  Esc back  I inspect');

  await watcher.send('e', 'e', '1', enter, 'u', 'p');
  await player.quiet();
  expect(player.screen.text()).toMatch(/Turn 1[\s\S]* 9\/9 /);
  for (const [key, title] of Object.entries({ d: 'Your deck', v: 'Draw pile, by name', g: 'Log', '?': 'Help' })) {
    await watcher.send(key);
    expect(watcher.screen.lines()[0]).toContain(title);
    await watcher.send(esc);
  }
  await watcher.clickOn('I inspect');
  await player.send('e');
  await watcher.send(esc);
  await watcher.screen.waitFor(/Turn 2[\s\S]* 1\/9 /);
  await player.send('e', 'e');
  await watcher.screen.waitFor('Defeat');
  expect(player.screen.text()).toContain(SEED);
  expect(watcher.screen.text()).not.toMatch(/seed/i);
  expect(watcher.screen.raw).not.toMatch(/most-secret|\[38;[25];/);

  await watcher.send('d');
  player.community.setOpen(false);
  await watcher.screen.waitFor('has closed the game');
});

test('a screen reader hears a watched game, and what changes in it', async () => {
  const server = await communityForTest({ content: props });
  const player = await performer(server, { fight: ['ogre'] });
  const { send, screen } = await sitDown(server, undefined, { screenReader: true });
  await send('o', '1', '1');
  expect(screen.text()).toContain(`Keys: ${LONGEST_NAME} (live), Esc back`);
  player.session.act({ type: 'endTurn' });
  await screen.waitFor('Ogre uses Swipe.');
});

test('a name is typed as text, with Q, Space and other alphabets, and a refusal says why', async () => {
  const server = await communityForTest({ content: props });
  (await server.visit()).community.rename('Taken');
  const { send, screen, community, clickOn } = await sitDown(server, 'ada');
  await send('o', '4', 'taken', enter);
  expect(screen.text()).toContain('Another player has that name');
  await send('\x15', 'a\u202e');
  expect(screen.text()).toContain('cannot hold that character');
  expect(screen.raw).not.toContain('\u202e');
  await send('\x7f', 'Qq jk вор1', '\x7f');
  await clickOn('Enter save');
  expect(community.snapshot().name).toBe('Qq jk вор');
  expect(screen.text()).toContain('They know you as Qq jk вор');
});

test('a name can be pasted, and a paste is never taken for keys', async () => {
  const server = await communityForTest({ content: props });
  const { send, screen, community } = await sitDown(server, 'ada');
  await send(paste('q'), 'o', '4', paste('a\x1b[2Jb'));
  expect(screen.text()).toContain('cannot hold that character');
  await send(paste('x'.repeat(5000)));
  expect(screen.text()).toContain('at most 20 columns');
  await send(paste('\ufeffZoe\u0308\tQ\r\n'));
  expect(screen.text()).toContain('Type a new one');
  await send(enter);
  expect(community.snapshot().name).toBe('Zoë Q');
});

test('a ranked run hides its seed until the ending, which gives its place', async () => {
  const server = await communityForTest();
  const { send, screen, session } = await sitDown(server, 'ada', {
    start: { screen: 'run', setup: { character: 'duellist' } },
  });
  const { seed } = session.snapshot().run;
  await send(esc);
  expect(screen.text()).toContain('The seed is hidden');
  expect(screen.raw).not.toContain(seed);
  await send(esc);
  die(session);
  await screen.waitFor('Number 1 of 1 on the board of all time.');
  expect(screen.text()).toContain(seed);
});

test("a guest is told why today's daily cannot be watched", async () => {
  const server = await communityForTest();
  const game = await play(undefined, await server.visit());
  await performer(server, { seed: game.session.dailySeed() });
  await game.press('o', '1', enter);
  expect(game.screen()).toContain('This is the daily, and seeing it');
  await game.press(enter);
  expect(game.screen()).toContain('1 open game');
});

test('a replay keeps its watcher awake', async () => {
  const server = await communityForTest({ content: props });
  const visitor = await server.visit();
  const replay = replayOf(props, { seed: SEED, fight: ['ogre'] }, [{ type: 'endTurn' }]);
  const game = await play({ screen: 'replay', replay }, visitor);
  await game.wait(500);
  expect([game.screen().includes('Replay 1/1'), visitor.wakings]).toEqual([true, 1]);
});

describe('at every size', () => {
  const endsWithKeys = (game) => (/\? help/.test(game.screen().split('\n').at(-1)) ? [] : ['the keys are not last']);
  async function expectWhole(game, text, sizes = SIZES) {
    await expect.poll(game.screen, PATIENTLY).toContain(text);
    expect(await sweep(game, sizes, endsWithKeys)).toEqual([]);
  }

  test('the menus, the name and the news are whole', async () => {
    const server = await communityForTest({ content: props });
    const visitor = await server.visit('ada');
    visitor.community.rename(LONGEST_NAME);
    const news = Array(5).fill(
      `${LONGEST_NAME} has avenged you on Brother Pell the Second Opinion. Your own grudge is still yours to settle.`,
    );
    const state = { ...visitor.community.snapshot(), news };
    const game = await play(undefined, { ...visitor, community: { ...visitor.community, snapshot: () => state } });
    await expectWhole(game, 'While you were away');
    await game.press(enter);
    await expectWhole(game, 'Other players');
    await game.press('o');
    await expectWhole(game, 'They know you as');
    await game.press('1');
    await expectWhole(game, 'Nobody has opened');
    await game.press(esc, '4', ...'W'.repeat(19), '{', enter);
    await expectWhole(game, 'A name may hold');
  });

  test.each([
    ['COMBAT', 'Imp'],
    ['SHOP', 'offered'],
  ])('the list of games, a watched %s and what it has to inspect are whole', async (mode, subject) => {
    const server = await communityForTest({ content: props });
    const player = await performer(server, room(mode).setup);
    driftUntil(player.session, ({ encounter }) => encounter);
    const game = await play(undefined, await server.visit());
    await game.press('o', '1');
    await expectWhole(game, 'The Pantry, floor 1');
    await game.press(enter);
    expect([game.screen().includes('(live)'), game.cursors()]).toEqual([true, []]);
    // A room may mark what its pane describes. That is no selection of the watcher's, so no cursor rests there.
    const unmarked = { ...game, screen: () => game.screen().replace(/[▸╔]/g, ' ') };
    expect(await sweep(unmarked, SIZES, endsWithKeys)).toEqual([]);
    await game.press('i');
    await expectWhole(game, subject);
  });

  test('the header is whole with a crowd and two Known tells', async () => {
    const server = await communityForTest();
    const { session, community } = await server.visit();
    session.startRun({ hp: 100 });
    driftUntil(session, inBattle);
    const longest = [...session.content.tells.values()].sort((a, b) => b.name.length - a.name.length).slice(0, 2);
    changeRun(session, { gold: 1000, file: { marks: {}, known: longest.map(({ id }) => id) } });
    session.changeSettings({});
    const crowded = { ...community.snapshot(), watchers: 199 };
    const game = await play(undefined, { session, community: { ...community, snapshot: () => crowded } });
    await game.press(enter);
    expect(game.screen()).toMatch(/Turn 1.*199 watching/);
    await expectWhole(game, '199 watching');
  });

  test("another player's rival is met and beaten in its victim's name", async () => {
    const server = await communityForTest({ content: contentWithRout() });
    await performer(server, {});
    const visitor = await server.visit();
    const death = { manner: 'plain', blow: 'Nip', floor: 2, turn: 4 };
    const rival = {
      id: 'lent',
      enemy: 'stray-hand',
      name: 'Odo',
      epithet: 'the Prompt',
      dungeon: 'undercroft',
      rank: 1,
      death,
    };
    const rivals = [{ ...rival, habit: 'flurry', relic: null, victim: tagOf(identityOf('player')) }];
    withoutStory(visitor.session).startRun({ seed: SEED, grudges: { rivals, bosses: [] } });
    enterRivalRoom(visitor.session, 'lent', { deck: [ROUT] });
    const game = await play(undefined, visitor);
    await game.press(enter);
    await expectWhole(game, `It slew ${LONGEST_NAME}`, SIZES.slice(0, 4));
    await game.press('i');
    expect(game.screen()).toContain(`Slew ${LONGEST_NAME} with Nip`);
    await game.press(esc, enter, '1');
    while (game.screen().includes('Achievement Unlocked')) await game.wait(2000);
    await expectWhole(game, `You have avenged ${LONGEST_NAME}`, SIZES.slice(0, 4));
  });

  test.each([{}, { seed: 'daily-2030-05-06' }])('the ending of %j is whole with its place', async (setup) => {
    const server = await communityForTest();
    const visitor = await server.visit('ada');
    withoutStory(visitor.session);
    const game = await play(
      { screen: 'run', setup: { ...setup, ...(!setup.seed && { character: 'mason' }) } },
      visitor,
    );
    die(visitor.session);
    await game.wait(0);
    while (game.screen().includes('Achievement Unlocked')) await game.wait(2000);
    expect(game.screen()).toMatch(/Tells/);
    await expectWhole(game, 'Number 1 of 1', SIZES.slice(0, 4));
  });

  test('the boards are whole, and a daily is hidden until its watcher gives up their attempt', async () => {
    const server = await communityForTest();
    const seed = 'daily-2030-05-06';
    const game = await play(undefined, await server.visit('bo'));
    const player = await performer(server, { seed });
    die(player.session);
    await player.leave();
    await game.press('o', '3');
    await expectWhole(game, 'How it went is hidden');
    await game.press(enter);
    await expectWhole(game, 'See the daily first?');
    await game.press('2');
    await expect.poll(game.screen, PATIENTLY).toContain('Replay ');
    await game.press(esc);
    await expectWhole(game, 'Slain by');
    await game.press('v');
    await expectWhole(game, 'Best of all time');
  });
});
