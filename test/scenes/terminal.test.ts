import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { describe, expect, test, vi } from 'vitest';
import { render } from '../../src/commands/render.ts';
import { galleryScenes } from '../../src/tools/gallery-scenes.ts';
import { shipped } from '../support/game.ts';
import { Emulator } from '../support/terminal-emulator.ts';
import { CLI, HAS_PTY, runInTerminal, temporaryFolder } from '../support/terminal-process.ts';

/** The built game under `--scene`, on a true-colour terminal. Its scene is saved as editors save, by renaming. */
function playScene(first, ...flags) {
  const folder = temporaryFolder();
  const [file, settings, data] = ['scene.json', 'env', 'data'].map((name) => join(folder, name));
  const save = (scene) => {
    writeFileSync(`${file}.new`, JSON.stringify(scene));
    renameSync(`${file}.new`, file);
  };
  save(first);
  writeFileSync(settings, 'COLORTERM=truecolor\nLANG=C.UTF-8');
  return { ...runInTerminal(`--env-file=${settings}`, CLI, '--scene', file, '--data-dir', data, ...flags), save, data };
}

async function renderedCells(scene) {
  const terminal = new Emulator();
  const ansi = await render(shipped, JSON.stringify(scene), { format: 'ansi', color: true });
  terminal.write(ansi.replaceAll('\n', '\r\n'));
  await terminal.flush();
  return terminal.cells();
}

describe.runIf(HAS_PTY)('--scene in a real terminal', () => {
  test('agrees with render on every cell of every scene', { timeout: 300_000 }, async () => {
    const game = playScene({ screen: 'help', keys: ['down'] });
    await game.screen.waitFor('Help');
    for (const [name, scene] of galleryScenes(shipped)) {
      const expected = await renderedCells(scene);
      expect(game.screen.cells(), `${name} must differ from the scene before it`).not.toEqual(expected);
      game.save(scene);
      await vi.waitFor(() => expect(game.screen.cells(), name).toEqual(expected), { timeout: 30_000, interval: 40 });
    }
  });

  test('follows a pack, shows problems until they are mended, can be played, and saves nothing', async () => {
    const pack = join(temporaryFolder(), 'pack');
    const cards = join(pack, 'cards/shared.json');
    const good = readFileSync('docs/examples/pack/cards/shared.json', 'utf8');
    const [{ id, name }] = parse(good);
    cpSync('docs/examples/pack', pack, { recursive: true });
    writeFileSync(cards, '[{');
    const scene = { screen: 'battle', hand: [id], toast: 'well-read' };
    const game = playScene(scene, '--content', pack, '--no-animation');
    await game.screen.waitFor('This is not valid JSON');

    writeFileSync(cards, good.replace(`"${name}"`, '"Douse"'));
    await game.screen.waitFor('Douse');
    game.save({ ...scene, hnad: [] });
    await game.screen.waitFor(/There\s+is\s+no\s+field\s+"hnad"/);
    rmSync(pack, { recursive: true });
    await game.screen.waitFor(/no\s+such\s+file/);
    game.save(scene);
    cpSync('docs/examples/pack', pack, { recursive: true });
    await game.screen.waitFor(name);
    expect(game.screen.text()).toContain('Achievement Unlocked');

    game.type('e');
    await game.screen.waitFor(/^(?!.*Achievement Unlocked).*Turn 2/s);
    game.type('q');
    await game.screen.waitFor('status 0, mode restored');
    expect(existsSync(game.data)).toBe(false);
  });
});
