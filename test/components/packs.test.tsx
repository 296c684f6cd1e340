import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openSavedSession } from '../../src/session/index.ts';
import { packOf, TAP } from '../src/content/packs.ts';
import { shipped } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { SIZES, sweep } from './sweep.ts';

const saves = () =>
  packOf({
    'packs/a/pack.json': { name: 'Taps', version: '2.1', description: 'One small card.' },
    'packs/a/cards.json': [TAP],
    'packs/b/cards.json': [{ ...TAP, id: 'bad', cots: 1 }],
    'packs/notes.txt': 'Not a pack',
  });

async function open(folder, options = { shelf: { above: [] } }) {
  const session = await openSavedSession(shipped, folder, options);
  onTestFinished(session.close);
  return session;
}

async function packsPage(session) {
  const game = await play(undefined, { session });
  while (!/▸.*Packs/.test(game.screen())) await game.press(KEYS.up);
  await game.press(KEYS.enter);
  return game;
}

test('a pack that is switched on is in the next run, and not in this one', async () => {
  const session = await open(saves());
  session.startRun({ seed: 'before' });
  const game = await packsPage(session);
  await game.press('1', '2');
  expect(game.screen()).toMatch(/Taps 2\.1 +on.*\n.* b +broken/);
  expect(game.screen()).toContain('b/cards.json:');
  expect(await sweep(game, SIZES, () => (game.screen().includes('"cots"') ? [] : ['no problem shown']))).toEqual([]);
  await game.press(KEYS.escape);
  expect(game.screen()).toContain('Packs: 1 broken');
  expect(await sweep(game, SIZES, () => [])).toEqual([]);

  expect(session.snapshot().content.cards.has('tap')).toBe(false);
  session.startRun({ seed: 'after' });
  session.changeSettings({ packs: [] });
  expect(session.snapshot().content.packs.changingRules).toEqual(['Taps 2.1']);
  expect(session.content).toBe(shipped);
});

test('the switches are saved, and a pack that has gone or been mended is noticed', async () => {
  const folder = saves();
  const first = await openSavedSession(shipped, folder, { shelf: { above: [] } });
  first.changeSettings({ packs: ['b', 'a'] });
  first.startRun({ seed: 'kept' });
  await first.close();
  rmSync(join(folder, 'packs/a'), { recursive: true });
  writeFileSync(join(folder, 'packs/b/cards.json'), JSON.stringify([{ ...TAP, id: 'good' }]));

  const session = await open(folder);
  expect(session.shelf().packs).toMatchObject([
    { id: 'a', place: 2, problems: ['Its folder is no longer there.'] },
    { id: 'b', place: 1, problems: [] },
  ]);
  expect(session.content.cards.has('good')).toBe(true);
  expect(session.snapshot().content.cards.has('tap')).toBe(true);
  expect(session.throwaway().content).toBe(shipped);
});

test('a session with no shelf, as over SSH, offers no packs and loads none', async () => {
  const session = await open(saves(), {});
  session.changeSettings({ packs: ['a'] });
  expect(session.content).toBe(shipped);
  expect((await play(undefined, { session })).screen()).not.toContain('Packs');
});
