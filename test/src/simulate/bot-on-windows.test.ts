import { spawn, spawnSync } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { PassThrough } from 'node:stream';
import { expect, test, vi } from 'vitest';

vi.mock('node:child_process');

const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
const { BotProcess } = await import('../../../src/protocol/bot-process.ts');
platform.mockRestore();

function startBot() {
  const streams = { stdin: new PassThrough(), stdout: new PassThrough(), stderr: new PassThrough() };
  const shell = Object.assign(new EventEmitter(), { pid: 2 ** 30, exitCode: null, ...streams });
  vi.mocked(spawn).mockReturnValue(shell);
  vi.mocked(spawnSync).mockClear();
  return { shell, bot: new BotProcess('bot', 1) };
}

test('on Windows, a hung bot is ended together with the shell that started it', () => {
  const { shell, bot } = startBot();
  bot.kill();
  expect(spawnSync).toHaveBeenCalledExactlyOnceWith(
    'taskkill',
    ['/pid', `${shell.pid}`, '/t', '/f'],
    expect.anything(),
  );
});

test('the pid of a shell that has exited is left alone', () => {
  const { shell, bot } = startBot();
  shell.exitCode = 0;
  shell.emit('exit');
  bot.kill();
  expect(spawnSync).not.toHaveBeenCalled();
});
