import { expect, onTestFinished, test } from 'vitest';
import { communityForTest, PATIENTLY } from '../support/community.ts';
import { shipped } from '../support/game.ts';
import { click, KEYS, openTerminal } from '../support/terminal.ts';

const { enter, escape: esc, right, up } = KEYS;
const SEED = 'most-secret';

/** A player at 80x24, and one who watches at 120x36. */
async function presenting(start, ...before) {
  const server = await communityForTest({ content: shipped });
  async function sitDown(key, options) {
    const { session, community } = await server.visit(key);
    const terminal = await openTerminal({ session, community, ...options });
    onTestFinished(() => terminal.close());
    return { community, ...terminal };
  }
  const player = await sitDown('player', { start });
  player.community.setOpen(true);
  await player.send(...before);
  const watcher = await sitDown(undefined, { columns: 120, rows: 36 });
  for (const text of ['Other players', 'Watch a game', player.community.snapshot().name]) {
    const { column, row } = watcher.screen.find(text);
    await watcher.send(click(column, row));
  }
  await watcher.screen.waitFor('(live)');
  return { player, watcher };
}

const practice = (fight, deck) => ({ screen: 'practice', setup: { seed: SEED, fight, deck } });
/** The name on the card that has the double frame. */
const selected = ({ screen }) => screen.text().match(/╔[^╗]*╗/) && screen.text().match(/║\W*(\w+)/)?.[1];

test("a watcher follows the player's card, its preview, and where it is aimed", async () => {
  const { player, watcher } = await presenting(practice(['sexton', 'effigy'], ['strike', 'guard']));
  const first = selected(player);
  expect(selected(watcher)).toBe(first);
  await player.send(right);
  await expect.poll(() => selected(watcher), PATIENTLY).toBe(first === 'Strike' ? 'Guard' : 'Strike');
  if (first === 'Strike') await player.send(right);
  await watcher.screen.waitFor(/Sexton \d+ → \d+ HP/);
  await player.send(enter, right);
  await watcher.screen.waitFor(/Effigy.* \d+ → \d+ HP/);
  await player.send(esc, up);
  await expect.poll(() => selected(watcher), PATIENTLY).toBeNull();
});

test('a watcher who comes late finds the page that is open, and sees it close', async () => {
  const { player, watcher } = await presenting(practice(['sexton'], ['strike']), 'v', right);
  expect(player.screen.lines()[0]).toContain('Discards');
  expect(watcher.screen.lines()[0]).toContain('Discards');
  await player.send(esc);
  await watcher.screen.waitFor('Turn 1');
});

test("a watcher sees neither the seed nor the profile's pages, nor what is opened over them", async () => {
  const { player, watcher } = await presenting(practice(['sexton'], ['strike']), esc, 'f');
  expect(watcher.screen.text()).toContain('Turn 1');
  await player.send(esc);
  expect(player.screen.text()).toContain(SEED);
  await player.send(esc, 'a');
  expect(player.screen.text()).toContain('Achievements');
  await player.send(esc, 'd');
  await watcher.screen.waitFor('Your deck');
  expect(watcher.screen.raw.slice(watcher.screen.raw.indexOf('(live)'))).not.toMatch(/most-secret|Paused|Achievements/);
});

test("a watcher sees the demo's coach", async () => {
  const { player, watcher } = await presenting({ screen: 'demo' }, enter);
  for (const { screen } of [player, watcher]) expect(screen.text()).toContain('Take all its HP to win.');
});
