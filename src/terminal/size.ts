export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** A frame costs time and memory for every cell, so a larger window is drawn at this size. */
export const LARGEST_SIZE: Size = { columns: 240, rows: 70 };

/** A terminal that does not know its size reports zero. */
export function drawnSize(window: Size, largest: Size): Size {
  return {
    columns: Math.min(window.columns || 80, largest.columns),
    rows: Math.min(window.rows || 24, largest.rows),
  };
}
