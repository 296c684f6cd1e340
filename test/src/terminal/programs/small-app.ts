import { Text, useInput } from 'ink';
import { createElement, useEffect } from 'react';
import { runLocally } from '../../../../src/terminal/local.ts';

/** `t` throws from a timer, and `x` ends the process on the spot. */
function SmallApp({ session }) {
  useEffect(() => session.setPlaying(true), [session]);
  useInput((input) => {
    if (input === 'x') process.exit(3);
    if (input !== 't') return;
    setTimeout(() => {
      throw new Error('late');
    });
  });
  return createElement(Text, null, 'Playing');
}

const timer = [];
const session = {
  flush: async () => null,
  mayQuit: async () => true,
  setPlaying: (isPlaying) => void timer.push(isPlaying ? 'on' : 'off'),
  subscribe: () => () => {},
};
const ending = await runLocally(SmallApp, { session, display: { screenReader: false } });
console.log(`${ending.kind}, timer ${timer.join(' ')}`);
