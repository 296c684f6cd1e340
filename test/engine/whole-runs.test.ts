import { describe, expect, it } from 'vitest';
import {
  createRun,
  Dice,
  deriveStream,
  forecastTurn,
  legalActions,
  PLAYER,
  previewPlay,
  reduce,
  viewOf,
} from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { deepFreeze, ofType, throughJson } from './kit.ts';

const MOST_ACTIONS = 20_000;
const offered = [...shipped.cards.values()].filter(({ rarity }) => rarity).map(({ id }) => id);

/** Random legal play with a random deck. Given HP to spare, it blunders all the way to the last boss. */
function playRun(seed, hp) {
  const dice = new Dice(deriveStream(seed, 'player'));
  const deck = [...shipped.modes.get('standard').deck, ...dice.shuffle(offered).slice(0, 15)];
  const setup = { seed, deck, hp };
  const steps = [];
  let { state } = createRun(shipped, setup);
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

const runs = [
  ...['ash', 'bell', 'crow'].map((seed) => playRun(seed, 9999)),
  ...['dusk', 'echo', 'flint', 'gate'].map((seed) => playRun(seed)),
];
const steps = runs.flatMap((run) => run.steps);
const battleSteps = steps.filter(
  ({ before, after }) => before.encounter?.kind === 'battle' && after.encounter?.kind === 'battle',
);
const everyNth = (items, stride) => items.filter((_, index) => index % stride === 0);
const boardBefore = ({ before }) => ({ content: shipped, run: before, battle: before.encounter });

const cardsIn = ({ draw, hand, discard, exhausted, powers, inPlay }) =>
  [...draw, ...hand, ...discard, ...exhausted, ...powers, ...(inPlay ? [inPlay.card] : [])].map(({ uid }) => uid);

/** Every action that could be spelled from the ids in sight, and some from ids that are not. */
function conceivableActions({ encounter, deck, map }) {
  const indices = Array.from({ length: 13 }, (_, index) => index - 1);
  const cards = [-1, ...deck.map(({ uid }) => uid), ...(encounter?.kind === 'battle' ? cardsIn(encounter) : [])];
  const aims = [
    {},
    { target: PLAYER },
    { target: -1 },
    ...(encounter?.enemies ?? []).map(({ uid }) => ({ target: uid })),
  ];
  return [
    ...['endTurn', 'takePotion', 'rest', 'openChest', 'leave'].map((type) => ({ type })),
    ...[-1, ...map.nodes.map(({ id }) => id)].map((node) => ({ type: 'enterNode', node })),
    ...indices.flatMap((index) => ['takeCard', 'takeRelic', 'choose', 'buy'].map((type) => ({ type, index }))),
    ...indices.flatMap((slot) => [
      { type: 'discardPotion', slot },
      ...aims.map((aim) => ({ type: 'usePotion', slot, ...aim })),
    ]),
    ...[...new Set(cards)].flatMap((card) => [
      ...['pickCard', 'removeCard', 'upgradeCard'].map((type) => ({ type, card })),
      ...aims.map((aim) => ({ type: 'playCard', card, ...aim })),
    ]),
  ];
}

describe('whole runs of random play, on frozen states,', () => {
  it('all come to an end, and some reach the Keeper', () => {
    expect(runs.filter(({ end }) => !end.ending).map(({ setup }) => setup.seed)).toEqual([]);
    expect(battleSteps.some(({ before }) => before.encounter.enemies.some(({ id }) => id === 'keeper'))).toBe(true);
  });

  it('list as legal exactly what the reducer accepts', () => {
    const spelled = (actions) => actions.map((action) => JSON.stringify(action)).sort();
    const outsideBattle = steps.filter(({ before }) => before.encounter?.kind !== 'battle');
    for (const { before, legal } of [...outsideBattle, ...everyNth(battleSteps, 15)]) {
      expect(spelled(conceivableActions(before).filter((action) => reduce(shipped, before, action).ok))).toEqual(
        spelled(legal),
      );
    }
  });

  it('never lose or duplicate a card', () => {
    for (const { before, after, events } of battleSteps) {
      const added = ofType(events, 'cardAdded').map(({ card }) => card.uid);
      const expected = [...new Set([...cardsIn(before.encounter), ...added])];
      expect(cardsIn(after.encounter).sort().join()).toBe(expected.sort().join());
      expect(after.deck).toBe(before.deck);
    }
  });

  it('keep every number whole and within its bounds', () => {
    const isCount = (value) => Number.isInteger(value) && value >= 0;
    const isSound = ({ hp, maxHp, block, armour }) => [hp, block, armour].every(isCount) && hp <= maxHp;
    const unsound = battleSteps.filter(({ after: { gold, encounter } }) => {
      const { player, enemies, hand, droids, memory } = encounter;
      const fits = hand.length <= 10 && enemies.length <= 5 && droids.length <= 3;
      return !fits || ![player, ...enemies].every(isSound) || ![gold, ...Object.values(memory.snapshot)].every(isCount);
    });
    expect(unsound).toEqual([]);
  });

  it('come out the same from the same seed and actions', () => {
    for (const run of runs) {
      const replayed = run.steps.reduce(
        (state, { action }) => reduce(shipped, state, action).state,
        createRun(shipped, run.setup).state,
      );
      expect(replayed).toEqual(run.end);
    }
  });

  it('go on the same from a JSON copy of any state', () => {
    for (const { before, action, after, events } of everyNth(steps, 20)) {
      expect(throughJson(before)).toEqual(before);
      expect(reduce(shipped, throughJson(before), action)).toEqual({ ok: true, state: after, events });
    }
  });

  it('always show an intent, and use the move that was shown', () => {
    for (const { before, events } of battleSteps.filter(({ action }) => action.type === 'endTurn')) {
      const shown = new Map(viewOf(shipped, before).battle.enemies.map(({ uid, intent }) => [uid, intent.name]));
      for (const { enemy, name } of ofType(events, 'enemyActed')) expect(name).toBe(shown.get(enemy));
    }
  });

  // A preview is honest about what it cannot know: what chance decides, and what the player has yet to pick.
  const isKnowable = ({ before, after }) =>
    !after.encounter.choice && before.encounter.stream === after.encounter.stream;

  it('preview each play as it turns out', () => {
    const plays = battleSteps.filter(
      (step) => ['playCard', 'usePotion'].includes(step.action.type) && isKnowable(step),
    );
    expect(plays.length).toBeGreaterThan(500);
    for (const step of plays) {
      const { blows, block } = previewPlay(boardBefore(step), step.action);
      const { player, enemies } = step.after.encounter;
      const present = [...step.before.encounter.enemies, player].map(({ uid }) => uid);
      const wounds = step.events.filter((event) => 'hpLost' in event && present.includes(event.target));
      const fled = ofType(step.events, 'enemyFled').map(({ enemy }) => enemy);
      expect(block).toBe(player.block - step.before.encounter.player.block);
      for (const uid of present) {
        if (fled.includes(uid) || !wounds.some(({ target, hpLost }) => target === uid && hpLost > 0)) continue;
        const hp = [player, ...enemies].find((fighter) => fighter.uid === uid)?.hp ?? 0;
        expect(blows.find(({ target }) => target === uid).hpAfter).toBe(hp);
      }
      const total = wounds.reduce((sum, { amount, hpLost }) => sum + (amount ?? hpLost), 0);
      expect(blows.flatMap(({ hits, other }) => [...hits, other]).reduce((sum, part) => sum + part, 0)).toBe(total);
    }
  });

  it('forecast the end of each turn as it turns out', () => {
    const ends = battleSteps.filter((step) => step.action.type === 'endTurn' && isKnowable(step));
    expect(ends.length).toBeGreaterThan(100);
    for (const step of ends) {
      const { hpLost, isFatal, memory } = forecastTurn(boardBefore(step));
      const wounds = step.events.filter((event) => event.target === PLAYER && 'hpLost' in event);
      expect([hpLost, isFatal]).toEqual([wounds.reduce((total, event) => total + event.hpLost, 0), false]);
      // Debuffs put on after the intents are chosen belong to the next forecast.
      expect({ ...memory, debuffsApplied: 0 }).toEqual({ ...step.after.encounter.memory.snapshot, debuffsApplied: 0 });
    }
  });
});
