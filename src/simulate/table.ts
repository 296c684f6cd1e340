import stringWidth from 'string-width';
import type { Rate } from './report.ts';

export const percent = (rate: Rate, digits = 0): string => (rate === null ? '-' : `${(100 * rate).toFixed(digits)}%`);

export const count = (value: number): string => value.toLocaleString('en-GB');

/** The first column is set to the left, and the rest to the right. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column] ?? ''))));
  return rows.map((row) =>
    row
      .map((cell, column) => {
        const padding = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
        return column === 0 ? cell + padding : padding + cell;
      })
      .join('  ')
      .trimEnd(),
  );
}
