import { isDumbTerminal } from '../terminal/display.ts';
import { count } from './table.ts';

const BAR_WIDTH = 30;
const ERASE_LINE = '\r\u001b[K';

export interface Progress {
  show(done: number): void;
  clear(): void;
}

/** Draws only on a terminal that can erase a line, so that a log or a pipe gets no noise. */
export function progressBar(stream: Pick<NodeJS.WriteStream, 'isTTY' | 'write'>, total: number, bar: string): Progress {
  const draw = (text: string): void => {
    if (stream.isTTY && !isDumbTerminal(process.env)) stream.write(ERASE_LINE + text);
  };
  return {
    show: (done) =>
      draw(`[${bar.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH)}] ${count(done)}/${count(total)}`),
    clear: () => draw(''),
  };
}
