import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { PODIUM_MS } from '../../../src/matches/match.ts';
import { LINGER_MS } from '../../../src/matches/round.ts';
import { changeRun, die, PATIENTLY } from '../../support/community.ts';
import { shipped } from '../../support/game.ts';
import { advance, hallForTest, hasCleared, isIn, runOf } from '../../support/matches.ts';

const order = (seat) => seat.snapshot().standings.map(({ name }) => name);
const points = (seat) => Object.fromEntries(seat.snapshot().entrants.map(({ name, points }) => [name, points]));

test("everyone starts on one seed under the host's rules, and the next round has another", async () => {
  const { gather, start, pass } = await hallForTest();
  const [host, other] = gather('Ann', 'Bo').seats;
  host.changeRules({ length: 'dungeon', notoriety: 2 });
  other.choose({ character: 'mason' });
  start(host);
  const { seed } = runOf(host);
  expect(runOf(host)).toMatchObject({ mode: 'dungeon', character: 'wanderer', rules: { notoriety: 2 } });
  expect(runOf(other)).toMatchObject({ seed, character: 'mason' });
  expect(host.snapshot().rules.minutes).toBe(25);

  host.endRound();
  host.backToLobby();
  host.changeRules({ character: 'tinker' });
  start(host);
  pass();
  expect([runOf(host).character, runOf(other).character]).toEqual(['tinker', 'tinker']);
  expect(runOf(host).seed).not.toBe(seed);
});

test('the furthest leads, then the first to get there, and points add up over the rounds', async () => {
  const { gather, start, pass } = await hallForTest();
  const [ann, bo, cy] = gather('Ann', 'Bo', 'Cy').seats;
  start(ann);
  advance(cy, hasCleared(1));
  advance(bo, hasCleared(1));
  pass();
  expect(order(ann)).toEqual(['Cy', 'Bo', 'Ann']);
  advance(bo, hasCleared(2));
  pass();
  expect(order(ann)).toEqual(['Bo', 'Cy', 'Ann']);
  expect(ann.snapshot().feed.at(-1).text).toBe('Bo takes the lead');

  vi.setSystemTime(Date.now() + 12 * 60_000);
  pass();
  expect(ann.snapshot().phase).toBe('podium');
  expect(points(ann)).toEqual({ Ann: 1, Bo: 3, Cy: 2 });
  pass(PODIUM_MS);
  start(ann);
  advance(ann, hasCleared(1));
  advance(cy, hasCleared(1));
  ann.endRound();
  expect(points(ann)).toEqual({ Ann: 4, Bo: 4, Cy: 4 });
  expect(ann.startRound()).toBe('Not yet.');
});

test('a round ends when the last racer has, and waits a minute for a key that dropped but not for a guest', async () => {
  const { gather, visit, start, pass } = await hallForTest();
  const { seats, desks, code } = gather('Ann', 'Bo');
  const guestsDesk = visit('Cy', { hasKey: false });
  const guest = guestsDesk.join(code);
  start(seats[0]);
  advance(guest, hasCleared(1));
  advance(seats[0], hasCleared(1));
  advance(guest, ({ ending }) => ending);
  guestsDesk.drop();
  desks[1].drop();
  die(seats[0].game());
  pass(LINGER_MS + 50_000);
  expect(seats[0].snapshot().phase).toBe('racing');
  pass(10_000);
  const { phase, standings, awards } = seats[0].snapshot();
  expect(phase).toBe('podium');
  expect(standings.map(({ name, status }) => `${name} ${status}`)).toEqual(['Cy won', 'Ann fell', 'Bo running']);
  expect(points(seats[0]).Cy).toBe(3);
  expect(awards.length).toBeGreaterThan(0);
});

test('a latecomer may join the race once, and only one whose run has ended may open a game', async () => {
  const { gather, visit, start } = await hallForTest();
  const { seats, code } = gather('Ann', 'Bo');
  start(seats[0]);
  const late = visit('Cy').join(code);
  const sightOf = (watcher) => {
    const see = vi.fn();
    watcher.watch(seats[0].id, see)();
    return see.mock.lastCall[0];
  };
  expect(late.game()).toBeNull();
  expect([sightOf(late).game, sightOf(seats[1]).game]).toEqual([null, null]);

  late.joinRace();
  expect(runOf(late).seed).toBe(runOf(seats[0]).seed);
  die(late.game());
  expect(sightOf(late).game.session.snapshot().run).toBe(runOf(seats[0]));
  late.leave();
  const again = visit('Cy').join(code);
  again.joinRace();
  expect(runOf(again).ending).not.toBeNull();
});

test("a watcher who opens a game that has ended gets its dossier's notes", async () => {
  const { gather, start } = await hallForTest();
  const [ann, bo] = gather('Ann', 'Bo').seats;
  start(ann);
  advance(ann, hasCleared(1));
  for (const seat of [ann, bo]) die(seat.game());
  const see = vi.fn();
  bo.watch(ann.id, see)();
  const { notes } = see.mock.lastCall[0].game.session.snapshot();
  expect(notes).toBeDefined();
  expect(notes).toBe(ann.game().snapshot().notes);
});

describe('what the room is shown', () => {
  const enemiesOf = (seat) => runOf(seat).encounter.enemies.map(({ id }) => id);

  test('holds no seed, and veils a fight until every racer has met that floor', async () => {
    const { gather, start, pass } = await hallForTest();
    const [ann, bo] = gather('Ann', 'Bo').seats;
    start(ann);
    advance(ann, isIn('battle'));
    pass(3000);
    expect(bo.snapshot().spotlight).toMatchObject({ racer: { name: 'Ann' }, foes: [{ id: null, maxHp: 100 }] });
    const shown = JSON.stringify(bo.snapshot());
    for (const secret of [runOf(ann).seed, ...enemiesOf(ann)]) expect(shown).not.toContain(`"${secret}"`);

    advance(bo, isIn('battle'));
    pass();
    expect(bo.snapshot().spotlight.foes.map(({ id }) => id)).toEqual(enemiesOf(ann));
  });

  test.each([
    ['stays veiled for a key that has dropped', true],
    ['is not veiled for a guest who has gone', false],
  ])('%s', async (_, hasKey) => {
    const { gather, start, pass, visit } = await hallForTest();
    const { code, seats } = gather('Ann');
    const desk = visit('Bo', { hasKey });
    desk.join(code);
    start(seats[0]);
    advance(seats[0], isIn('battle'));
    desk.drop();
    pass(3000);
    expect(seats[0].snapshot().spotlight.foes.map(({ id }) => id)).toEqual(hasKey ? [null] : enemiesOf(seats[0]));
  });

  test('moves on from a racer who has stopped playing', async () => {
    const { gather, start, pass } = await hallForTest();
    const [ann, bo] = gather('Ann', 'Bo').seats;
    start(ann);
    advance(ann, isIn('battle'));
    pass(20_000);
    expect(bo.snapshot().spotlight.racer.name).toBe('Ann');
    advance(bo, hasCleared(1));
    pass(9000);
    expect(bo.snapshot().spotlight.racer.name).toBe('Bo');
  });

  test('names the boss, as every map does, and never what killed someone', async () => {
    const { gather, start, pass } = await hallForTest();
    const [ann, bo] = gather('Ann', 'Bo').seats;
    start(ann);
    advance(ann, ({ encounter }) => encounter?.tier === 'boss');
    pass(3000);
    expect(bo.snapshot().spotlight.foes.map(({ id }) => shipped.enemies.get(id).tier)).toContain('boss');
    die(ann.game());
    pass();
    const [boss, death] = bo.snapshot().feed.slice(-2);
    expect([boss.text, death.text]).toEqual(['Ann is at the boss', expect.stringMatching(/^Ann fell on floor \d+$/)]);
  });
});

describe('informing', () => {
  async function atRest(rules = {}) {
    const hall = await hallForTest();
    const seats = hall.gather('Ann', 'Bo', 'Cy', 'Di').seats;
    seats[0].changeRules({ length: 'run', ...rules });
    hall.start(seats[0]);
    advance(seats[0], ({ dungeonIndex }) => dungeonIndex === 1);
    changeRun(seats[0].game(), { file: { known: [], marks: { flurry: 1 } } });
    advance(seats[0], isIn('battle'));
    for (const seat of seats.slice(1, 3)) advance(seat, isIn('rest'));
    return { ...hall, seats };
  }

  test('is on someone ahead, enters both runs as actions, and takes one informer to a fight', async () => {
    const { seats, pass } = await atRest();
    const [ann, bo, cy, di] = seats;
    const lastAction = (seat) => seat.game().profile.run.recording.actions.at(-1);
    expect(bo.game().informing.suspects()).toEqual([{ id: ann.id, name: 'Ann', place: 1 }]);
    expect(bo.game().informing.inform(di.id)).not.toBeNull();
    expect(di.game().informing.inform(ann.id)).not.toBeNull();
    expect(lastAction(ann).type).not.toBe('informedOn');

    expect(bo.game().informing.inform(ann.id)).toBeNull();
    expect(lastAction(bo)).toEqual({ type: 'inform', on: 'Ann' });
    expect(lastAction(ann)).toEqual({ type: 'informedOn', by: 'Bo' });
    expect(cy.game().informing.inform(ann.id).message).toMatch(/too late/);
    expect(runOf(cy).encounter.kind).toBe('rest');
    pass();
    expect(di.snapshot().feed.at(-1)).toEqual({ kind: 'informed', text: 'Bo informed on Ann' });
  });

  test('can be switched off', async () => {
    const { gather, start } = await hallForTest();
    const [host] = gather('Ann').seats;
    host.changeRules({ informing: false });
    start(host);
    expect(host.game().informing).toBeUndefined();
  });
});

test('bots are marked, and those of all matches think one at a time', async () => {
  const thinking = { now: 0, most: 0, moves: 0 };
  async function planner(_view, actions) {
    thinking.most = Math.max(thinking.most, ++thinking.now);
    await sleep(1);
    thinking.now--;
    thinking.moves++;
    return actions[0];
  }
  const { gather, start, pass } = await hallForTest({ planner });
  const hosts = [gather('Ann').seats[0], gather('Bo').seats[0]];
  for (const host of hosts) {
    host.changeRules({ bots: 2 });
    host.choose({ isRacing: false });
    start(host);
  }
  await vi.waitFor(() => {
    pass(1000);
    expect(thinking.moves).toBeGreaterThan(12);
  }, PATIENTLY);
  expect(thinking.most).toBe(1);
  expect(order(hosts[0]).sort()).toEqual(['Cog [bot]', 'Rivet [bot]']);
});
