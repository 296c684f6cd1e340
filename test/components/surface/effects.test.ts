import { expect, it } from 'vitest';
import {
  dissolve,
  eased,
  fadeIn,
  fadeOut,
  flash,
  Layer,
  nameOf,
  parallel,
  pause,
  reversed,
  Surface,
  sequence,
  shake,
  slide,
  tint,
} from '../../../components/surface/index.ts';

/** A word in the middle of a dotted row, so long into an effect. */
function frameAt(effect, ms, word = 'ab') {
  const surface = Surface.blank(word.length + 8, 1);
  surface.fill({ bg: '#000000' }, '.');
  const layer = new Layer({ x: 4, y: 0, width: word.length, height: 1 });
  layer.text(0, 0, word, { fg: '#808080' });
  effect.apply(layer, ms);
  layer.layOver(surface);
  return surface;
}

const rowsAt = (effect, ...times) => times.map((ms) => frameAt(effect, ms).lines()[0]);
const coloursAt = (effect, ...times) => times.map((ms) => nameOf(frameAt(effect, ms).cell(4, 0).fg));
const [HOME, GONE] = ['....ab....', '..........'];

it('shake swings less and less, and comes to rest', () => {
  expect(rowsAt(shake(200, 2), 0, 50, 100, 150, 200, 999)).toEqual([
    '......ab..',
    '..ab......',
    '.....ab...',
    '...ab.....',
    HOME,
    HOME,
  ]);
});

it('slide leaves, or arrives if reversed, and is ahead of time if eased', () => {
  const right = slide(100, { x: 4, y: 0 });
  expect(rowsAt(right, 0, 25, 100)).toEqual([HOME, '.....ab...', '........ab']);
  expect(rowsAt(reversed(right), 0, 100)).toEqual(['........ab', HOME]);
  expect(rowsAt(eased(right), 0, 25, 100)).toEqual([HOME, '......ab..', '........ab']);
  expect(rowsAt(slide(100, { x: 0, y: -1 }), 100)).toEqual([GONE]);
});

it('tint turns to a colour, and flash comes back from one, neither touching what lies beneath', () => {
  expect(coloursAt(tint(100, '#ff0000'), 0, 50, 100)).toEqual(['#808080', '#c04040', '#ff0000']);
  expect(coloursAt(flash(100, '#ff0000', 0.5), 0, 100)).toEqual(['#c04040', '#808080']);
  expect(nameOf(frameAt(flash(100, '#ff0000'), 0).cell(4, 0).bg)).toBe('#000000');
});

it('a fade passes through the background', () => {
  expect(coloursAt(fadeOut(100), 0, 50)).toEqual(['#808080', '#404040']);
  expect(rowsAt(fadeOut(100), 50, 90, 100)).toEqual([HOME, GONE, GONE]);
  expect(rowsAt(fadeIn(100), 0, 100)).toEqual([GONE, HOME]);
});

it('dissolve takes cells evenly, and none comes back', () => {
  const left = [0, 25, 50, 75, 100].map((ms) => [...frameAt(dissolve(100), ms, '#'.repeat(400)).lines()[0]]);
  expect(left.map((row) => Math.round(row.filter((glyph) => glyph === '#').length / 100))).toEqual([4, 3, 2, 1, 0]);
  expect(left[3].filter((glyph, x) => glyph === '#' && left[1][x] !== '#')).toEqual([]);
});

it('a sequence plays one at a time, and ends as its last does', () => {
  const effect = sequence(pause(50), slide(100, { x: -4, y: 0 }), fadeOut(100));
  expect(effect.ms).toBe(250);
  expect(rowsAt(effect, 49, 100, 150, 999)).toEqual([HOME, '..ab......', HOME, GONE]);
});

it('effects in parallel add up, and the shorter holds its last look', () => {
  const effect = parallel(slide(100, { x: -1, y: 0 }), tint(200, '#000000'));
  expect(effect.ms).toBe(200);
  expect([rowsAt(effect, 150), coloursAt(effect, 150)]).toEqual([['...ab.....'], ['#202020']]);
});
