import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const EXAMPLE = 'docs/examples/library.ts';
const manual = readFileSync('docs/library.md', 'utf8');
const node = (...args) => spawnSync(process.execPath, args, { encoding: 'utf8' });

test("the manual's example plays a run through the built library", () => {
  expect(node('--import', 'tsx', EXAMPLE).stdout).toMatch(/^(victory|defeat) in \S+, on floor \d+\n$/);
  expect(manual).toContain(readFileSync(EXAMPLE, 'utf8'));
});

test('the manual lists every function that the library exports, and no other', () => {
  const { stdout } = node('--eval', "import('grudgekeep').then((it) => console.log(Object.keys(it).join()))");
  expect(stdout.trim().split(',')).toEqual([...manual.matchAll(/^\| `(\w+)\(/gm)].map(([, name]) => name).sort());
});
