import { describe, expect, it } from 'vitest';
import { createRun, PLAYER, reduce, viewOf } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { ofType, throughJson } from './kit.ts';
import { playRun } from './random-play.ts';

const runs = [
  ...['ash', 'bell', 'crow'].map((seed) => playRun(seed, 9999)),
  ...['dusk', 'echo', 'flint', 'gate'].map((seed) => playRun(seed)),
];
const steps = runs.flatMap((run) => run.steps);
const battleSteps = steps.filter(
  ({ before, after }) => before.encounter?.kind === 'battle' && after.encounter?.kind === 'battle',
);
const everyNth = (items, stride) => items.filter((_, index) => index % stride === 0);

const cardsIn = ({ draw, hand, discard, exhausted, powers, inPlay, enemies }) =>
  [
    ...enemies.flatMap(({ loot }) => loot?.cards ?? []),
    ...draw,
    ...hand,
    ...discard,
    ...exhausted,
    ...powers,
    ...(inPlay ? [inPlay.card] : []),
  ].map(({ uid }) => uid);

/** Every action that could be spelled from the ids in sight, and some from ids that are not. */
function conceivableActions({ encounter, deck, map }) {
  const indices = Array.from({ length: 13 }, (_, index) => index - 1);
  const cards = [-1, ...deck.map(({ uid }) => uid), ...(encounter?.kind === 'battle' ? cardsIn(encounter) : [])];
  const habits = ['none', ...shipped.tells.keys()];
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
    ...habits.flatMap((tell) => [{ type: 'lieLow', tell }, ...habits.map((to) => ({ type: 'forge', from: tell, to }))]),
    ...indices.flatMap((slot) => [
      { type: 'discardPotion', slot },
      ...aims.map((aim) => ({ type: 'usePotion', slot, ...aim })),
    ]),
    ...[...new Set(cards)].flatMap((card) => [
      ...['pickCard', 'removeCard', 'upgradeCard'].map((type) => ({ type, card })),
      ...[-1, 0, 1, 2].map((index) => ({ type: 'stampCard', index, card })),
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
      // Only a card that is changed for good reaches the deck, and it stays the card that it was.
      const changed = ofType(events, 'cardChanged').map(({ card }) => card.uid);
      const kept = ({ deck }) => deck.map((card) => (changed.includes(card.uid) ? [card.uid, card.id] : card));
      if (changed.length === 0) expect(after.deck).toBe(before.deck);
      else expect(kept(after)).toEqual(kept(before));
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
});
