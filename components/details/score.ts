import type { Score } from '../../engine/index.ts';
import type { Paint } from '../theme/palette.ts';
import { labelled, sideBySide } from '../theme/text.ts';

export const pointsText = (points: number): string => points.toLocaleString('en');

export const scoreItem = ({ label, count }: Score['lines'][number]): string =>
  label === 'Victory' ? label : `${label} (${count})`;

export const spokenScore = ({ total, lines }: Score): string[] => [
  `Score ${total}.`,
  ...lines.map((line) => `${scoreItem(line)}: ${line.points}.`),
];

const GUTTER = '   ';

/** A score's items and then its total, in so many columns. */
export function scoreTable(paint: Paint, { total, lines }: Score, width: number, across = 1): string[] {
  const each = Math.floor((width + GUTTER.length) / across) - GUTTER.length;
  const rows = [
    ...lines.flatMap((line) => labelled(paint.grey(scoreItem(line)), pointsText(line.points), each)),
    ...labelled(paint.bold('Score'), paint.bold(paint.gold(pointsText(total))), each),
  ];
  const height = Math.ceil(rows.length / across);
  const columns = Array.from({ length: across }, (_, column) => rows.slice(column * height, (column + 1) * height));
  return sideBySide(columns, each, GUTTER);
}
