import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { viewOf } from '../../../engine/index.ts';
import { tagOf } from '../../../src/community/members.ts';
import { MOST_SHARED_RIVALS, openKillers, SharedRivals } from '../../../src/community/shared-rivals.ts';
import { communityForTest, contentWithRout, die, enterRivalRoom, identityOf, ROUT } from '../../support/community.ts';
import { temporaryFolder } from '../../support/terminal-process.ts';

const content = contentWithRout();
/** Enough that a one-in-three chance does not fail to come. */
const TRIES = 60;

const strangerIn = (session) => session.snapshot().run.rules.grudges?.rivals.find(({ victim }) => victim);

function startUntilStranger(session, setup = {}) {
  for (let tries = 0; tries < TRIES; tries++) {
    // Abandoned runs would all have to be filed.
    session.profile = { ...session.profile, run: null };
    session.startRun(setup);
    if (strangerIn(session)) break;
  }
  return strangerIn(session);
}

/** A server on which Ada has been slain in the first dungeon. */
async function afterADeath(features = {}) {
  const server = await communityForTest({ content, boards: false });
  const ada = await server.visit('ada');
  ada.community.rename('Ada');
  while (ada.session.snapshot().grudges.rivals.length === 0) {
    ada.session.startRun({});
    die(ada.session);
  }
  return { server: await server.restart(features), killer: ada.session.snapshot().grudges.rivals[0] };
}

/** Begins the fight with a stranger, and returns what it said. */
function meetStranger(session, change) {
  enterRivalRoom(session, startUntilStranger(session).id, change);
  const speech = viewOf(content, session.snapshot().run).chance.text;
  session.act({ type: 'choose', index: 0 });
  return speech;
}

describe("another player's rival", () => {
  it('comes through the setup, after a restart, with no relic and no name of a player, and the run replays', async () => {
    const { server, killer } = await afterADeath();
    const { session, community, leave } = await server.visit('bo');
    const own = ['x', 'y', 'z'].map((id) => ({ ...killer, id, name: id }));
    session.profile = { ...session.profile, grudges: { rivals: own, bosses: [], settled: [] } };
    const stranger = startUntilStranger(session);
    expect(stranger).toMatchObject({ name: killer.name, enemy: killer.enemy, relic: null });
    expect(community.nameOf(stranger.victim)).toBe('Ada');
    await leave();
    expect(readFileSync(join(server.playersDir, identityOf('bo'), 'save.json'), 'utf8')).not.toMatch(
      new RegExp(`\\bAda\\b|${identityOf('ada')}`),
    );

    const again = (await server.visit('bo')).session;
    die(again);
    const { replay } = await again.openReplay((await again.history())[0].id);
    expect(replay.setup.grudges.rivals).toEqual([...own, stranger]);
  });

  it('once beaten is met no more, and its victim hears once, and keeps their own grudge', async () => {
    const { server: before, killer } = await afterADeath();
    const { session, community } = await before.visit('bo');
    community.rename('Bo');
    // Some enemies leave another behind when they die.
    const deck = [ROUT, { ...ROUT, uid: ROUT.uid + 1 }];
    expect(meetStranger(session, { deck })).toMatch(/^"[^{]+"$/);
    for (const { uid } of deck) {
      if (session.snapshot().run.encounter.kind === 'battle') session.act({ type: 'playCard', card: uid });
    }
    expect(session.snapshot().run.encounter.kind).toBe('reward');
    expect(session.snapshot().grudges).toEqual({ rivals: [], bosses: [], settled: [] });

    const server = await before.restart();
    expect(startUntilStranger((await server.visit()).session)).toBeUndefined();
    const ada = await server.visit('ada');
    expect(ada.community.snapshot().news).toEqual([
      expect.stringContaining(`Bo has avenged you on ${killer.name} ${killer.epithet}.`),
    ]);
    expect(ada.session.snapshot().grudges.rivals).toEqual([killer]);
    ada.community.dismissNews();
    expect((await (await server.restart()).visit('ada')).community.snapshot().news).toEqual([]);
  });

  it('once beaten is still reported, and once, if the news could not be written at first', async () => {
    const { server: before } = await afterADeath();
    const { session } = await before.visit('bo');
    const obstacle = join(before.communityDir, 'members', `${tagOf(identityOf('ada'))}.json.scratch`);
    mkdirSync(obstacle);
    const deck = [ROUT, { ...ROUT, uid: ROUT.uid + 1 }];
    meetStranger(session, { deck });
    for (const { uid } of deck) session.act({ type: 'playCard', card: uid });
    await before.close();
    rmSync(obstacle, { recursive: true });

    const server = await before.restart();
    await (await server.visit('bo')).leave();
    expect((await server.visit('ada')).community.snapshot().news).toEqual([expect.stringContaining('has avenged you')]);
  });

  it('that wins gives the loser a rival of their own, under another name', async () => {
    const { server, killer } = await afterADeath();
    const { session } = await server.visit('bo');
    meetStranger(session, { hp: 1 });
    die(session);
    const { made, victor } = session.snapshot().aftermath;
    expect([made.victim, made.name === killer.name, victor]).toEqual([undefined, false, undefined]);
  });

  it('is not met by its victim, by a seeded run or a daily, or with rivals switched off', async () => {
    const { server } = await afterADeath();
    const ada = (await server.visit('ada')).session;
    ada.profile = { ...ada.profile, grudges: { rivals: [], bosses: [], settled: [] } };
    const { session } = await server.visit();
    const met = [
      startUntilStranger(ada),
      ...['mine', session.dailySeed()].map((seed) => startUntilStranger(session, { seed })),
    ];
    expect(startUntilStranger(session)).toBeDefined();
    session.changeSettings({ rivals: false });
    met.push(startUntilStranger(session));
    met.push(startUntilStranger((await (await server.restart({ sharedRivals: false })).visit()).session));
    expect(met).toEqual(Array(5).fill(undefined));
  });
});

it('keeps the killers of only the latest victims, and lends one to a third of runs, but never a namesake', async () => {
  const killers = await openKillers(temporaryFolder(), () => {});
  onTestFinished(() => killers.close());
  let rolls = [];
  const rivals = new SharedRivals(killers, null, () => rolls.shift());
  for (let victim = 0; victim <= MOST_SHARED_RIVALS; victim++)
    rivals.share(`${victim}`, { id: 'run', name: `Odo ${victim}` });
  expect([killers.entries().length, killers.get('0')]).toEqual([MOST_SHARED_RIVALS, undefined]);

  rolls = [1, 2, 0, 0];
  const drawn = [1, 2, 3].map(() => rivals.draw('1', [{ name: 'Odo 2' }])?.name);
  expect(drawn).toEqual([undefined, undefined, 'Odo 3']);
});
