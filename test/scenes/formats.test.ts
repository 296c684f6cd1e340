import { describe, expect, test } from 'vitest';
import { Cells, mix, Surface } from '../../components/surface/index.ts';
import { toStyled } from '../../src/scenes/styled.ts';
import { toSvg } from '../../src/scenes/svg.ts';

function drawn(draw, width = 12, height = 3) {
  const surface = new Surface(new Cells(width, height));
  draw(surface);
  return surface;
}

describe('styled', () => {
  test('gives the text, and then the runs of colour by name', () => {
    const surface = drawn((it) => {
      it.text(0, 0, 'HP 9', { fg: 'red', bold: true });
      it.text(5, 0, 'of');
      it.text(8, 0, '雷剣', { fg: 'green' });
      for (const y of [1, 2]) it.text(1, y, 'x', { fg: '#20c040', bg: 'blue' });
    });
    expect(toStyled(surface).split('\n')).toEqual([
      'HP 9 of 雷剣',
      ' x',
      ' x',
      '',
      'Colours',
      'row 1: 1-4 bold red "HP 9", 9-12 green "雷剣"',
      'row 2-3: 2 green #20c040 "x"',
      '',
      'Backgrounds',
      'row 2-3: 2 blue',
    ]);
  });

  const lit = (light, change = () => {}) =>
    toStyled(
      drawn((it) => {
        for (let x = 0; x < 80; x++) it.text(x, 0, ' ', { bg: mix('#100818', light, x / 79) });
        it.text(10, 0, 'Strike', { fg: 'gold' });
        change(it);
      }, 80),
    );

  test('sums up a painted background in one run, which leaves the runs of text whole', () => {
    expect(lit('#402060')).toMatch(
      /Colours\nrow 1: 11-16 gold "Strike"\n\nBackgrounds\nrow 1: 1-80 violet shades #100818\.\.#402060 ~\w+$/,
    );
  });

  test('names a change of hue, and changes with one shade of one cell', () => {
    expect(lit('#602020')).toMatch(/red shades #100818\.\.#602020/);
    expect(lit('#402060', (it) => it.text(40, 0, ' ', { bg: '#201030' }))).not.toBe(lit('#402060'));
  });
});

test('svg keeps text as text, and draws backgrounds, inverse video and half blocks', () => {
  const svg = toSvg(
    drawn((it) => {
      it.text(0, 0, '<a> & b', { fg: 'red' });
      it.text(0, 1, '▀', { fg: '#112233', bg: '#445566' });
      it.text(0, 2, '1', { fg: '#778899', inverse: true });
    }),
  );
  expect(svg).toContain('fill="#ff6b6b">&lt;a&gt; &amp; b</text>');
  expect(svg).toContain('<path fill="#445566" d="M14 32h9v18h-9z"/><path fill="#112233" d="M14 32h9v9h-9z"/>');
  expect(svg).toMatch(/<path fill="#778899" [^>]+><text [^>]+fill="#18181c">1</);
});
