import { expect, onTestFinished, test } from 'vitest';
import { buildContent, entriesOf } from '../../engine/index.ts';
import { rulesOf } from '../../src/saves/rules.ts';
import { MemorySession } from '../../src/session/memory-session.ts';
import { openTerminal } from '../support/terminal.ts';
import { KEYS, play } from './play.tsx';
import { props } from './props.ts';

test("Continue and History's replay show the run's own content, and History names its pack", async () => {
  const cards = [...props.cards.values()].map((card) => ({ ...card, name: 'Bygone' }));
  const modded = buildContent({ ...entriesOf(props), cards }, { changingRules: ['old-pack'], achievements: [] });
  const earlier = new MemorySession(modded);
  earlier.startRun({ seed: 'kept', fight: ['imp'] });
  const session = new MemorySession(props, earlier.profile, rulesOf(modded));
  const game = await play({ screen: 'title' }, { session });
  await game.press(KEYS.enter);
  expect(game.screen()).toContain('Bygone');

  await game.press(KEYS.escape, KEYS.up, KEYS.enter);
  session.startRun({ seed: 'next' });
  await game.wait(0);
  await game.press(KEYS.up, KEYS.up, KEYS.up, KEYS.enter);
  expect(game.screen()).toContain('Rules changed by old-pack.');
  await game.press(KEYS.enter);
  expect(game.screen()).toContain('Replay 0/0');
  expect(game.screen()).toContain('Bygone');
});

class Unsaved extends MemorySession {
  async saveNow() {
    return 'the disk is full';
  }
}

test.each([
  ['Q', 'q'],
  ['Ctrl+C', '\x03'],
  ["the title's Quit", `${KEYS.up}${KEYS.up}${KEYS.enter}`],
])('%s asks before it loses moves', async (_, keys) => {
  const terminal = await openTerminal({ session: new Unsaved(props) });
  onTestFinished(terminal.close);
  await terminal.send(keys);
  expect(terminal.screen.text()).toContain('Your latest moves are not saved: the disk is full.');
  await terminal.send(KEYS.enter);
  expect(terminal.screen.text()).toContain('New run');
  await terminal.send('q');
  await terminal.send(KEYS.down, KEYS.enter);
  expect(await terminal.mounted.ended).toEqual({ kind: 'quit' });
});
