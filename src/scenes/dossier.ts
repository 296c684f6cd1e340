import { sheetOf } from '../../components/dossier/sheet.ts';
import { adapt, type Surface } from '../../components/surface/index.ts';
import { type Content, dossierOf, notesOf, type Replay, type ReplayMoment } from '../../engine/index.ts';
import { toSvg } from './svg.ts';

/** A replay from before there were remarks or portraits borrows today's. */
function pictureOf({ content: own, moments }: Replay, today: Content, isPainted: boolean): Surface {
  const { state } = moments.at(-1) as ReplayMoment;
  const dossier = dossierOf({ ...own, lines: new Map([...today.lines, ...own.lines]) }, state, notesOf(own, moments));
  const content = { ...own, characters: new Map([...today.characters, ...own.characters]) };
  const sheet = sheetOf({ content, dossier }, isPainted);
  adapt(sheet, { depth: isPainted ? 3 : 0, isPainted, glyphs: String });
  return sheet;
}

export const dossierText = (replay: Replay, today: Content): string =>
  `${pictureOf(replay, today, false).lines().join('\n')}\n`;

export const dossierSvg = (replay: Replay, today: Content): string => toSvg(pictureOf(replay, today, true));
