import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardDef, createRun, extendTrail, reduce, viewOf } from '../../engine/index.ts';
import { firstReleaseContent } from '../../src/saves/migrations/format-1-rules.ts';

// Bot runs recorded by the first release. `FIRST_RELEASE_RUNS` names a larger file of the same kind.
const FILE = process.env.FIRST_RELEASE_RUNS ?? 'test/engine/fixtures/first-release-runs.jsonl';
const runs = readFileSync(FILE, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const content = firstReleaseContent();

test.each(runs)('$replay.setup.seed has every event that it had in the first release', ({ replay, end }) => {
  let step = createRun(content, replay.setup);
  let trail = extendTrail(0, step.events);
  for (const action of replay.actions) {
    step = reduce(content, step.state, action);
    if (!step.ok) throw new Error(step.rejection.message);
    trail = extendTrail(trail, step.events);
  }
  const { ending, hp, gold, deck, relics } = step.state;
  expect({
    result: ending.outcome,
    cause: ending.cause,
    floor: viewOf(content, step.state).floor,
    hp,
    gold,
    deck: deck.map((card) => cardDef(content, card).name),
    relics: relics.map((id) => content.relics.get(id).name),
  }).toEqual(end);
  expect(trail).toBe(replay.trail);
});
