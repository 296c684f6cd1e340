import { describe, expect, test } from 'vitest';
import { DESERTED_MS } from '../../../src/matches/match.ts';
import { hallForTest } from '../../support/matches.ts';

const namesIn = (seat) => seat.snapshot().entrants.map(({ name }) => name);

test('a guest can open a match, and its code of four consonants lets others in, in either case', async () => {
  const { visit } = await hallForTest();
  const host = visit('Ann', { hasKey: false }).open();
  const { code, rules } = host.snapshot();
  expect(code).toMatch(/^[B-DF-HJ-NP-TV-XZ]{4}$/);
  expect(rules).toEqual({ length: 'sprint', character: null, notoriety: 0, minutes: 12, informing: true, bots: 0 });
  visit('Bo').join(code.toLowerCase());
  expect(namesIn(host)).toEqual(['Ann', 'Bo']);
});

test('only the host sets the rules, starts and ends a round, or removes a player', async () => {
  const { gather, start } = await hallForTest();
  const [host, other] = gather('Ann', 'Bo').seats;
  other.changeRules({ bots: 3 });
  other.remove(host.id);
  expect(other.startRound()).toBe('Only the host can start a round.');
  expect(namesIn(host)).toEqual(['Ann', 'Bo']);
  start(host);
  other.endRound();
  expect(host.snapshot().phase).toBe('racing');
});

test('a removed player loses their run, and their key cannot come back', async () => {
  const { gather, start, visit } = await hallForTest();
  const { seats, code } = gather('Ann', 'Bo');
  const [host, other] = seats;
  start(host);
  host.remove(other.id);
  expect([other.isRemoved(), other.game()]).toEqual([true, null]);
  expect(host.snapshot().standings.map(({ name }) => name)).toEqual(['Ann']);
  expect(visit('Bo').join(code)).toEqual({ refusal: `The host has removed you from ${code}.` });
});

describe('when a player drops', () => {
  test('a key comes back to its run, and whoever has been there longest has taken over as host', async () => {
    const { gather, start, visit } = await hallForTest();
    const { seats, desks } = gather('Ann', 'Bo', 'Cy');
    start(seats[0]);
    const game = seats[0].game();
    desks[0].drop();
    expect(seats[1].snapshot().host).toBe(seats[1].id);
    expect(seats[1].snapshot().feed.at(-1).text).toBe('Bo is now the host');
    expect(visit('Ann').resume().game()).toBe(game);
    seats[0].endRound();
    expect(seats[1].snapshot().phase).toBe('racing');
  });

  test('one who chose to leave is not put back', async () => {
    const { gather, visit } = await hallForTest();
    const { seats, desks } = gather('Ann', 'Bo');
    seats[1].leave();
    desks[1].drop();
    expect(visit('Bo').resume()).toBeNull();
    expect(namesIn(seats[0])).toEqual(['Ann']);
  });

  test('an empty match waits ten minutes for a key, and keeps its projector awake until it closes', async () => {
    const { gather, visit, pass } = await hallForTest();
    const { desks, code } = gather('Ann');
    const screen = visit('screen', { hasKey: false });
    const projector = screen.project(code);
    desks[0].drop();
    pass(DESERTED_MS - 1000);
    expect(projector.snapshot()).toMatchObject({ phase: 'lobby', host: null });
    expect(screen.stayAwake.mock.calls.length).toBeGreaterThan(DESERTED_MS / 1000);
    pass(2000);
    expect(projector.snapshot().phase).toBe('over');
    screen.stayAwake.mockClear();
    pass(2000);
    expect(screen.stayAwake).not.toHaveBeenCalled();
  });
});

test('after a restart, a key is told once that its match ended, and so is anyone with the code', async () => {
  const before = await hallForTest();
  const { code } = before.gather('Ann', 'Bo');
  await before.hall.close();
  const { visit } = await hallForTest({ directory: before.directory });
  const told = { refusal: expect.stringContaining(`Match ${code} ended when the server restarted.`) };
  expect(visit('Bo').resume()).toEqual(told);
  expect(visit('Bo').resume()).toBeNull();
  expect(visit('Cy').resume()).toBeNull();
  expect(visit('Cy').join(code)).toEqual(told);
});

describe('the limits', () => {
  test('on matches hold in all and for each address, and a closed match makes room', async () => {
    const { visit } = await hallForTest({ maxMatches: 2, maxMatchesPerAddress: 1 });
    const first = visit('Ann').open();
    expect(visit('Bo').open().refusal).toMatch(/from your address/);
    expect(visit('Bo', { network: 'there' }).open().refusal).toBeUndefined();
    expect(visit('Cy', { network: 'yonder' }).open().refusal).toMatch(/as many matches as it can hold/);
    first.leave();
    expect(visit('Cy', { network: 'yonder' }).open().refusal).toBeUndefined();
  });

  test('on seats count bots, and spare a racer who has dropped', async () => {
    const { gather, visit, start } = await hallForTest({ maxSeats: 3 });
    const { seats, desks, code } = gather('Ann', 'Bo');
    seats[0].changeRules({ bots: 5 });
    expect(seats[0].snapshot().rules.bots).toBe(1);
    start(seats[0]);
    desks[1].drop();
    expect(visit('Cy').join(code)).toEqual({ refusal: `Match ${code} is full.` });
    expect(visit('Bo').join(code).game()).not.toBeNull();
  });

  test('on wrong codes stop an address for a minute, but not a key that has a seat', async () => {
    const { gather, visit, pass } = await hallForTest({ maxWrongCodes: 2 });
    const { desks, code } = gather('Ann', 'Bo');
    const wrong = code === 'BBBB' ? 'CCCC' : 'BBBB';
    desks[1].drop();
    expect(visit('Cy').join(wrong).refusal).toMatch(/No match here has the code/);
    expect(visit('Cy').project(wrong).refusal).toMatch(/No match here has the code/);
    expect(visit('Cy').join(code).refusal).toMatch(/Too many wrong codes/);
    expect(visit('Bo').join(code).refusal).toBeUndefined();
    expect(visit('Di', { network: 'there' }).join(code).refusal).toBeUndefined();
    pass(60_000);
    expect(visit('Cy').join(code).refusal).toBeUndefined();
  });
});
