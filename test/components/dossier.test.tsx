import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SHEET } from '../../components/dossier/sheet.ts';
import { dossierInWords, headingsOf, postOf } from '../../components/dossier/words.ts';
import { recordDetail } from '../../components/screens/history.tsx';
import { createBot, createRun, dossierOf, legalActions, notesOf, viewOf } from '../../engine/index.ts';
import { runRecord } from '../../engine/state/profile.ts';
import { exportReplay, readReplay } from '../../src/commands/replay.ts';
import { dossierSvg } from '../../src/scenes/dossier.ts';
import { createMemorySession } from '../../src/session/index.ts';
import { die } from '../support/community.ts';
import { shipped } from '../support/game.ts';
import { KEYS, openTerminal, paste } from '../support/terminal.ts';
import { temporaryFolder } from '../support/terminal-process.ts';
import { play } from './play.tsx';

const FIXTURES = 'test/src/saves/fixtures';

function botRun(setup) {
  const session = createMemorySession(shipped);
  const bot = createBot(shipped, 'greedy', setup.seed);
  session.startRun(setup);
  for (let { run } = session.snapshot(); !run.ending; { run } = session.snapshot()) {
    session.act(bot(viewOf(shipped, run), legalActions(shipped, run)));
  }
  return session;
}

async function endedGame(seed) {
  const terminal = await openTerminal({ start: { screen: 'run', setup: { seed } } });
  die(terminal.session);
  await terminal.screen.waitFor('Defeat');
  return terminal;
}

describe('what a dossier finds', () => {
  test('the record has every room and the best turn, and its replay gives the same', async () => {
    const session = botRun({ seed: 'ember' });
    const [{ id, endedAt: _, ...record }] = await session.history();
    const { moments } = (await session.openReplay(id)).replay;
    const events = moments.flatMap((moment) => moment.events);
    const entered = events.filter(({ type }) => type === 'roomEntered').map(({ roomType }) => roomType);
    expect(entered.length).toBeGreaterThan(5);
    expect(record.route.flatMap(({ rooms }) => rooms)).toEqual(entered);
    expect(record.bestTurn.damage).toBeGreaterThan(10);
    expect(dossierOf(shipped, moments.at(-1).state, notesOf(shipped, moments))).toEqual(record);
  });

  test('History names each stamp, and the card that it was on', () => {
    const stampsOf = (deck) => {
      const dossier = dossierOf(shipped, createRun(shipped, { seed: 'ember', deck }).state);
      const record = runRecord.parse({ ...dossier, id: 'run', endedAt: '2030-01-02T03:04:05.000Z' });
      return recordDetail(record, false).notes.find(({ term }) => term === 'Stamps')?.text;
    };
    expect(stampsOf(['strike+@redacted', 'guard', 'guard@pending'])).toBe('Pending on Guard, Redacted on Strike+.');
    expect(stampsOf(['strike'])).toBeUndefined();
  });

  test('a turn counts its cards and the HP that enemies lost, and a card that is taken back counts for nothing', () => {
    const session = createMemorySession(shipped);
    session.startRun({ seed: 'ember', fight: ['warden'], deck: Array(5).fill('strike') });
    const strike = () =>
      session.act(legalActions(shipped, session.snapshot().run).find(({ type }) => type === 'playCard'));
    const warden = () => session.snapshot().run.encounter.enemies[0];
    strike();
    strike();
    strike();
    session.undo();
    const best = { damage: warden().maxHp - warden().hp, cards: 2, against: 'The Warden' };
    session.act({ type: 'endTurn' });
    strike();
    expect(session.snapshot().notes.bestTurn).toEqual(best);
  });

  test.each([
    [{ gold: 345 }, /345 gold/],
    [{ potions: ['nettle-tea'] }, /Nettle Tea/],
  ])('the clerk remarks on a death with %j', (belongings, remark) => {
    const session = createMemorySession(shipped);
    session.startRun({ seed: 'ember', fight: ['warden'], enemiesRemember: false });
    die(session);
    expect(dossierOf(shipped, { ...session.snapshot().run, ...belongings }).remark).toMatch(remark);
  });

  test('every remark fits the sheet, and content with none gives none', () => {
    const remarks = [...shipped.lines.values()]
      .filter(({ id }) => id.startsWith('remark-'))
      .flatMap(({ lines }) => lines);
    expect(Math.max(...remarks.map(({ length }) => length))).toBeLessThan(1.5 * SHEET.width);
    const silent = { ...shipped, lines: new Map() };
    expect(dossierOf(silent, createRun(silent, { seed: 'ember' }).state).remark).toBeUndefined();
  });

  test('a hidden seed is neither spoken nor copied', () => {
    const dossier = dossierOf(shipped, createRun(shipped, { seed: 'secret' }).state);
    const said = (hidesSeed) =>
      [postOf, dossierInWords].map((words) => `${words({ content: shipped, dossier, hidesSeed })}`);
    expect(said(false).map((text) => text.includes('secret'))).toEqual([true, true]);
    expect(said(true).join()).not.toContain('secret');
  });
});

test('a long reputation crowds out the tells that were noticed, and is not cut', () => {
  const known = 'Known for Heavy hitter and Aggressive: The Siege Engine.';
  const tells = [{ name: 'Entrenched', noticed: 12 }];
  const dossier = { result: 'victory', tells, known: ['Heavy hitter', 'Aggressive'], reputation: 'The Siege Engine' };
  const within = (width) => headingsOf(dossier, (text) => text.length <= width)[1].text;
  expect([within(60), within(99)]).toEqual([known, `${known} Noticed: Entrenched x12.`]);
});

describe('on the screen', () => {
  test('C sends a few lines to the clipboard, and New run takes their seed', async () => {
    const terminal = await endedGame('two words');
    await terminal.send('c');
    const [, encoded] = /\]52;c;([\w+/=]+)/.exec(terminal.screen.raw);
    const post = Buffer.from(encoded, 'base64').toString();
    expect(post).toMatch(/^Grudgekeep: .*\nSlain by .*\n(.*\n)+Seed "two words"$/);
    await terminal.send(KEYS.enter, 's', paste(`${post}\r\n`), KEYS.enter);
    expect(terminal.session.snapshot().run).toMatchObject({ seed: 'two words', ending: null });
    await terminal.close();
  });

  test('History opens it, and a record of an older release shows what it has', async () => {
    const session = createMemorySession(shipped);
    const [record] = await botRun({ seed: 'ember', hp: 5 }).history();
    const { route, tells, bestTurn, blow, foe, remark, score, known, character, ...older } = record;
    session.history = async () => [record, older];
    const game = await play({ screen: 'scene', page: 'history' }, { session });
    await game.press('d');
    expect(game.screen()).toMatch(/Score[\s\S]*Slain by[\s\S]*Best turn[\s\S]*Seed "ember"/);
    await game.press(KEYS.escape, KEYS.down, 'd');
    expect(game.screen()).toMatch(/The Wanderer[\s\S]*Slain by[\s\S]*Seed "ember"/);
    expect(game.screen()).not.toMatch(/Score|Tells|Best turn/);
  });
});

describe('a typed seed', () => {
  const seedPage = async () => {
    const game = await play({ screen: 'run', setup: {} }, { content: shipped });
    await game.press(KEYS.down, 's');
    return game;
  };

  test('is played by the selected character, and its Q does not quit', async () => {
    const game = await seedPage();
    await game.press(...' Quiet', KEYS.enter);
    expect(game.session.snapshot().run).toMatchObject({ seed: 'quiet', character: 'duellist' });
  });

  test.each([
    [' ', 'A seed is a word or two'],
    ['daily-2030-05-06', "That is today's daily"],
    ['daily-2030-05-07', 'has not been dealt yet'],
  ])('%j is refused', async (seed, why) => {
    const game = await seedPage();
    await game.press(...seed, KEYS.enter);
    expect(game.screen()).toContain(why);
    expect(game.session.snapshot().run).toBeNull();
  });

  test('of an earlier daily is played as it was dealt', async () => {
    const game = await seedPage();
    await game.press(...'daily-2030-05-01', KEYS.enter);
    expect(game.session.snapshot().ranking).toBe('daily');
  });
});

describe('export', () => {
  const older = () =>
    readReplay(shipped, `${FIXTURES}/format-1/mid-battle/replays/2026-12-31T07-18-04-815Z.json`, {
      dataDir: temporaryFolder(),
    });

  test('writes the dossier of a replay from the first release, as text and as SVG', async () => {
    const [played, folder] = [await older(), temporaryFolder()];
    const written = async (name) => {
      await exportReplay(shipped, played, join(folder, name));
      return readFileSync(join(folder, name), 'utf8');
    };
    const text = await written('run.TXT');
    expect(text).toMatch(/The Wanderer[\s\S]*Walked out of The Keep with 58 HP[\s\S]*111 damage[\s\S]*Seed "ember"/);
    expect(text.trimEnd().split('\n')).toHaveLength(SHEET.height);
    expect(await written('run.svg')).toMatch(/^<svg[\s\S]*111 damage/);
  });

  test('a seed stays text in the SVG', () => {
    const { state } = createRun(shipped, { seed: '</text><script>&' });
    const svg = dossierSvg({ content: shipped, moments: [{ at: 0, state, events: [] }] }, shipped);
    expect(svg).toContain('&lt;/text&gt;&lt;script&gt;&amp;');
    expect(svg).not.toContain('<script');
  });
});
