import { expect, test } from 'vitest';
import { DEFAULT } from '../../../components/surface/index.ts';
import { loadContent } from '../../../src/content/load.ts';
import { toMovingSvg } from '../../../src/tools/moving-svg.ts';
import { filmFight } from '../../../src/tools/readme-fight.ts';

const frameOf = (text) => [[...text].map((glyph) => ({ glyph, fg: DEFAULT, bg: DEFAULT, attributes: 0 }))];
const filmOf = (texts, still = 0) =>
  toMovingSvg({ title: 'A film', size: { columns: 2, rows: 1 }, frames: texts.map(frameOf), frameMs: 100, still });

test('a cell that stays is written once, and one that changes comes and goes with its frames', () => {
  const svg = filmOf(['A ', 'A<', 'A<', 'A ']);
  expect(svg.match(/>A</g)).toHaveLength(1);
  expect(svg).toMatch(/<g class="f1" opacity="0"><g class="u3"><text[^>]*>&lt;<\/text><\/g><\/g>/);
  expect(svg).toContain('@keyframes f1{0%{opacity:0}25%,to{opacity:1}}');
  expect(svg).toContain('@keyframes u3{0%{opacity:1}75%,to{opacity:0}}');
  expect(svg).toContain('400ms step-end infinite');
});

test('where nothing animates, the chosen frame shows', () => {
  const svg = filmOf(['A ', 'B ', 'C '], 1);
  expect(svg).toMatch(/<g class="u1" opacity="0"><text[^>]*>A</);
  expect(svg).toMatch(/<g class="f1"><g class="u2"><text[^>]*>B</);
  expect(svg).toMatch(/<g class="f2" opacity="0"><text[^>]*>C</);
});

test("the README's fight shows a reaction's opening, and then the enemy wrong-footed", async () => {
  const { frames, still } = await filmFight(loadContent());
  const texts = frames.map((rows) => rows.flatMap((cells) => cells.map(({ glyph }) => glyph)).join(''));
  expect(texts[still]).toMatch(/opening: Block \d+/);
  expect(texts.slice(still).some((text) => text.includes('Wrong-footed'))).toBe(true);
});
