import { expect, test } from 'vitest';
import { createMemorySession } from '../../src/session/index.ts';
import { contentWith } from '../support/game.ts';

const move = (id, value) => ({ id, name: id, effects: [{ type: 'DAMAGE', value }] });
const stages = [
  { id: 'calm', name: 'Calm', cycle: ['tap'], until: { turns: 1 } },
  { id: 'cross', name: 'Cross', cycle: ['feint', 'slap'] },
];
const moves = [move('tap', 1), move('feint', 0), move('slap', 1)];
const boss = { id: 'boss', name: 'Boss', hp: 30, moves, ai: { type: 'staged', stages } };
const weaken = { type: 'STATUS', status: 'vulnerable', value: 1, target: 'target' };
const jab = { id: 'jab', name: 'Jab', type: 'ATTACK', cost: 0, effects: [{ type: 'DAMAGE', value: 10 }, weaken] };

const won = { on: 'won' };
const CHALLENGES = {
  won: { met: won },
  'other enemy': { met: won, enemy: 'warden' },
  'won calm': { met: won, stage: 'calm' },
  'won cross': { met: won, stage: 'cross' },
  unhurt: { met: won, missed: [{ on: 'hurt' }] },
  'unhurt cross': { met: won, stage: 'cross', missed: [{ on: 'hurt' }] },
  'no slap': { met: won, missed: [{ on: 'hurt', move: 'slap' }] },
  quick: { met: won, missed: [{ on: 'turnEnded', times: 2 }] },
  passed: { met: { on: 'stagePassed' } },
  feinted: { met: { on: 'moveUsed', move: 'feint' } },
  'three jabs': { met: { on: 'cardPlayed', card: 'jab', times: 3 } },
  'a skill': { met: { on: 'cardPlayed', cardType: 'SKILL' } },
  'hit for 15': { met: { on: 'cardHit', atLeast: 15 } },
  'hit for 16': { met: { on: 'cardHit', atLeast: 16 } },
  hexed: { met: { on: 'statusGained', status: 'vulnerable' } },
};
const achievements = Object.entries(CHALLENGES).map(([name, rest]) => ({
  ...{ type: 'challenge', category: 'Bosses', name, description: '', enemy: 'boss' },
  ...rest,
}));
const content = contentWith({ enemies: [boss], cards: [jab], achievements });

function earnedAfterWaiting(turns) {
  const session = createMemorySession(content);
  const names = [];
  session.subscribe((events) => names.push(...events.map(({ type, name }) => type === 'achievementUnlocked' && name)));
  session.startRun({ seed: 'trial', fight: ['boss'], deck: Array(3).fill('jab') });
  for (let turn = 0; turn < turns; turn++) session.act({ type: 'endTurn' });
  const { hand, enemies } = session.snapshot().run.encounter;
  for (const { uid } of hand) session.act({ type: 'playCard', card: uid, target: enemies[0].uid });
  return names.filter((name) => name in CHALLENGES).sort();
}

test.each([
  [0, ['won calm', 'unhurt', 'no slap', 'quick']],
  [1, ['won cross', 'unhurt cross', 'no slap', 'quick', 'passed']],
  [2, ['won cross', 'unhurt cross', 'no slap', 'passed', 'feinted']],
  [3, ['won cross', 'passed', 'feinted']],
])('a win after %i idle turns meets just the challenges that it should', (turns, earned) => {
  expect(earnedAfterWaiting(turns)).toEqual(['won', 'three jabs', 'hit for 15', 'hexed', ...earned].sort());
});
