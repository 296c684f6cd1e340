import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const END_OF_FRAME = '\x1b[?2026l';

/** Runs a shell command on a real 80x24 terminal, through util-linux's `script`, in a bare environment. */
export function onTerminal(command: string) {
  const child = spawn('script', ['-qfc', `stty rows 24 cols 80; ${command}`, '/dev/null'], {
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
  child.stdout.setEncoding('utf8').on('data', (text) => {
    unread += text;
  });
  const take = () => {
    const text = unread;
    unread = '';
    return text;
  };
  return {
    closed,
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
