// Stands in for the class with which Ink lays texts over each other. That one runs the whole screen through
// Intl.Segmenter twice a frame. Narrow text needs no segmenting.
import Output from '../../../node_modules/ink/build/output.js';
import { Canvas } from '../canvas.ts';

interface Operation {
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly transformers: readonly ((text: string, line: number) => string)[];
}

/** Returns false for what is left to Ink: clipping, wide characters, and a Text that has a style of its own. */
function write(canvas: Canvas, { type, x, y, text, transformers }: Operation): boolean {
  const isPlain = type === 'write' && transformers.every((transform) => transform(text, 0) === text);
  return isPlain && canvas.write(x, y, text);
}

export default class QuickOutput extends Output {
  override get(): { output: string; height: number } {
    const { width, height } = this;
    const { operations } = this as unknown as { operations: readonly Operation[] };
    const canvas = new Canvas({ columns: width, rows: height });
    if (!operations.every((operation) => write(canvas, operation))) return super.get();
    return { output: Array.from({ length: height }, (_, row) => canvas.line(row)).join('\n'), height };
  }
}
