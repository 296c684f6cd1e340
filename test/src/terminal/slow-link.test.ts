import { Text, useInput } from 'ink';
import { createElement, useState } from 'react';
import { expect, it } from 'vitest';
import { serveForTest } from '../../support/ssh.tsx';
import { join, socketOf } from '../../support/ssh-client.ts';
import { eventually } from '../saves/folders.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

let heard = '';

/** Each key changes 1,600 cells. */
function App() {
  const [keys, setKeys] = useState('.');
  useInput((input) => {
    heard += input;
    setKeys(keys + input);
  });
  return createElement(Text, null, `${keys}\n${keys.at(-1).repeat(1600)}`);
}

it('plays every key of a client that has stopped reading, and then shows it the last frame', async () => {
  const { port } = await serveForTest({}, { App });
  const { client, channel, screen } = await join(port);
  await screen.waitFor('...');

  socketOf(client).pause();
  for (const letter of LETTERS) {
    channel.write(letter);
    await eventually(() => expect(heard.at(-1)).toBe(letter));
  }
  socketOf(client).resume();
  await screen.waitFor(`.${LETTERS.join('')}\nzzz`);
  const shown = LETTERS.filter((letter) => screen.raw.includes(letter.repeat(80)));
  expect(shown.length).toBeLessThan(8);
  expect(shown.at(-1)).toBe('z');
  client.end();
});
