import { describe, expect, it } from 'vitest';
import { outlookOf, PLAYER } from '../../../engine/index.ts';
import { shipped } from '../../support/game.ts';
import { ofType } from '../kit.ts';
import { playRun } from '../random-play.ts';

// Spite Jar and Wax Poppet hit a random foe in the middle of the round, and Paper Mask blinds.
const CHANCY = ['spite-jar', 'wax-poppet', 'paper-mask', 'poker-chip'];
const battleSteps = (seed, hp) =>
  playRun(seed, hp, CHANCY).steps.filter(({ before }) => before.encounter?.kind === 'battle');
const steps = [
  ...['ash', 'bell'].flatMap((seed) => battleSteps(seed, 9999)),
  ...['crow', 'dusk', 'echo', 'flint', 'gate', 'hush'].flatMap((seed) => battleSteps(seed, 90)),
];
// How long a run lasts depends on the balance, so more are played until there is enough to check.
for (let run = 0; steps.filter(({ action }) => action.type === 'endTurn').length <= 600; run++) {
  steps.push(...battleSteps(`more ${run}`, 9999));
}

const outlookBefore = ({ before }, play) =>
  outlookOf({ content: shipped, run: before, battle: before.encounter }, play);
const battleAfter = ({ after }) => (after.encounter?.kind === 'battle' ? after.encounter : after.ending?.battle);
const isWithin = ({ min, max }, value) => min <= value && value <= max;
const allows = (likelihood, happened) => likelihood === 'maybe' || (likelihood === 'yes') === happened;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A question can pause the end of a turn, which then goes on in the steps that answer it. */
function withAnswers(place) {
  const step = steps[place];
  if (!step.after.encounter?.choice) return step;
  const { events, after } = withAnswers(place + 1);
  return { ...step, events: [...step.events, ...events], after };
}

describe('over whole runs, on every turn,', () => {
  const turns = steps.flatMap((step, place) =>
    step.action.type === 'endTurn' ? [{ ...withAnswers(place), ...outlookBefore(step) }] : [],
  );
  const failing = (holds) =>
    turns
      .filter((turn) => !holds(turn))
      .map(({ before }) => `${before.seed} ${before.encounter.encounter} turn ${before.encounter.turn}`);

  it('there is chance, death and every kind of warning to be wrong about', () => {
    expect(turns.length).toBeGreaterThan(500);
    expect(turns.some(({ forecast: { hpLost } }) => hpLost.min < hpLost.max)).toBe(true);
    expect(turns.some(({ forecast }) => forecast.fatal === 'yes')).toBe(true);
    expect(new Set(turns.flatMap(({ warnings }) => warnings.map((it) => it.willProvoke))).size).toBe(3);
  });

  it('the forecast holds what the turn costs, and says whether it kills', () => {
    expect(
      failing(({ forecast, events, after }) => {
        const wounds = events.filter((event) => event.target === PLAYER && 'hpLost' in event);
        const died = after.ending?.outcome === 'defeat';
        if (died) return forecast.fatal !== 'no' && forecast.hpLost.max >= sum(wounds.map(({ hpLost }) => hpLost));
        return (
          forecast.fatal !== 'yes' &&
          isWithin(forecast.hpLost, sum(wounds.map(({ hpLost }) => hpLost))) &&
          isWithin(forecast.incoming, sum(ofType(wounds, 'damaged').map(({ amount }) => amount)))
        );
      }),
    ).toEqual([]);
  });

  it('no enemy reacts without a warning that names it', () => {
    const isWarnedOf = (warnings, { tell, enemy }) =>
      warnings.some(
        (it) =>
          it.tell === tell &&
          it.willProvoke !== 'no' &&
          it.responses.some((its) => its.enemy === enemy && its.reacts !== 'no'),
      );
    expect(
      failing(({ warnings, events }) => ofType(events, 'tellNoticed').every((it) => isWarnedOf(warnings, it))),
    ).toEqual([]);
  });

  it('a reaction that is said to be sure comes, unless the player has died', () => {
    expect(
      failing(({ warnings, events, after }) =>
        warnings.every(({ tell, willShow, willProvoke, responses }) => {
          const reacted = ofType(events, 'tellNoticed').flatMap((it) => (it.tell === tell ? [it.enemy] : []));
          const named = willShow === 'yes' ? responses : [];
          const isTrue =
            allows(willProvoke, reacted.length > 0) &&
            named.every((it) => allows(it.reacts, reacted.includes(it.enemy)));
          return isTrue || after.ending?.outcome === 'defeat';
        }),
      ),
    ).toEqual([]);
  });

  it('an opening is met when it is said to be', () => {
    expect(turns.filter(({ events }) => ofType(events, 'wrongFooted').length > 0).length).toBeGreaterThan(20);
    expect(
      failing(({ openings, events, before, after }) =>
        openings.every(({ enemy, willBeMet }) => {
          const { opening } = before.encounter.enemies.find(({ uid }) => uid === enemy);
          const isMet = opening.isMet || ofType(events, 'wrongFooted').some((it) => it.enemy === enemy);
          return allows(willBeMet, isMet) || after.ending?.outcome === 'defeat';
        }),
      ),
    ).toEqual([]);
  });
});

it('each play that asks no question turns out as its preview said', () => {
  const plays = steps.filter(
    (step, index) =>
      index % 3 === 0 && ['playCard', 'usePotion'].includes(step.action.type) && battleAfter(step)?.choice === null,
  );
  expect(plays.length).toBeGreaterThan(500);
  for (const step of plays) {
    const { blows, block } = outlookBefore(step, step.action).preview;
    const { player, enemies } = step.before.encounter;
    expect(isWithin(block, battleAfter(step).player.block - player.block)).toBe(true);
    for (const { uid } of [player, ...enemies]) {
      const own = step.events.filter((event) => event.target === uid && 'hp' in event);
      if (!own.some(({ hpLost }) => hpLost > 0)) continue;
      expect(isWithin(blows.find(({ target }) => target === uid).hpAfter, own.at(-1).hp)).toBe(true);
    }
  }
});
