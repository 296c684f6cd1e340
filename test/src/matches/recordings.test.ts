import { expect, test } from 'vitest';
import { isComparable, legalActions } from '../../../engine/index.ts';
import { openSavedSession } from '../../../src/session/index.ts';
import { changeRun } from '../../support/community.ts';
import { shipped } from '../../support/game.ts';
import { advance, hallForTest, hasCleared, isIn, runOf } from '../../support/matches.ts';
import { temporaryFolder } from '../../support/terminal-process.ts';

test("a key takes its round's recording home, informer and all, once the seed may be known", async () => {
  const { gather, start, visit } = await hallForTest();
  const { code, desks, seats } = gather('Ada', 'Bo', 'Idle');
  const guest = visit('Guest', { hasKey: false });
  const [ada, bo] = seats;
  const guestSeat = guest.join(code);
  start(ada);
  advance(ada, hasCleared(4));
  changeRun(ada.game(), { file: { marks: { flurry: 1 }, known: [] } });
  ada.game().act(legalActions(shipped, runOf(ada))[0]);
  advance(bo, isIn('rest'));
  advance(guestSeat, hasCleared(1));
  const { informing } = bo.game();
  expect(informing.inform(informing.suspects()[0].id)).toBeNull();
  expect(desks[0].keepRun).not.toHaveBeenCalled();
  ada.endRound();
  expect([...desks, guest].map(({ keepRun }) => keepRun.mock.calls.length)).toEqual([1, 1, 0, 0]);

  const folder = temporaryFolder();
  const before = await openSavedSession(shipped, folder);
  before.startRun({ seed: 'my own' });
  before.adopt(...desks[0].keepRun.mock.lastCall);
  await before.close();
  const after = await openSavedSession(shipped, folder);
  const [record, ...others] = await after.history();
  const { replay } = await after.openReplay(record.id);
  await after.close();
  expect([record.seed, isComparable(record), others]).toEqual(['secret-1', false, []]);
  expect(replay.actions).toContainEqual({ type: 'informedOn', by: 'Bo' });
  expect(replay.moments.at(-1).state.tipOff).toMatchObject({ by: 'Bo' });
  expect(after.snapshot().run).toMatchObject({ seed: 'my own', ending: null });
});

test('a key that has left the match gets its run, and one that has dropped gets it once, on its return', async () => {
  const { gather, start, visit } = await hallForTest();
  const { desks, seats } = gather('Ada', 'Left', 'Dropped');
  start(seats[0]);
  for (const seat of seats) advance(seat, hasCleared(1));
  seats[1].leave();
  desks[2].drop();
  const stranger = visit('Stranger');
  seats[0].endRound();
  const visits = [...desks, stranger, visit('Dropped'), visit('Dropped')];
  expect(visits.map(({ keepRun }) => keepRun.mock.calls.length)).toEqual([1, 1, 0, 0, 1, 0]);
});
