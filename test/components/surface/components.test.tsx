import { Box } from 'ink';
import { expect, it, onTestFinished, vi } from 'vitest';
import { MouseContext } from '../../../components/hooks/use-mouse.ts';
import { PaceContext } from '../../../components/hooks/use-pace.ts';
import { Draw, nameOf, slide } from '../../../components/surface/index.ts';
import { paintFor } from '../../../components/theme/palette.ts';
import { ThemeContext } from '../../../components/theme/theme.ts';
import { Animate } from '../../../components/widgets/animate.tsx';
import { Menu } from '../../../components/widgets/menu.tsx';
import { Print, Words } from '../../../components/widgets/print.tsx';
import { openHeadless } from '../../../src/terminal/headless.ts';
import { click } from '../../support/terminal-emulator.ts';

function Window({ tree, onMouse }) {
  return (
    <Box height={6} flexDirection="column">
      <MouseContext value={onMouse}>{tree}</MouseContext>
    </Box>
  );
}

async function open(tree) {
  const props = { tree, session: { subscribe: () => () => {} }, display: { screenReader: false } };
  const game = await openHeadless(Window, props, { columns: 16, rows: 6 });
  onTestFinished(game.close);
  return { ...game, text: () => game.surface().lines().join('\n').trimEnd() };
}

it("honours a box's margin, border, padding, gap and background, and wraps its words", async () => {
  const { text, surface } = await open(
    <Box
      marginLeft={1}
      marginTop={1}
      width={15}
      paddingX={1}
      gap={1}
      borderStyle="round"
      borderColor="gold"
      backgroundColor="#101020"
    >
      <Box width={7}>
        <Words>{`one ${paintFor(3).red('two')} 三`}</Words>
      </Box>
      <Box flexGrow={1}>
        <Draw>{(inside) => inside.fill({}, '#')}</Draw>
      </Box>
      <Print x={5} y={1} lines={['*']} />
    </Box>,
  );
  expect(text().split('\n')).toEqual([
    '',
    ' ╭─────────────╮',
    ' │ one two ### │',
    ' │ 三   *  ### │',
    ' ╰─────────────╯',
  ]);
  const [corner, word] = [surface().cell(1, 1), surface().cell(7, 2)];
  expect([corner.fg, word.fg, word.bg].map(nameOf)).toEqual(['gold', 'red', '#101020']);
});

it('draws in the order of the tree, skips a hidden box, and cuts off what overflows one that asks', async () => {
  const { text } = await open(
    <>
      <Print x={0} y={0} lines={['underneath']} />
      <Box width={4} height={1} overflow="hidden">
        <Print x={1} y={0} lines={['OVERFLOW', 'below']} />
      </Box>
      <Box display="none">
        <Print x={0} y={0} lines={['hidden']} />
      </Box>
    </>,
  );
  expect(text()).toBe('uOVErneath');
});

it('a menu in a box has its cursor and takes its clicks where it is drawn', async () => {
  const choose = vi.fn();
  const items = [
    { label: 'One', below: 'more' },
    { label: 'Two', choose },
  ];
  const game = await open(
    <Box margin={2}>
      <Menu area={{ x: 1, y: 0, width: 10, height: 3 }} items={items} cursor={0} onCursor={() => {}} />
    </Box>,
  );
  expect(game.text()).toBe('\n\n   ▸ 1 One\n       more\n     2 Two');
  expect(game.cursor()).toEqual({ x: 3, y: 2 });
  await game.press(click(7, 4));
  expect(choose).toHaveBeenCalledOnce();
});

async function animated({ animation = true, canAnimate = true } = {}) {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const showAfter = vi.fn(() => () => {});
  const game = await open(
    <ThemeContext value={{ animation }}>
      <PaceContext value={{ canAnimate: () => canAnimate, showAfter, now: () => performance.now() }}>
        <Animate effect={slide(300, { x: 9, y: 0 })} area={{ x: 1, y: 0, width: 2, height: 1 }}>
          <Print x={1} y={0} lines={['abc']} />
        </Animate>
      </PaceContext>
    </ThemeContext>,
  );
  async function nextFrame(lateMs = 0) {
    const [waitMs, show] = showAfter.mock.lastCall;
    clock.mockReturnValue(performance.now() + waitMs + lateMs);
    show();
    await game.settled();
    return game.text();
  }
  return { ...game, showAfter, nextFrame };
}

it('plays an effect at 30 frames a second, drops those that are late, and then asks for no more', async () => {
  const { text, nextFrame, showAfter } = await animated();
  expect([text(), await nextFrame(), await nextFrame()]).toEqual([' ab', '  ab', '   ab']);
  expect(await nextFrame(100)).toBe(`${' '.repeat(7)}ab`);
  expect(await nextFrame(1000)).toBe(`${' '.repeat(10)}ab`);
  expect(showAfter).toHaveBeenCalledTimes(4);
});

it.each([{ animation: false }, { canAnimate: false }])('shows only the end of an effect given %j', async (options) => {
  const { text, showAfter } = await animated(options);
  expect(text()).toBe(`${' '.repeat(10)}ab`);
  expect(showAfter).not.toHaveBeenCalled();
});
