import { expect, test } from 'vitest';
import { adviceFor } from '../../components/battle/coach/advice.ts';
import { situationOf } from '../../components/details/situation.ts';
import { DEMO_MODE, Dice, deriveStream, legalActions, reduce } from '../../engine/index.ts';
import { Game, shipped } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { faultsOf } from './sweep.ts';

const END_TURN = { type: 'endTurn' };
const startDemo = () => new Game({ mode: DEMO_MODE, seed: shipped.modes.get(DEMO_MODE).seed });

/** What a line asks for, read from its words. */
function askedBy(line, { hand }, run) {
  const [, name] = line.match(/(?:Play|the card) (\w+\+?)/) ?? [];
  const [, key] = line.match(/(?:\(|Press )(\d)/) ?? [];
  const card = hand[key - 1];
  expect(card?.def.name).toBe(name);
  return card ? legalActions(shipped, run).find((action) => action.card === card.uid) : END_TURN;
}

function isWonByObeying(run) {
  const situation = !run.ending && situationOf(shipped, run);
  if (!situation) return true;
  const action = askedBy(adviceFor(situation).line, situation, run);
  return action !== END_TURN && isWonByObeying(reduce(shipped, run, action).state);
}

test('wherever a player strays, the coach says one line that is true, and the demo is won', () => {
  const promised = new Set();
  for (let player = 0; player < 6; player++) {
    const dice = new Dice(deriveStream('stray', `${player}`));
    const game = startDemo();
    while (!game.state.ending) {
      const situation = situationOf(shipped, game.state);
      if (situation) {
        const { line } = adviceFor(situation);
        expect(line.length, line).toBeLessThanOrEqual(78);
        const asked = reduce(shipped, game.state, askedBy(line, situation, game.state));
        const ended = reduce(shipped, game.state, END_TURN).events.map(({ type }) => type);
        const promises = {
          'will be wrong-footed': ended.includes('wrongFooted'),
          'will notice': ended.includes('tellNoticed'),
          'will finish it': asked.state.encounter?.kind !== 'battle',
          'Wrong-footed!': situation.battle.energy === shipped.tuning.energy + 1,
          'can win this turn': line.includes('can win') && isWonByObeying(game.state),
          'energy is spent': situation.battle.energy === 0,
          'came prepared': game.view.file.known.includes('aggressive'),
        };
        for (const words of Object.keys(promises).filter((it) => line.includes(it))) {
          expect(promises[words], line).toBe(true);
          promised.add(words);
        }
      }
      const actions = legalActions(shipped, game.state);
      game.act(situation ? dice.pick(actions) : actions.at(-1));
    }
    expect(game.state.ending.outcome).toBe('victory');
  }
  expect(promised.size).toBe(7);
});

/** Does as the coach says until the turn or the fight is over, and returns what it said. */
function obeyForATurn(game) {
  const lines = [];
  for (let action = null; action !== END_TURN && game.state.encounter?.kind === 'battle' && !game.state.ending; ) {
    const situation = situationOf(shipped, game.state);
    lines.push(adviceFor(situation).line);
    action = askedBy(lines.at(-1), situation, game.state);
    game.act(action);
  }
  return lines;
}

test('the coach puts Block before its lesson when the blow would kill', () => {
  const game = startDemo();
  game.act(legalActions(shipped, game.state)[0]);
  while (game.view.player.hp > 5) game.act(END_TURN);
  expect(obeyForATurn(game)[0]).toMatch(/would take all your HP.*Play Guard/);
  expect(game.view.player.hp).toBe(5);
});

test('the demo spares a player who only ends the turn, and the coach can still bring them through', () => {
  const game = startDemo();
  game.act(legalActions(shipped, game.state)[0]);
  for (let turn = 0; turn < 20; turn++) game.act(END_TURN);
  expect([game.view.player.hp, game.state.ending]).toEqual([1, null]);
  for (let turn = 0; turn < 4; turn++) obeyForATurn(game);
  expect(game.state.encounter?.kind).not.toBe('battle');
});

test('a first run teaches tells and wrong-footing once each', async () => {
  const setup = { seed: 'stage', fight: ['proctor'], deck: ['pebble', 'pebble', 'pebble', 'pebble', 'crossguard+'] };
  const game = await play({ screen: 'run', setup }, { content: shipped });
  const turn = () => game.press('1', '1', '1', '1', '1', 'e');
  for (let pebbles = 0; pebbles < 4; pebbles++) await game.playCard('Pebble');
  await game.press('e');
  expect(game.screen()).toMatch(/Aggressive was noticed/);
  expect(faultsOf(game)).toEqual([]);
  await turn();
  expect(game.screen()).toMatch(/That is a bluff/);
  await game.press(KEYS.enter, 'e');
  await turn();
  expect(game.screen()).not.toMatch(/was noticed|is a bluff/);
  expect(game.session.snapshot().lessons).toEqual(['playing', 'tells', 'wrong-footing']);
});
