import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputParser } from '../../../src/terminal/input-parser.ts';
import { click, KEYS, paste, wheel } from '../../support/terminal-emulator.ts';

function parse(...chunks) {
  const parser = new InputParser();
  return [...chunks.flatMap((chunk) => parser.push(Buffer.from(chunk))), ...parser.takeEscape()];
}

const EXAMPLES = [
  ['a burst', '12e', ['1', '2', 'e']],
  ['arrows in both modes', '\x1b[A\x1bOB\x1b[1;5C', ['\x1b[A', '\x1bOB', '\x1b[1;5C']],
  ["the Linux console's function keys", '\x1b[[A', ['\x1b[[A']],
  ['Esc before a key', '\x1be', ['\x1b', 'e']],
  ['Esc before an arrow', `\x1b${KEYS.up}`, ['\x1b', KEYS.up]],
  ['Esc twice', '\x1b\x1b', ['\x1b', '\x1b']],
  ['other scripts', 'é語𝄞', ['é', '語', '𝄞']],
  ['a paste', paste(`1\r${KEYS.up}q`), []],
  ['a click', click(199, 3), [{ kind: 'click', column: 199, row: 3 }]],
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

  it('takes every line ending as one Enter', () => {
    expect(parse('\r\n', '\n', '\r')).toEqual(['\r', '\r', '\r']);
  });

  it('hears Ctrl+C after a paste that never ends', () => {
    expect(parse('\x1b[200~abc', 'q', KEYS.ctrlC)).toEqual([KEYS.ctrlC]);
  });
});
