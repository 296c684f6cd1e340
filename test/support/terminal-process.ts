import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Emulator } from './terminal-emulator.ts';

/** Node cannot open a pseudo-terminal by itself, but util-linux's `script` can. */
export const HAS_PTY = `${spawnSync('script', ['--version']).stdout}`.includes('util-linux');

/** Built before the tests start. */
export const CLI = 'dist/cli.js';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'grudgekeep-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/**
 * Runs Node as a shell's job on a real 80x24 terminal. When it stops or ends, the shell prints
 * its status and whether the input mode is as it was. Enter brings a stopped job back.
 */
export function runInTerminal(...args: string[]) {
  const folder = temporaryFolder();
  const [pidFile, statusFile] = [join(folder, 'pid'), join(folder, 'status')];
  const command = [process.execPath, ...args].map(quoted).join(' ');
  const shell = `
    set -m; trap : HUP; stty rows 24 cols 80; mode=$(stty -g)
    report() { status=$?; echo $status > ${quoted(statusFile)}
      [ "$(stty -g)" = "$mode" ] && echo "$1 $status, mode restored" || echo "$1 $status, mode changed"; }
    (echo $BASHPID > ${quoted(pidFile)}; exec ${command}); report status
    if [ -n "$(jobs -s)" ]; then read -r; fg > /dev/null; report finally; fi`;
  const child = spawn('script', ['-qfc', shell, '/dev/null'], {
    env: { PATH: process.env.PATH, SHELL: '/bin/bash', TERM: 'xterm-256color', CI: 'true' },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const pid = () => Number(readFileSync(pidFile, 'utf8'));
  const screen = new Emulator();
  child.stdout.setEncoding('utf8').on('data', (text) => screen.write(text));

  return {
    screen,
    pid,
    closed: once(child, 'close').then(() => screen.flush()),
    type: (keys: string) => child.stdin.write(keys),
    signal: (name: NodeJS.Signals) => process.kill(pid(), name),
    /** Throws until the job has stopped or ended. */
    status: () => readFileSync(statusFile, 'utf8').trim(),
    /** As when the terminal's window is closed. */
    hangUp: () => child.kill('SIGKILL'),
  };
}
