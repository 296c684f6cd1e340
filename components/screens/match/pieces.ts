// Small things that several of a match's screens draw.
import { type CharacterDef, type Content, type DungeonDef, lookUp, STANDARD_MODE } from '../../../engine/index.ts';
import type { Style, Surface } from '../../surface/index.ts';
import { widthOf } from '../../theme/text.ts';
import { bigTextSize, drawBigText, type Scale } from '../../widgets/big-text.ts';

export const characterOf = ({ characters }: Content, id: string): CharacterDef => lookUp(characters, id);

/** Where every run begins, and so no secret. */
export const firstDungeon = ({ dungeons, modes }: Content): DungeonDef =>
  lookUp(dungeons, lookUp(modes, STANDARD_MODE).dungeons[0] ?? '');

export function drawCentred(surface: Surface, middle: number, y: number, text: string, style?: Style): void {
  surface.text(Math.ceil(middle - widthOf(text) / 2), y, text, style);
}

export function drawRight(surface: Surface, end: number, y: number, text: string, style?: Style): void {
  surface.text(end - widthOf(text), y, text, style);
}

/** There are no large letters of other scripts. */
export function fitsLarge(text: string, columns: number, rows = Infinity, scale: Scale = 1): boolean {
  const { width, height } = bigTextSize(text, scale);
  return /^[a-z\d .'!:-]+$/i.test(text) && width <= columns && height <= rows;
}

/** Across the middle of an area, in the largest letters that fit it. */
export function drawHeadline(area: Surface, text: string, style: Style, large = text): void {
  const scale = ([2, 1] as const).find((it) => fitsLarge(large, area.width, area.height, it));
  if (!scale) {
    drawCentred(area, area.width / 2, Math.floor(area.height / 2), ` ${text} `, { ...style, bold: true });
    return;
  }
  const { width, height } = bigTextSize(large, scale);
  drawBigText(area, Math.floor((area.width - width) / 2), Math.floor((area.height - height) / 2), large, style, scale);
}

/** The brackets around "bot" have no large form. */
export const largeName = (name: string): string => name.replace(/[[\]]/g, '');
