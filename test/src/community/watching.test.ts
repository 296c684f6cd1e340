import { beforeEach, describe, expect, it } from 'vitest';
import { ANIMATED_SEATS } from '../../../src/community/broadcasts.ts';
import { communityForTest, die, drift, driftUntil, PATIENTLY, setClock } from '../../support/community.ts';

/** A player who has opened their game and has a run on the screen. */
async function performer(server, key = 'player', setup = {}) {
  const player = await server.visit(key);
  player.community.setOpen(true);
  player.session.startRun(setup);
  player.hide = player.community.show(player.session);
  return player;
}

async function watcher(server, key?: string) {
  const visitor = await server.visit(key);
  visitor.stop = visitor.community.watch(visitor.community.openGames()[0].id, (sight) => {
    visitor.sight = sight;
  });
  visitor.run = () => visitor.sight.game?.session.snapshot().run;
  return visitor;
}

const caughtUp = (visitor, player) => expect.poll(visitor.run, PATIENTLY).toBe(player.session.snapshot().run);
const statusOf = (visitor) => expect.poll(() => visitor.sight.status, PATIENTLY);

describe('a game', () => {
  it('is closed until its player opens it, and closing it sends the watchers away for good', async () => {
    const server = await communityForTest();
    const [player, guest] = [await server.visit('player'), await server.visit()];
    player.session.startRun({});
    player.community.show(player.session);
    expect([guest.community.openGames(), player.community.snapshot().watchers]).toEqual([[], null]);

    player.community.setOpen(true);
    const [{ id, name }] = guest.community.openGames();
    expect([name, player.community.openGames()]).toEqual([player.community.snapshot().name, []]);
    const [first, second] = [await watcher(server), await watcher(server)];
    expect(player.community.snapshot().watchers).toBe(2);
    second.stop();
    expect(player.community.snapshot().watchers).toBe(1);

    player.community.setOpen(false);
    const late = [];
    guest.community.watch(id, (sight) => late.push(sight));
    expect(late).toMatchObject([{ status: 'closed', game: null }]);
    player.community.setOpen(true);
    await statusOf(first).toBe('closed');
    expect([first.sight.game, player.community.snapshot().watchers]).toEqual([null, 0]);
  });

  it('stays closed on a server that has watching off, whatever its player chose before', async () => {
    const before = await communityForTest();
    await performer(before);
    const server = await before.restart({ watching: false });
    const player = await server.visit('player');
    player.community.setOpen(true);
    expect([(await server.visit()).community.openGames(), player.community.snapshot().watchers]).toEqual([[], null]);
  });
});

describe('a watcher', () => {
  it('follows every step and undo, to the end, with the very objects that the player has', async () => {
    const server = await communityForTest();
    const player = await performer(server, 'player', { fight: ['warden'], deck: Array(5).fill('guard') });
    const visitor = await watcher(server);
    const [told, heard] = [[], []];
    player.session.subscribe((events) => told.push(events));
    visitor.sight.game.session.subscribe((events) => heard.push(events));

    player.session.act({ type: 'playCard', card: player.session.snapshot().run.encounter.hand[0].uid });
    player.session.undo();
    expect(heard).toEqual([]);
    await expect.poll(() => heard.length, PATIENTLY).toBe(2);
    await caughtUp(visitor, player);
    expect(heard[0]).toBe(told[0]);
    die(player.session);
    await caughtUp(visitor, player);
  });

  it('cannot act, and has nothing of the player but the run', async () => {
    const server = await communityForTest();
    const player = await performer(server);
    die(player.session);
    player.hide();
    player.session.startRun({});
    player.community.show(player.session);
    const { session } = (await watcher(server)).sight.game;
    const before = player.session.snapshot();

    drift(session);
    session.undo();
    session.changeSettings({ bell: false });
    session.startRun({});
    expect(player.session.snapshot()).toBe(before);
    expect(before.grudges.rivals).toHaveLength(1);
    expect(session.snapshot()).toMatchObject({ canUndo: false, grudges: { rivals: [] } });
  });

  it('who falls far behind skips to the present, and only the first few get animation', async () => {
    const server = await communityForTest();
    const player = await performer(server, 'player', { fight: ['warden'], hp: 9999 });
    const crowd = [];
    for (let count = 0; count <= ANIMATED_SEATS; count++) crowd.push(await watcher(server));
    expect(crowd.map(({ sight }) => sight.isAnimated)).toEqual([...Array(ANIMATED_SEATS).fill(true), false]);

    const heard = [];
    crowd[0].sight.game.session.subscribe((events) => heard.push(events));
    for (let step = 0; step < 40; step++) player.session.changeSettings({});
    drift(player.session);
    for (const visitor of crowd) await caughtUp(visitor, player);
    expect(heard).toEqual([]);
  });

  it('keeps the last picture while the player is in the menus or gone, and goes on when they return', async () => {
    const server = await communityForTest();
    const player = await performer(server);
    const visitor = await watcher(server);
    drift(player.session);
    const { run } = player.session.snapshot();
    player.hide();
    await statusOf(visitor).toBe('inMenus');
    await player.leave();
    await statusOf(visitor).toBe('gone');
    expect([visitor.run(), visitor.community.openGames()]).toEqual([run, []]);

    const returned = await server.visit('player');
    expect(returned.community.snapshot().watchers).toBe(1);
    returned.community.show(returned.session);
    drift(returned.session);
    await caughtUp(visitor, returned);
    expect(visitor.sight.status).toBe('playing');
  });

  it('is kept awake by a player who is here, but not by one who has gone or only watches', async () => {
    const server = await communityForTest();
    const [player, other] = [await performer(server), await performer(server, 'other')];
    const visitor = await watcher(server);
    const gameOf = ({ community }) =>
      visitor.community.openGames().find(({ name }) => name === community.snapshot().name);
    const clock = await server.visit();
    const witness = await performer(server, 'witness');
    clock.community.watch(gameOf(witness).id, () => {});
    async function isWoken() {
      const [before, ticks] = [visitor.wakings, clock.wakings];
      await expect.poll(() => clock.wakings, PATIENTLY).toBeGreaterThan(ticks);
      return visitor.wakings > before;
    }

    expect(await isWoken()).toBe(true);
    const stop = player.community.watch(gameOf(other).id, () => {});
    expect(await isWoken()).toBe(false);
    stop();
    await player.leave();
    expect(await isWoken()).toBe(false);
  });
});

describe("today's daily", () => {
  beforeEach(() => setClock('2030-05-06T12:00:00Z'));
  const daily = ({ session }) => session.startRun({ seed: session.dailySeed() });

  it('is held back from a guest, and from one who could still be ranked in it, even if it begins while they watch', async () => {
    const server = await communityForTest();
    const player = await performer(server);
    const [untried, midway, done] = [
      await watcher(server, 'a'),
      await watcher(server, 'b'),
      await watcher(server, 'c'),
    ];
    const guest = await watcher(server);
    daily(midway);
    daily(done);
    die(done.session);

    daily(player);
    driftUntil(player.session, ({ encounter }) => encounter?.kind === 'battle');
    await caughtUp(done, player);
    for (const visitor of [untried, midway, guest])
      await expect
        .poll(() => visitor.sight, PATIENTLY)
        .toMatchObject({ game: null, spoiler: player.session.dailySeed() });

    untried.community.forfeit(untried.sight.spoiler);
    await caughtUp(untried, player);
  });
});
