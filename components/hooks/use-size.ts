import { createContext, useContext } from 'react';
import type { Rect } from '../surface/index.ts';

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export type { Rect };

export const SMALLEST: Size = { columns: 80, rows: 24 };

export const SizeContext = createContext(SMALLEST);
export const useSize = (): Size => useContext(SizeContext);

/** All of the window but its header, ceiling, message line and keys. */
export const bodyOf = ({ columns, rows }: Size): Rect => ({ x: 1, y: 2, width: columns - 2, height: rows - 4 });

/** The middle of an area, no larger than given. */
export function within(area: Rect, mostColumns: number, mostRows: number): Rect {
  const width = Math.min(area.width, mostColumns);
  const height = Math.min(area.height, mostRows);
  return {
    x: area.x + Math.floor((area.width - width) / 2),
    y: area.y + Math.floor((area.height - height) / 2),
    width,
    height,
  };
}
