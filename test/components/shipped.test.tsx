import { expect, test } from 'vitest';
import { FRESH_AI_STATE } from '../../engine/ai/context.ts';
import { watchedBy } from '../../engine/ai/watching.ts';
import { createBot, legalActions, viewOf } from '../../engine/index.ts';
import { createMemorySession } from '../../src/session/index.ts';
import { contentWith, shipped, withoutStory } from '../support/game.ts';
import { openTerminal } from '../support/terminal.ts';
import { keysFor } from './keys-for.ts';
import { play } from './play.tsx';

test.each([...shipped.encounters.values()])(
  'the encounter $id names each enemy in full at 80x24',
  async ({ enemies }) => {
    const game = await play({ screen: 'practice', setup: { seed: 'whole', fight: enemies } }, { content: shipped });
    for (const id of enemies) expect(game.screen()).toContain(shipped.enemies.get(id).name);
    const looksForTells = enemies.some((id) => watchedBy(shipped.enemies.get(id), FRESH_AI_STATE).length > 0);
    expect(/^ ◆+ .*[a-z] [-+●○]{2}/m.test(game.screen()), 'a meter is shown').toBe(looksForTells);
  },
);

test("a boss's hold shows in the preview before the blow, and in the log after it", async () => {
  const crush = { id: 'crush', name: 'Crush', type: 'ATTACK', cost: 0, effects: [{ type: 'DAMAGE', value: 999 }] };
  const setup = { seed: 'hold', fight: ['warden'], deck: ['crush', 'crush'] };
  const game = await play({ screen: 'practice', setup }, { content: contentWith({ cards: [crush] }) });
  const { hp } = shipped.enemies.get('warden');
  const mark = Math.floor(0.65 * hp);
  expect(game.screen()).toContain(`${hp} → ${mark} HP, where this stage holds.`);
  await game.press('\r');
  expect(game.screen()).toContain(`The Warden holds at ${mark} HP.`);
  await game.press('g');
  expect(game.screen()).toContain(`The Warden holds at ${mark} HP until this stage is over.`);
});

test('every screen of a won run can be drawn, animation and all', async () => {
  const session = withoutStory(createMemorySession(shipped));
  const game = await play({ screen: 'run', setup: { seed: 'parade', hp: 9999 } }, { session, animation: true });
  const bot = createBot(shipped, 'planner', 'parade');
  let lastDrawn = '';
  for (let { run } = session.snapshot(); !run.ending; { run } = session.snapshot()) {
    const view = viewOf(shipped, run);
    const place = `${view.dungeon} ${view.floor} ${view.screen} ${view.battle?.enemies.map(({ stage }) => stage?.index)}`;
    // Drawing after every action would take minutes, so each room and boss stage is drawn once.
    if (place !== lastDrawn) {
      await game.wait(100);
      expect(game.screen().split('\n')).toHaveLength(24);
    }
    lastDrawn = place;
    session.act(bot(view, legalActions(shipped, run)));
  }
  await game.press('x');
  expect(game.screen()).toMatch(/Victory[\s\S]*Best turn/);
});

test('a whole run can be won from the keyboard with a screen reader', { timeout: 600_000 }, async () => {
  const terminal = await openTerminal({
    start: { screen: 'run', setup: { seed: 'aloud', hp: 9999 } },
    screenReader: true,
    rows: 70,
  });
  const bot = createBot(shipped, 'greedy', 'aloud');
  for (let { run } = terminal.session.snapshot(); !run.ending; { run } = terminal.session.snapshot()) {
    const view = viewOf(shipped, run);
    const action = bot(view, legalActions(shipped, run));
    await terminal.send(keysFor(shipped, view, action));
    const after = viewOf(shipped, terminal.session.snapshot().run);
    expect(after, `${JSON.stringify(action)} did nothing`).not.toEqual(view);
    terminal.screen.raw = '';
  }
  expect(terminal.screen.text()).toContain('Victory.');
  await terminal.close();
});
