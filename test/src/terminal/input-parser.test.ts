import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { InputParser } from '../../../src/terminal/input-parser.ts';
import { InputQueue } from '../../../src/terminal/input-queue.ts';
import { click, hover, KEYS, paste, wheel } from '../../support/terminal-emulator.ts';

function parse(...chunks) {
  const parser = new InputParser();
  return [...chunks.flatMap((chunk) => parser.push(Buffer.from(chunk))), ...parser.finish()];
}

const EXAMPLES = [
  ['a burst', '12e', ['1', '2', 'e']],
  ['arrows in both modes', '\x1b[A\x1bOB', [KEYS.up, KEYS.down]],
  ['the keypad in application mode', '\x1bOq\x1bOp\x1bOy\x1bOM\x1bOk', ['1', '0', '9', '\r', '+']],
  ['function keys', '\x1bOP\x1bO2Q\x1bO1;2Q\x1b[1;2Q\x1b[15~', []],
  ['modified arrows and the middle of the keypad', '\x1b[1;5C\x1b[E\x1bOE', []],
  ["the Linux console's function keys", '\x1b[[A\x1b[[E', []],
  ["rxvt's modified keys", '\x1b[3$1\x1b[3^\x1b[3@\x1b[a\x1bOd', ['1']],
  ["a terminal's replies", '\x1b[?2026;2$y\x1b[?62;4c\x1b[I', []],
  ['a sequence cut short by another', `\x1b[1;${KEYS.up}`, [KEYS.up]],
  ['other scripts', 'éйΘ語𝄞', ['é', 'й', 'Θ', '語', '𝄞']],
  ['a paste', paste(`1\r${KEYS.up}q`), [paste(`1\r${KEYS.up}q`)]],
  ['the start of a long paste', paste('x'.repeat(300)), [paste('x'.repeat(256))]],
  ['a click', click(199, 3), [{ kind: 'click', column: 199, row: 3 }]],
  ['the pointer', hover(4, 2), [{ kind: 'move', column: 4, row: 2 }]],
  ['the wheel', wheel('up', 1, 2), [{ kind: 'scrollUp', column: 1, row: 2 }]],
  ['the wheel with Ctrl held', '\x1b[<81;1;1M', [{ kind: 'scrollDown', column: 0, row: 0 }]],
  ['a right click and a drag', '\x1b[<2;1;1M\x1b[<32;1;1M', []],
  ['an old-style mouse report', '\x1b[M 1e', []],
];

describe('InputParser', () => {
  it.each(EXAMPLES)('reads %s', (_name, text, inputs) => {
    expect(parse(text)).toEqual(inputs);
  });

  it('reads the same wherever the chunks end', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...EXAMPLES)), fc.integer({ min: 1, max: 9 }), (examples, step) => {
        const bytes = Buffer.from(examples.map(([, text]) => text).join(''));
        const chunks = Array.from({ length: Math.ceil(bytes.length / step) }, (_, at) =>
          bytes.subarray(at * step, (at + 1) * step),
        );
        expect(parse(...chunks)).toEqual(examples.flatMap(([, , inputs]) => inputs));
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['Alt and a key', ['\x1bq\x1b\r\x1bй1'], ['1']],
    ['Alt and an arrow in rxvt', [`\x1b${KEYS.up}`], []],
    ['replies that hold text', ['\x1b]11;rgb:1e/1e/1e\x07\x1bP>|quill 1\x1b', '\\2'], ['2']],
    ['Esc and then a key', ['\x1b', 'q'], ['\x1b', 'q']],
    ['Esc and then an arrow', ['\x1b', KEYS.up], ['\x1b', KEYS.up]],
    ['Esc twice', ['\x1b\x1b'], ['\x1b', '\x1b']],
    ['Esc and a paste', [`\x1b${paste('q')}`], ['\x1b', paste('q')]],
    ['Ctrl+C inside a sequence', ['\x1b[1\x03\x1b\x03'], ['\x03', '\x1b', '\x03']],
  ])('reads %s', (_name, chunks, inputs) => {
    expect(parse(...chunks)).toEqual(inputs);
  });

  it.each(['\x1b[', '\x1bO', '\x1b[1;', '\x1b]', '\x1b[M'])('lets %j swallow no later key', (start) => {
    const parser = new InputParser();
    expect([...parser.push(Buffer.from(start)), ...parser.finish(), ...parser.push(Buffer.from('e'))]).toEqual(['e']);
  });

  it('joins an arrow that a slow link split', async () => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const handle = vi.fn();
    const queue = new InputQueue({ queueCursorKey: (task) => task() }, (input) => handle(input));
    for (const byte of KEYS.up) {
      queue.push(Buffer.from(byte));
      vi.advanceTimersByTime(150);
    }
    await vi.runAllTimersAsync();
    expect(handle.mock.calls).toEqual([[KEYS.up]]);
  });

  it('takes every line ending as one Enter', () => {
    expect(parse('\r\n', '\n', '\r')).toEqual(['\r', '\r', '\r']);
  });

  it('hears Ctrl+C after a paste that never ends', () => {
    expect(parse('\x1b[200~abc', 'q', KEYS.ctrlC)).toEqual([KEYS.ctrlC]);
  });
});

it('passes on only where the pointer has got to, and counts none of its motion', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const handled = [];
  const queue = new InputQueue({ queueKey: (run) => run() }, (input) => void handled.push(input.column ?? input));
  const counts = Array.from({ length: 50 }, (_, column) => queue.push(Buffer.from(hover(column, 0))));
  await vi.advanceTimersByTimeAsync(1000);
  expect([handled, Math.max(...counts), vi.getTimerCount()]).toEqual([[0, 49], 0, 0]);

  // A key must not be followed by a move from before it, which would take the selection back.
  queue.push(Buffer.from(`${hover(7, 0)}e`));
  await vi.advanceTimersByTimeAsync(1000);
  expect(handled).toEqual([0, 49, 'e']);
});
