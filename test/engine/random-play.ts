import { createRun, Dice, deriveStream, legalActions, reduce } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { deepFreeze } from './kit.ts';

const MOST_ACTIONS = 20_000;
const offered = [...shipped.cards.values()].filter(({ rarity }) => rarity).map(({ id }) => id);

/** Random legal play with a random deck. Given HP to spare, it blunders all the way to the last boss. */
export function playRun(seed, hp, relics = []) {
  const dice = new Dice(deriveStream(seed, 'player'));
  const deck = [...shipped.modes.get('standard').deck, ...dice.shuffle(offered).slice(0, 15)];
  const setup = { seed, deck, hp, relics: [] };
  const steps = [];
  let { state } = createRun(shipped, setup);
  state = { ...state, relics };
  while (!state.ending && steps.length < MOST_ACTIONS) {
    const legal = legalActions(shipped, deepFreeze(state));
    const eager = legal.filter(({ type }) => type !== 'endTurn' && type !== 'leave');
    const action = dice.pick(eager.length > 0 && dice.fraction() < 0.95 ? eager : legal);
    const { state: after, events } = reduce(shipped, state, action);
    steps.push({ before: state, legal, action, after, events });
    state = after;
  }
  return { setup, steps, end: state };
}
