import { Box } from 'ink';
import { render } from 'ink-testing-library';
import { createRef } from 'react';
import { onTestFinished, vi } from 'vitest';
import { App } from '../../components/app.tsx';
import { drawTree } from '../../components/surface/index.ts';
import { createMemorySession } from '../../src/session/index.ts';
import { checkSetup, withoutStory } from '../support/game.ts';
import { props } from './props.ts';
import { piecesOf } from './sweep.ts';

export { KEYS } from '../support/terminal-emulator.ts';

async function settle() {
  for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate);
}

/** The app under ink-testing-library. Only the event loop's own turns are real: the clock moves when told to. */
export async function play(start = { screen: 'title' }, options = {}) {
  const { content = props, columns = 80, rows = 24, animation = false, planner } = options;
  checkSetup(start.setup);
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date', 'performance'],
    now: new Date('2030-05-06T07:08:00Z'),
  });
  // The library's window has no height until it is given one, and Ink would start `tput` to find it.
  vi.stubEnv('COLUMNS', `${columns}`).stubEnv('LINES', `${rows}`);
  // As in the game, Ink only lays out, and the surface draws.
  vi.stubEnv('INK_SCREEN_READER', 'true');
  const session = options.session ?? withoutStory(createMemorySession(content));
  const ringBell = vi.fn();
  const display = { colourLevel: 0, ascii: 'no', animation };
  const root = createRef();
  const ink = render(
    <Box ref={root}>
      <App
        session={session}
        start={start}
        display={display}
        planner={planner}
        community={options.community}
        ringBell={ringBell}
        onMouse={() => () => {}}
      />
    </Box>,
  );
  onTestFinished(() => {
    ink.unmount();
    ink.frames.length = 0;
    vi.useRealTimers().unstubAllEnvs();
  });

  const surface = () => drawTree(root.current, ink.stdout.columns, ink.stdout.rows);
  const screen = () => surface().lines().join('\n');
  const game = {
    session,
    ringBell,
    screen,
    cursors: () => [surface().cells.cursor].filter(Boolean),
    surface,
    pieces: () => piecesOf(surface),
    size: () => [ink.stdout.columns, ink.stdout.rows],
    async wait(milliseconds) {
      vi.advanceTimersByTime(milliseconds);
      await settle();
    },
    async press(...keys) {
      for (const key of keys) {
        ink.stdin.write(key);
        // Ink holds a lone Esc back for a moment, in case more of a sequence follows.
        await game.wait(key === '\x1b' ? 50 : 0);
      }
    },
    /** Presses the digit of the first card of that name in the hand. */
    async playCard(name) {
      const titleOf = ({ lines }) => (lines.length === 1 && /^\d◆/.test(lines[0]) ? lines[0] : (lines[1] ?? ''));
      const keys = game
        .pieces()
        .flatMap((it) => (titleOf(it).includes(name) && it.lines.at(-1).match(/\d(?=\W*$)/)) || []);
      if (keys.length === 0) throw new Error(`${name} is not in the hand:\n${screen()}`);
      await game.press(keys[0]);
    },
    async resize(newColumns, newRows) {
      Object.defineProperty(ink.stdout, 'columns', { value: newColumns, configurable: true });
      ink.stdout.rows = newRows;
      ink.stdout.emit('resize');
      await settle();
    },
  };
  await settle();
  await game.resize(columns, rows);
  return game;
}
