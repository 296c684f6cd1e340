import { createRun, DEMO_MODE, Dice, deriveStream, legalActions, reduce } from '../../engine/index.ts';

const defOf = (content, battle, { card }) => content.cards.get(battle.hand.find(({ uid }) => uid === card).id);
const typeOf = (content, battle, play) => defOf(content, battle, play).type;
function hitOf(content, battle, play) {
  const { type, effects } = defOf(content, battle, play);
  const { value = 0 } = effects.find((effect) => effect.type === 'DAMAGE') ?? {};
  return type === 'POWER' ? Infinity : (value.base ?? value);
}
const favouring = (type) => (plays, content, battle) =>
  plays.find((play) => typeOf(content, battle, play) === type) ?? plays[0];

/** How newcomers pick a card. None of them reads an intent or drinks a potion. */
export const HABITS = {
  'the leftmost card': (plays) => plays[0],
  'the rightmost card': (plays) => plays.at(-1),
  'attacks first': favouring('ATTACK'),
  'the hardest hit': (plays, content, battle) =>
    plays.toSorted((a, b) => hitOf(content, battle, b) - hitOf(content, battle, a))[0],
  'skills first': favouring('SKILL'),
  'any card': (plays, _content, _battle, dice) => dice.pick(plays),
};

/** Plays the demo to its end. Player 0 takes the first option outside battles, and the others wander. */
export function playDemo(content, habit, player, setup = {}) {
  const dice = new Dice(deriveStream('newcomer', String(player)));
  let { state, events } = createRun(content, { mode: DEMO_MODE, seed: content.modes.get(DEMO_MODE).seed, ...setup });
  const seen = [...events];
  while (!state.ending) {
    const actions = legalActions(content, state);
    const plays = actions.filter(({ type }) => type === 'playCard');
    const otherwise =
      actions.find(({ type }) => type === 'endTurn') ?? (player === 0 ? actions[0] : dice.pick(actions));
    const action = plays.length > 0 ? habit(plays, content, state.encounter, dice) : otherwise;
    ({ state, events } = reduce(content, state, action));
    seen.push(...events);
  }
  const eventsOf = (encounter) => {
    const start = seen.findIndex((event) => event.type === 'battleStarted' && event.encounter === encounter);
    const end = seen.findIndex((event, index) => index > start && event.type === 'battleEnded');
    return seen.slice(start, end);
  };
  return {
    won: state.ending.outcome === 'victory',
    turns: seen.filter(({ type }) => type === 'turnStarted').length,
    droidFired: eventsOf('demo-opener').some(({ signal }) => signal === 'ShootUp'),
    acolyteAdapted: eventsOf('demo-acolyte').some(({ type, tell }) => type === 'tellNoticed' && tell === 'aggressive'),
  };
}
