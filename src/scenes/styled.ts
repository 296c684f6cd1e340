import {
  attributeNames,
  type Cell,
  type CellColour,
  DEFAULT,
  familyOf,
  hexOf,
  nameOf,
  rgbOf,
  type Surface,
  showsOnSpaces,
  TONES,
} from '../../components/surface/index.ts';
import { hashValue } from '../../engine/index.ts';

const LONGEST_QUOTE = 24;
/** These go without saying. */
const USUAL = { fg: TONES.text, bg: TONES.night };

/** Neighbouring cells of one colour from the palette, or of any colours from outside it. */
interface Run {
  readonly from: number;
  to: number;
  readonly kind: string;
  readonly attributes: number;
  /** By column, so that no shade can move unnoticed. */
  readonly colours: [column: number, colour: CellColour][];
}

const isNamed = (colour: CellColour): boolean => !nameOf(colour).startsWith('#');
const channelsOf = (colour: CellColour): number[] => [16, 8, 0].map((shift) => (rgbOf(colour) >> shift) & 0xff);
const brightnessOf = (colour: CellColour): number => channelsOf(colour).reduce((sum, channel) => sum + channel);

/** Many shades are summed up by their families, their darkest and lightest, and a checksum. */
function colourText({ colours }: Run): string {
  const shades = [...new Set(colours.map(([, colour]) => colour))];
  const [only = DEFAULT] = shades;
  if (isNamed(only)) return only === DEFAULT ? '' : nameOf(only);
  const families = [...new Set(shades.map(familyOf))].join('/');
  if (shades.length === 1) return `${families} ${hexOf(only)}`;
  const sorted = shades.toSorted((a, b) => brightnessOf(a) - brightnessOf(b)).map(hexOf);
  return `${families} shades ${sorted[0]}..${sorted.at(-1)} ~${(hashValue(0, colours) >>> 0).toString(36)}`;
}

/** A cell that shows no ink neither begins a run of text nor ends one. */
function runsOf(row: readonly Cell[], layer: 'fg' | 'bg'): Run[] {
  const runs: Run[] = [];
  for (const [column, cell] of row.entries()) {
    if (layer === 'fg' && cell.glyph === ' ' && !showsOnSpaces(cell.attributes)) continue;
    const colour = cell[layer] === USUAL[layer] ? DEFAULT : cell[layer];
    const attributes = layer === 'fg' ? cell.attributes : 0;
    const kind = isNamed(colour) ? nameOf(colour) : 'shades';
    const last = runs.at(-1);
    if (last?.kind === kind && last.attributes === attributes) {
      last.to = column;
      last.colours.push([column, colour]);
    } else runs.push({ from: column, to: column, kind, attributes, colours: [[column, colour]] });
  }
  return runs.filter(({ kind, attributes }) => kind !== nameOf(DEFAULT) || attributes !== 0);
}

function quoted(cells: readonly Cell[]): string {
  const glyphs = [
    ...cells
      .map(({ glyph }) => glyph)
      .join('')
      .replace(/ +/g, ' '),
  ];
  return `"${glyphs.length > LONGEST_QUOTE ? `${glyphs.slice(0, LONGEST_QUOTE / 2).join('')}...` : glyphs.join('')}"`;
}

function rowText(row: readonly Cell[], layer: 'fg' | 'bg'): string {
  return runsOf(row, layer)
    .map((run) => {
      const { from, to, attributes } = run;
      const text = layer === 'fg' ? quoted(row.slice(from, to + 1)) : '';
      const columns = from === to ? `${from + 1}` : `${from + 1}-${to + 1}`;
      return [columns, ...attributeNames(attributes), colourText(run), text].filter(Boolean).join(' ');
    })
    .join(', ');
}

/** Rows that are alike, one after another, share a line. */
function section(title: string, rows: readonly string[]): string[] {
  const lines = rows.flatMap((text, index) => {
    if (text === '' || text === rows[index - 1]) return [];
    const alike = [...rows.slice(index), ''].findIndex((other) => other !== text);
    return `row ${index + 1}${alike > 1 ? `-${index + alike}` : ''}: ${text}`;
  });
  return lines.length > 0 ? ['', title, ...lines] : [];
}

/** The text, and then its colours and backgrounds by row and column, from 1. Any change to a cell changes it. */
export function toStyled(surface: Surface): string {
  const rowsOf = (layer: 'fg' | 'bg'): string[] => surface.rows().map((row) => rowText(row, layer));
  return [...surface.lines(), ...section('Colours', rowsOf('fg')), ...section('Backgrounds', rowsOf('bg'))].join('\n');
}
