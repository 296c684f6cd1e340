import { expect, test } from 'vitest';
import { coachLine } from '../../components/battle/coach.ts';
import { situationOf } from '../../components/details/situation.ts';
import { DEMO_MODE, legalActions } from '../../engine/index.ts';
import { Game, shipped } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { faultsOf } from './sweep.ts';

/** Plays the card that the coach names, ends the turn when it says to, and otherwise plays from the left. */
function obey(game, line) {
  const actions = legalActions(shipped, game.state);
  const [, key] = line.match(/\((\d)\)/) ?? [];
  const plays = actions.filter(
    ({ type, card }) => type === 'playCard' && (!key || card === game.battle.hand[key - 1].uid),
  );
  return (!line.includes('Press E') && plays[0]) || { type: 'endTurn' };
}

test("whoever follows the demo's coach is read, wrong-foots the first enemy and becomes Known", () => {
  const game = new Game({ mode: DEMO_MODE, seed: shipped.modes.get(DEMO_MODE).seed });
  const lines = [];
  while (!game.state.ending) {
    const situation = situationOf(shipped, game.state);
    const line = situation && !situation.battle.choice && coachLine(situation, false);
    const events = game.act(line ? obey(game, line) : legalActions(shipped, game.state)[0]);
    if (!line) continue;
    lines.push(line);
    const types = events.map(({ type }) => type);
    if (line.endsWith('wrong-footed. Press E.')) expect(types).toContain('wrongFooted');
    if (line.includes('They will notice')) expect(types).toContain('tellNoticed');
  }
  const types = game.events.map(({ type }) => type);
  expect(types.slice(0, types.indexOf('wrongFooted')).filter((type) => type === 'turnStarted')).toHaveLength(2);
  expect(types).toContain('habitKnown');
  expect(lines.filter((line) => line.length > 78)).toEqual([]);
});

test('a first run teaches tells and wrong-footing once each', async () => {
  const setup = { seed: 'stage', fight: ['proctor'], deck: ['pebble', 'pebble', 'pebble', 'guard', 'guard'] };
  const game = await play({ screen: 'run', setup }, { content: shipped });
  const turn = () => game.press('1', '1', '1', '1', '1', 'e');
  await turn();
  expect(game.screen()).toMatch(/Flurry was noticed/);
  expect(faultsOf(game)).toEqual([]);
  await turn();
  expect(game.screen()).toMatch(/That is a bluff/);
  await game.press(KEYS.enter, 'e');
  await turn();
  expect(game.screen()).not.toMatch(/was noticed|is a bluff/);
  expect(game.session.snapshot().lessons).toEqual(['playing', 'tells', 'wrong-footing']);
});
