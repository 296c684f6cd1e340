import { describe, expect, it } from 'vitest';
import { bundled } from '../../support/program.ts';
import { Emulator, KEYS, PLAYING, UNTOUCHED } from '../../support/terminal-emulator.ts';
import { HAS_PTY, runInTerminal } from '../../support/terminal-process.ts';

const SMALL_APP = await bundled('test/src/terminal/programs/small-app.ts');

async function start() {
  const program = runInTerminal(SMALL_APP);
  await program.screen.waitFor('Playing');
  expect(program.screen.modes()).toEqual(PLAYING);
  return program;
}

describe.skipIf(!HAS_PTY)('on a real terminal', () => {
  it.each([
    ['Ctrl+C', ({ type }) => type(KEYS.ctrlC), 'quit, timer on\nstatus 0'],
    ['SIGHUP', ({ signal }) => signal('SIGHUP'), 'quit, timer on\nstatus 0'],
    ['a throw outside React', ({ type }) => type('t'), 'crash, timer on\nstatus 0'],
    ['a sudden exit', ({ type }) => type('x'), 'status 3'],
  ])('%s restores it', async (_name, leave, output) => {
    const program = await start();
    leave(program);
    await program.closed;
    expect(program.screen.text()).toBe(`${output}, mode restored`);
    expect(program.screen.modes()).toEqual(UNTOUCHED);
  });

  it('leaves nothing of the last frame on a terminal with no alternate screen', async () => {
    const { screen, type, closed } = await start();
    type(KEYS.ctrlC);
    await closed;
    const plain = new Emulator();
    plain.write(screen.raw.replaceAll('\x1b[?1049h', '').replaceAll('\x1b[?1049l', ''));
    await plain.flush();
    expect(plain.text()).toBe('quit, timer on\nstatus 0, mode restored');
  });

  it('Ctrl+Z gives the shell back and stops the run timer, and fg redraws', async () => {
    const { screen, type, closed } = await start();
    type(KEYS.ctrlZ);
    await screen.waitFor(/status \d+, mode restored/);
    expect(screen.modes()).toEqual(UNTOUCHED);

    type('\n');
    await screen.waitFor(/^Playing$/);
    expect(screen.modes()).toEqual(PLAYING);
    type(KEYS.ctrlC);
    await closed;
    expect(screen.text()).toContain('quit, timer on off on\nfinally 0, mode restored');
  });
});
