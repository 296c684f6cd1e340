import { type Colour, capitalise, clamp, type Dossier, type Leg } from '../../engine/index.ts';
import { pointsText } from '../details/score.ts';
import { ROOMS } from '../map/rooms.ts';
import { type AnyColour, mix, type Style, Surface } from '../surface/index.ts';
import { repeat, sized, widthOf, wrap } from '../theme/text.ts';
import { bigTextSize, drawBigText } from '../widgets/big-text.ts';
import { drawFigure, sizeToFit } from '../widgets/figure.ts';
import { drawFrame } from '../widgets/panel.ts';
import { effectsOf, type Filed, headingsOf, seedOf, subjectOf, termsOf } from './words.ts';

export const SHEET = { width: 78, height: 20 } as const;

const MARGIN = 3;
const LINE = SHEET.width - 2 * MARGIN;
const TAB = 'GRUDGEKEEP · PERSONAL FILE';
const PHOTO = { x: MARGIN, y: 2, width: 23, height: 10 } as const;
const TEXT_X = PHOTO.x + PHOTO.width + 2;
const HEADING_WIDTH = 11;
const ROWS = { name: 2, stamp: 1, entries: 6, route: 13, remark: 17, foot: 19 } as const;
const MOST_LEGS = 3;

const STAMPS = {
  victory: { word: 'VICTOR', colour: 'green' },
  defeat: { word: 'SLAIN', colour: 'red' },
  abandoned: { word: 'FLED', colour: 'violet' },
} as const;

/** Dark inks on manila, or the game's usual colours where there can be no paper. */
interface Inks {
  readonly paper: Style;
  readonly band: Style;
  readonly text: AnyColour;
  readonly faded: AnyColour;
  hue(colour: Colour): AnyColour;
}

function inksFor(hasPaper: boolean): Inks {
  if (!hasPaper) return { paper: {}, band: {}, text: 'text', faded: 'dim', hue: (colour) => colour };
  const paper = mix('text', 'gold', 0.25);
  return {
    paper: { bg: paper },
    band: { bg: mix(paper, 'deep-gold', 0.3) },
    text: 'ink',
    faded: mix('deep-gold', 'ink', 0.35),
    hue: (colour) => `deep-${colour}`,
  };
}

/** Wrapped to so many rows. What is too long for them ends in an ellipsis, and is whole among the details. */
function fitted(text: string, width: number, rows: number): string {
  const lines = wrap(text, width);
  return [...lines.slice(0, rows - 1), sized(lines.slice(rows - 1).join(' '), width).trimEnd()].join('\n').trimEnd();
}

function drawFolder(sheet: Surface, { paper, band, text, faded }: Inks): void {
  const rows = (y: number, height: number, width: number = SHEET.width): Surface =>
    sheet.area({ x: 0, y, width, height });
  if (paper.bg === undefined) drawFrame(sheet, 'round', faded);
  else {
    rows(0, 1, TAB.length + 2 * MARGIN).fill(paper);
    rows(1, SHEET.height - 1).fill(paper);
    rows(ROWS.foot, 1).fill(band);
  }
  sheet.text(MARGIN - 1, 0, ` ${TAB} `, { fg: text, bold: true });
}

function drawPhoto(sheet: Surface, filed: Filed, { paper }: Inks): void {
  const character = [...filed.content.characters.values()].find(({ name }) => name === subjectOf(filed));
  const photo = sheet.area(PHOTO);
  if (paper.bg !== undefined) {
    photo.fill({ bg: 'panel' });
    photo.recolour((_cell, _x, y) => ({ bg: mix('panel', 'selection', Math.floor(y / 3) / 4) }));
  }
  const size = character && sizeToFit(character, PHOTO.width, PHOTO.height);
  if (!size) photo.text(2, 5, 'No likeness on file', { fg: 'dim' });
  else drawFigure(photo, character, { x: PHOTO.width / 2, ground: PHOTO.height - (size === 'small' ? 3 : 0), size });
}

/** Returns the column at which it begins. */
function drawStamp(sheet: Surface, { result }: Dossier, { hue }: Inks): number {
  const { word, colour } = STAMPS[result];
  const fg = hue(colour);
  const width = bigTextSize(word).width + 4;
  const x = SHEET.width - MARGIN - width + 1;
  const stamp = sheet.area({ x, y: ROWS.stamp, width, height: 5 });
  drawFrame(stamp, 'double', fg);
  drawBigText(stamp, 2, 1, word, { fg });
  stamp.text(Math.floor((width - result.length) / 2) - 1, 4, ` ${capitalise(result)} `, { fg, bold: true });
  return x;
}

function drawSubject(sheet: Surface, filed: Filed, width: number, { text, faded, hue }: Inks): void {
  const { dossier } = filed;
  const name = fitted(subjectOf(filed), width, 1);
  sheet.text(TEXT_X, ROWS.name, name, { fg: text, bold: true, underline: true });
  sheet.text(TEXT_X, ROWS.name + 1, fitted(termsOf(dossier).join(', '), width, 2), { fg: faded });
  if (!dossier.score) return;
  sheet.text(TEXT_X, ROWS.name + 3, 'Score', { fg: faded });
  sheet.text(TEXT_X + HEADING_WIDTH, ROWS.name + 3, pointsText(dossier.score.total), { fg: hue('blue'), bold: true });
}

function drawEntries(sheet: Surface, dossier: Dossier, inks: Inks): void {
  const x = TEXT_X + HEADING_WIDTH;
  const width = SHEET.width - 2 - x;
  const entries = headingsOf(dossier, (text) => wrap(text, width).length <= 2);
  for (const [index, { heading, text }] of entries.entries()) {
    const y = ROWS.entries + 2 * index;
    sheet.text(TEXT_X, y, heading, { fg: inks.faded });
    sheet.text(x, y, fitted(text, width, 2), { fg: inks.text });
  }
}

/** A room to a floor, and a dot for each floor that was not reached. */
function drawLeg(row: Surface, { dungeon, rooms, floors = 0 }: Leg, isFatal: boolean, inks: Inks): void {
  const left = PHOTO.width + 2;
  row.text(0, 0, fitted(dungeon, PHOTO.width, 1), { fg: inks.faded });
  if (!rooms) row.text(left, 0, 'Cleared', { fg: inks.text });
  const step = clamp(Math.floor((LINE - left) / Math.max(1, floors)), 1, 3);
  for (let floor = 0; floor < Math.min(floors, LINE); floor++) {
    const x = left + floor * step;
    const room = rooms?.[floor];
    if (!room) row.text(x, 0, '·', { fg: inks.faded });
    else {
      const { glyph, colour } = ROOMS[room];
      if (floor > 0) row.text(x - step + 1, 0, repeat('─', step - 1), { fg: inks.faded });
      row.text(x, 0, glyph, { fg: inks.hue(colour), bold: true });
      if (isFatal && floor === rooms.length - 1)
        row.text(x - 1, 0, ` ${glyph} `, { fg: 'bright', bg: 'deep-red', bold: true });
    }
  }
}

function drawFoot(sheet: Surface, filed: Filed, { text, hue }: Inks): void {
  const { dossier } = filed;
  if (dossier.remark) {
    sheet.text(MARGIN, ROWS.remark, fitted(`"${dossier.remark}"`, LINE, 2), { fg: hue('blue'), italic: true });
  }
  const [seed, effects] = [fitted(seedOf(filed), LINE, 1), effectsOf(filed)];
  if (seed) sheet.text(MARGIN - 1, ROWS.foot, ` ${seed} `, { fg: text, bold: true });
  if (widthOf(seed + effects) + 2 > LINE) return;
  sheet.text(SHEET.width - MARGIN - widthOf(effects) - 1, ROWS.foot, ` ${effects} `, { fg: text });
}

/** The Keep's file on a run, as one picture. */
export function sheetOf(filed: Filed, hasPaper: boolean): Surface {
  const sheet = Surface.blank(SHEET.width, SHEET.height);
  const { dossier } = filed;
  const inks = inksFor(hasPaper);
  drawFolder(sheet, inks);
  drawPhoto(sheet, filed, inks);
  drawSubject(sheet, filed, drawStamp(sheet, dossier, inks) - TEXT_X - 1, inks);
  drawEntries(sheet, dossier, inks);
  const legs = dossier.route?.slice(-MOST_LEGS) ?? [];
  for (const [index, leg] of legs.entries()) {
    const row = sheet.area({ x: MARGIN, y: ROWS.route + index, width: LINE, height: 1 });
    drawLeg(row, leg, dossier.result === 'defeat' && index === legs.length - 1, inks);
  }
  drawFoot(sheet, filed, inks);
  return sheet;
}
