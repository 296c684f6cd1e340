import { describe, expect, test } from 'vitest';
import { divide } from '../../components/widgets/regions.ts';
import { play } from './play.tsx';
import { cutWords, lostCursor, overlaps, strays } from './sweep.ts';

describe('regions', () => {
  const claims = {
    picture: { art: 5, grows: 3 },
    story: { needs: 1, flavour: 3 },
    list: { needs: 2, information: 4, frames: 2 },
  };
  const rows = (height, first) => divide({ x: 1, y: 2, width: 30, height }, 'rows', claims, first);
  const heights = (height, first) => Object.values(rows(height, first)).map((region) => region.height);

  test('give up art, then flavour, then frames, and information last', () => {
    const fixed = { ...claims, picture: { art: 5 } };
    const at = (height) =>
      Object.values(divide({ x: 0, y: 0, width: 9, height }, 'rows', fixed)).map((it) => it.height);
    expect([17, 16, 11, 8, 5].map(at)).toEqual([
      [5, 4, 8],
      [0, 4, 8],
      [0, 1, 8],
      [0, 1, 6],
      [0, 1, 4],
    ]);
    expect(rows(5).list).toMatchObject({ shortBy: 2, has: { frames: false } });
  });

  test('lie end to end, and grow no further than they asked', () => {
    expect(rows(40)).toMatchObject({
      picture: { y: 2, height: 8 },
      story: { y: 10, height: 4 },
      list: { y: 14, height: 8 },
    });
  });

  test('go first to those named first', () => {
    expect(heights(2)).toEqual([0, 1, 1]);
    expect(heights(2, ['list'])).toEqual([0, 0, 2]);
  });
});

describe('the sweep', () => {
  const at = (x, y, ...lines) => ({ x, y, lines });

  test('sees where the game draws each thing', async () => {
    const game = await play();
    const lines = game.screen().split('\n');
    const keys = game.pieces().find((piece) => piece.lines[0].includes('? help'));
    expect(lines[keys.y].slice(keys.x)).toBe(keys.lines[0]);
  });

  test('finds text under text or blanks, but not text inside a frame', () => {
    expect(overlaps([at(0, 0, 'Attack 9'), at(7, 0, 'Flurry')])).toHaveLength(1);
    expect(overlaps([at(0, 1, 'Attack 9'), at(0, 0, '', '   ')])).toHaveLength(1);
    expect(overlaps([at(0, 0, '│        │'), at(2, 0, 'Flurry')])).toEqual([]);
  });

  test('finds what leaves the window', () => {
    expect(strays([at(75, 0, 'Flurry'), at(0, 23, 'in', 'out'), at(74, 1, 'Flurry')], 80, 24)).toHaveLength(2);
  });

  test('finds a selection that the cursor is not on', () => {
    const faults = [[], [{ x: 0, y: 0 }], [{ x: 0, y: 1 }]].map((cursors) => lostCursor('  Rest\n▸ Smith', cursors));
    expect(faults.map(({ length }) => length)).toEqual([1, 1, 0]);
  });

  test('finds cut words', () => {
    expect(cutWords([at(0, 0, 'Undefe 1/3', 'Vulne 4', 'Give its whole side 1…', 'Undefended 1/3')])).toHaveLength(3);
  });
});
