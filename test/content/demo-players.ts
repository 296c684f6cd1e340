import { createRun, DEMO_MODE, Dice, deriveStream, legalActions, outlookOf, reduce } from '../../engine/index.ts';

const END_TURN = { type: 'endTurn' };

/** Goes by what the screen says of the selected card: the HP that it saves, and the marks beside the tells. */
function reading(plays, board) {
  const worth = (play) => {
    const { forecast, warnings, openings, preview } = outlookOf(board, play);
    const dealt = (preview?.blows ?? []).reduce(
      (sum, { target, hpBefore, hpAfter }) => sum + (target ? hpBefore - hpAfter.max : 0),
      0,
    );
    const alarms = warnings.filter(
      ({ willProvoke, tell }) => willProvoke === 'yes' && (tell !== 'hesitant' || !play),
    ).length;
    const met = openings.filter(({ willBeMet }) => willBeMet === 'yes').length;
    return dealt / 2 - forecast.hpLost.max - 6 * alarms + 6 * met + (play ? 1 : 0);
  };
  return [...plays, undefined].map((play) => [play, worth(play)]).sort(([, a], [, b]) => b - a)[0][0];
}

/** How newcomers pick a card. None of them looks more than one card ahead, or drinks a potion. */
export const NEWCOMERS = {
  reading,
  // What pressing 1 until it does nothing, and then E, comes to.
  mashing: (plays, { battle }) => plays.find(({ card }) => card === battle.hand[0].uid),
  leftmost: (plays) => plays[0],
  rightmost: (plays) => plays.at(-1),
  aimless: (plays, _, dice) => dice.pick(plays),
};

/** Plays the demo to its end. Player 0 takes the first option outside battles, and the others wander. */
export function playDemo(content, newcomer, player) {
  const dice = new Dice(deriveStream('newcomer', String(player)));
  let { state } = createRun(content, { mode: DEMO_MODE, seed: content.modes.get(DEMO_MODE).seed });
  const seen = [];
  while (!state.ending) {
    const actions = legalActions(content, state);
    const plays = actions.filter(({ type }) => type === 'playCard');
    const board = state.encounter?.kind === 'battle' && { content, run: state, battle: state.encounter };
    const inBattle = board && !board.battle.choice && ((plays.length > 0 && newcomer(plays, board, dice)) || END_TURN);
    const result = reduce(content, state, inBattle || (player === 0 ? actions[0] : dice.pick(actions)));
    state = result.state;
    seen.push(...result.events);
  }
  const turnOf = (wanted) => {
    const at = seen.findIndex(({ type }) => type === wanted);
    return at < 0 ? Infinity : seen.slice(0, at).filter(({ type }) => type === 'turnStarted').length;
  };
  return {
    won: state.ending.outcome === 'victory',
    hp: state.hp,
    turns: seen.filter(({ type }) => type === 'turnStarted').length,
    readAfter: turnOf('tellNoticed'),
    wrongFootedOn: turnOf('wrongFooted'),
    becameKnown: turnOf('habitKnown') < Infinity,
  };
}
