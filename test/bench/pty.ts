import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const END_OF_FRAME = '\x1b[?2026l';

/** Runs a shell command on a real terminal, through util-linux's `script`, in a bare environment. */
export function onTerminal(command: string, { columns, rows } = { columns: 80, rows: 24 }) {
  const child = spawn('script', ['-qfc', `stty rows ${rows} cols ${columns}; ${command}`, '/dev/null'], {
    env: {
      PATH: process.env.PATH,
      SHELL: '/bin/bash',
      TERM: 'xterm-256color',
      COLORTERM: 'truecolor',
      LANG: 'C.UTF-8',
    },
  });
  const closed = once(child, 'close');
  let unread = '';
  const framesAt: number[] = [];
  let tail = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    unread += text;
    // The end of a frame may be split between two chunks.
    for (const _frame of (tail + text).split(END_OF_FRAME).slice(1)) framesAt.push(performance.now());
    tail = (tail + text).slice(1 - END_OF_FRAME.length);
  });
  const take = () => {
    const text = unread;
    unread = '';
    return text;
  };
  return {
    closed,
    /** When each frame came. */
    framesAt,
    take,
    type: (keys: string) => child.stdin.write(keys),
    /** Everything up to and including the chunk that held the text. It throws if that takes too long. */
    async until(text: string, milliseconds = 30_000) {
      const signal = AbortSignal.timeout(milliseconds);
      while (!unread.includes(text)) await once(child.stdout, 'data', { signal });
      return take();
    },
  };
}
