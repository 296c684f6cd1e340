import { describe, expect, onTestFinished, test } from 'vitest';
import { App } from '../../components/app.tsx';
import { throughDoor } from '../../components/screens/match/doorway.tsx';
import { TICK_MS } from '../../src/matches/hall.ts';
import { COUNTDOWN_MS, PODIUM_MS } from '../../src/matches/match.ts';
import { LINGER_MS } from '../../src/matches/round.ts';
import { openHeadless } from '../../src/terminal/headless.ts';
import { communityForTest, die, PATIENTLY } from '../support/community.ts';
import { shipped } from '../support/game.ts';
import { advance, hallForTest, hasCleared, isIn, runOf } from '../support/matches.ts';
import { KEYS } from '../support/terminal-emulator.ts';

const { enter, escape: esc, down, right } = KEYS;

async function meetup(options = {}) {
  const [hall, server] = [await hallForTest(options), await communityForTest()];

  /** `seat` is the one that the screens were given, for playing a run without its keys. */
  async function arrive(name, door, { columns = 80, rows = 24, screenReader = false } = {}) {
    const { session, community } = await server.visit();
    const desk = hall.visit(name);
    const player = { session };
    const noting =
      (enter) =>
      (...code) => {
        player.seat = enter(...code);
        return player.seat;
      };
    community.matches = { ...desk, open: noting(desk.open), join: noting(desk.join) };
    const display = { colourLevel: 3, ascii: 'no', animation: false, screenReader };
    const start = { screen: 'title', over: throughDoor(door, community) };
    const game = await openHeadless(App, { session, start, display, community }, { columns, rows });
    onTestFinished(game.close);
    const text = () => (screenReader ? game.spoken() : game.surface().lines()).join('\n');
    const sees = (wanted) => expect.poll(text, PATIENTLY).toMatch(wanted);
    return Object.assign(player, game, { text, sees });
  }
  return { ...hall, arrive };
}

test('Enter alone takes a host from the door through a round to the next, and their own run is left alone', async () => {
  const { arrive, visit, pass } = await meetup();
  const host = await arrive('Ann', { to: 'match' });
  host.session.startRun({ seed: 'my-own' });
  const ownRun = host.session.snapshot().run;
  const { code } = host.seat.snapshot();
  const other = visit('Bo').join(code);
  await host.sees('Bo');
  expect(host.text()).toContain(`ssh -p 2222 ${code}@192.0.2.7`);
  expect(host.text()).toContain('Joining agrees to your name and your game being shown to the room.');

  await host.press(enter);
  await host.sees('The first one through it wins.');
  pass(COUNTDOWN_MS + TICK_MS);
  await host.sees(/1st.*in the lead.*12m/);
  advance(other, hasCleared(1));
  advance(other, hasCleared(3));
  pass();
  await host.sees(/2nd.*behind Bo/);
  const { seed } = runOf(host.seat);
  await host.press(esc);
  expect(host.text()).toContain('Match menu');
  expect(host.text()).not.toContain(seed);
  await host.press(esc);

  die(host.seat.game());
  pass();
  await host.sees(/You fell on floor \d/);
  expect(host.text()).not.toContain(seed);
  await host.press(enter);
  await host.sees('Bo (live)');
  die(other.game());
  await host.sees(/Slain/i);
  expect(host.text()).not.toContain(seed);
  pass(LINGER_MS + TICK_MS);
  await host.sees('Points after 1 round');
  await host.press(enter);
  expect(host.text()).toContain('Points after 1 round');
  pass(PODIUM_MS);
  await host.sees('another round');
  await host.press(enter);
  await host.sees('Round 2');
  expect(host.session.snapshot().run).toBe(ownRun);
});

test("one who is out sees a racer's menu and open page", async () => {
  const { arrive, start } = await meetup();
  const racer = await arrive('Ann', { to: 'match' });
  const watcher = await arrive('Bo', { to: 'lobby', code: racer.seat.snapshot().code });
  start(racer.seat);
  advance(racer.seat, isIn('rest'));
  die(watcher.seat.game());
  await watcher.sees('Enter watch');
  await watcher.press(enter);
  await watcher.sees('Inform on someone');
  await racer.press('2');
  await watcher.sees('Choose a card to upgrade');
});

test('the host sets the match up in the lobby, and removes a player from the menu', async () => {
  const { arrive } = await meetup();
  const host = await arrive('Ann', { to: 'match' });
  const other = await arrive('Bo', { to: 'lobby', code: host.seat.snapshot().code });
  await host.press(right, down, right, down, right, down, right, down, right, down, right);
  expect(host.seat.snapshot().rules).toEqual({
    length: 'dungeon',
    minutes: 30,
    bots: 1,
    character: 'wanderer',
    notoriety: 1,
    informing: false,
  });
  await other.sees('One dungeon · 30 minutes · Notoriety 1 · no informing');
  await host.press(esc, '2', '2');
  await other.sees('The host has removed you from the match.');
  await other.press(enter);
  expect(other.text()).toContain('Quick demo');
});

test('a latecomer types the code in the menus, sees the board, and joins the race', async () => {
  const { arrive, gather, start } = await meetup();
  const { seats, code } = gather('Ann');
  start(seats[0]);
  const late = await arrive('Bo', null);
  await late.press('o', '5');
  await late.sees('Join a match');
  await late.press(enter, 'a');
  expect(late.text()).toContain('A code is four consonants.');
  await late.press(...code.toLowerCase());
  expect(late.text()).toContain('The race is on.');
  await late.press(enter);
  await late.sees(/2nd.*behind Ann/);
});

test('a host whose match a restart ended is told so, and Enter opens another', async () => {
  const before = await hallForTest();
  const { code } = before.gather('Ann');
  await before.hall.close();
  const host = await (await meetup({ directory: before.directory })).arrive('Ann', { to: 'match' });
  expect(host.text()).toContain(`Match ${code} ended when the server restarted.`);
  await host.press(enter);
  expect(host.text()).toContain('Enter start');
});

test('a screen reader is told the line to join, the place and the result', async () => {
  const { arrive, start } = await meetup();
  const host = await arrive('Ann', { to: 'match' }, { screenReader: true });
  expect(host.text()).toMatch(/To join: ssh -p 2222 [A-Z]{4}@192\.0\.2\.7/);
  start(host.seat);
  await host.sees('You are 1st. 12 min left.');
  host.seat.endRound();
  await host.sees(/Ann wins\.[\s\S]*Ann has 1 point\./);
});

describe.each([
  [80, 24],
  [120, 36],
  [240, 70],
])('a projector of %ix%i', (columns, rows) => {
  test.each([3, 60])(
    'shows the line, the leader, the feed and the podium of %i players with long names',
    async (count) => {
      const { arrive, gather, start, pass } = await meetup();
      const names = Array.from({ length: count }, (_, index) => `Łongest namé ever ${40 + index}`);
      const { seats, code } = gather(...names);
      const projector = await arrive('screen', { to: 'projector', code }, { columns, rows });
      const line = `ssh -p 2222 ${code}@192.0.2.7`;
      expect(projector.text()).toContain(line);
      expect(projector.text()).toContain('█');
      expect(projector.text()).toContain(`${39 + count}`);

      start(seats[0]);
      advance(seats[2], hasCleared(1));
      advance(seats[2], isIn('battle'));
      pass(3000);
      await projector.sees('No spoilers');
      const board = projector.text();
      for (const words of [line, names[2], names[0], 'takes']) expect(board).toContain(words);
      for (const { id } of runOf(seats[2]).encounter.enemies) expect(board).not.toContain(shipped.enemies.get(id).name);

      seats[0].endRound();
      await projector.sees('Points after 1 round');
      expect(projector.text()).toMatch(new RegExp(`1 ${names[2]} +${count}`));
      for (const { title, reason } of seats[0].snapshot().awards) {
        expect(projector.text()).toContain(title);
        expect(projector.text()).toContain(reason);
      }
    },
  );
});
