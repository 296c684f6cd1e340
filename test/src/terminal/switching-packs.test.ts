import { describe, expect, it, onTestFinished } from 'vitest';
import { openSavedSession } from '../../../src/session/index.ts';
import { shipped } from '../../support/game.ts';
import { KEYS } from '../../support/terminal-emulator.ts';
import { CLI, HAS_PTY, runInTerminal } from '../../support/terminal-process.ts';
import { packOf } from '../content/packs.ts';

async function playWithPackOn(...args) {
  const saves = packOf({
    'packs/guests/characters.json': [{ ...shipped.characters.get('wanderer'), id: 'lodger', name: 'Lodger' }],
  });
  const session = await openSavedSession(shipped, saves);
  session.changeSettings({ packs: ['guests'] });
  await session.close();
  const game = runInTerminal(CLI, '--no-animation', '--data-dir', saves, ...args);
  // The game must have finished saving before its folder is removed.
  onTestFinished(async () => {
    game.type('\x03');
    await game.closed;
  });
  return game;
}

describe.skipIf(!HAS_PTY)('on a real terminal', () => {
  it('the character list follows the Packs page at once', async () => {
    const { screen, type } = await playWithPackOn();
    async function choose(label, next) {
      await screen.waitFor(new RegExp(`\\d ${label}`));
      type(new RegExp(`(\\d) ${label}`).exec(screen.text())[1]);
      await screen.waitFor(next);
    }
    // Packs has no digit. It is the last item but one.
    await screen.waitFor('Packs');
    type(KEYS.up.repeat(2) + KEYS.enter);
    await screen.waitFor(/guests +on/);
    await choose('guests', /guests +off/);
    type(KEYS.escape);
    await choose('New run', 'Choose a character');
    expect(screen.text()).not.toContain('Lodger');
  });

  it('--character knows a pack that is switched on', async () => {
    const { screen } = await playWithPackOn('--character', 'lodger');
    await screen.waitFor(/The Gate|status \d/);
    expect(screen.text()).toContain('The Gate');
  });
});
