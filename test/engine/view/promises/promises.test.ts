import { describe, expect, it } from 'vitest';
import memoryRelics from '../../../../configs/relics/memory.json' with { type: 'json' };
import ruleBreakers from '../../../../configs/relics/rule-breakers.json' with { type: 'json' };
import { briefOutlookOf, outlookOf, viewOf } from '../../../../engine/index.ts';
import { shipped } from '../../../support/game.ts';
import { BETWEEN_BATTLES } from './between-battles.ts';
import { boardOf, hasWon } from './common.ts';
import { ENDING_A_TURN } from './ending-a-turn.ts';
import { PLAYING } from './playing.ts';
import { wander } from './wander.ts';

/** For each character. Set PROMISE_RUNS to look wider. */
const RUNS = Number(process.env.PROMISE_RUNS ?? 2);
/** Plays far outnumber all else, so only some are previewed, and all that win. */
const PLAYS_APART = 4;
/** So that no promise is kept only because nothing tried it. */
const LEAST_TRIALS = 5;
const MOST_HEDGED = 0.03;

const GROUPS = {
  'ending a turn': ENDING_A_TURN,
  'playing a card or a potion': PLAYING,
  'between battles': BETWEEN_BATTLES,
};

/** The promises that bear on a step, and what the screen showed before it. */
function screenOf(step, place) {
  const { before, action } = step;
  const view = viewOf(shipped, before);
  const { battle } = view;
  if (view.screen !== 'battle') return [BETWEEN_BATTLES, { view }];
  if (action.type === 'endTurn') return [ENDING_A_TURN, { battle, outlook: outlookOf(boardOf(before)) }];
  // An answer given as a turn ends or begins is judged with the turn that asked for it.
  const isOwnTurn = battle.phase === 'PLAYER_TURN' || battle.phase === 'CARD_RESOLVING';
  const isTried = isOwnTurn && (place % PLAYS_APART === 0 || hasWon(step));
  return isTried ? [PLAYING, { battle, outlook: briefOutlookOf(boardOf(before), action) }] : [{}, {}];
}

function whereIs({ before: { seed, encounter }, action }, place) {
  const card = encounter?.hand?.find(({ uid }) => uid === action.card)?.id;
  return [`"${seed}" step ${place}`, encounter?.encounter, card ?? action.type].filter(Boolean).join(', ');
}

const everyPromise = Object.values(GROUPS).flatMap(Object.values);
const records = new Map(everyPromise.map((promise) => [promise, { trials: 0, broken: [] }]));
const forecasts = [];

function judge(step, place) {
  const [promises, shown] = screenOf(step, place);
  if (shown.outlook) forecasts.push(shown.outlook.forecast);
  // The screen says "about", which promises nothing. A test below keeps that rare.
  if (shown.outlook?.forecast.isExact === false) return;
  for (const promise of Object.values(promises)) {
    const record = records.get(promise);
    for (const [said, happened, isKept] of promise({ ...step, ...shown })) {
      record.trials++;
      if (isKept) continue;
      record.broken.push(`${whereIs(step, place)}: said ${JSON.stringify(said)}, but ${JSON.stringify(happened)}`);
    }
  }
}

for (const character of shipped.characters.keys()) {
  for (let run = 0; run < RUNS; run++) wander(character, `${character} ${run}`).forEach(judge);
}

// These change the very things that are promised, so they get runs to themselves, a dozen at a time.
const BENDERS = [...memoryRelics, ...ruleBreakers].map(({ id }) => id);
for (let run = 0; run < 2 * RUNS; run++)
  wander('wanderer', `bent ${run}`, ({ id }) => BENDERS.includes(id)).forEach(judge);

describe.each(Object.entries(GROUPS))('%s:', (_, promises) => {
  it.each(Object.entries(promises))('%s', (_name, promise) => {
    const { trials, broken } = records.get(promise);
    expect(broken).toEqual([]);
    expect(trials).toBeGreaterThanOrEqual(LEAST_TRIALS);
  });
});

it('forecasts are seldom vague, and the runs meet every verdict', () => {
  const shareOf = (isSo) => forecasts.filter(isSo).length / forecasts.length;
  expect(shareOf(({ isExact }) => !isExact)).toBeLessThan(MOST_HEDGED);
  expect(shareOf(({ hpLost }) => hpLost.min < hpLost.max)).toBeLessThan(0.25);
  expect(new Set(forecasts.map(({ fatal }) => fatal))).toEqual(new Set(['no', 'maybe', 'yes']));
});
