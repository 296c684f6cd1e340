import { describe, expect, test } from 'vitest';
import { blankRun } from '../../engine/bots/imagined-run.ts';
import {
  consequenceText,
  createRun,
  dailyOf,
  highestNotoriety,
  resolveRules,
  runState,
  stepsOf,
  tunedTo,
  twistText,
} from '../../engine/index.ts';
import { Game, shipped } from '../support/game.ts';
import { damage, enemy, foe, give, playTurn, status, TUNING, testContent, throughJson, times } from './kit.ts';

const twist = (id, more) => ({ id, name: id, text: '', ...more });
const character = (id) => ({ id, name: id, blurb: '' });
const strength = (stacks) => [{ id: 'strength', stacks }];
const OPENINGS = { status: 'tripped', energy: 1, damageShare: 0.1, damageRange: [1, 99] };
const watcher = (id, opening) =>
  enemy(id, [damage(1)], { reactions: [{ tell: 'flurry', note: 'frowns', extra: [give('weak', 1)], opening }] });

const content = testContent({
  tuning: [{ ...TUNING, openings: OPENINGS }],
  statuses: [status('tripped')],
  characters: ['wanderer', 'monk', 'nun'].map(character),
  enemies: [
    enemy('caller', [{ type: 'SUMMON', enemy: 'imp' }], { tier: 'elite', statuses: strength(2) }),
    watcher('named', { type: 'damage', value: 20 }),
    watcher('usual', { type: 'damage' }),
  ],
  twists: [
    twist('third', { notoriety: 3, tuning: { shop: { removalPrice: 3 }, openings: { moreDamage: 50 } } }),
    twist('first', { notoriety: 1, tuning: { shop: { removalPrice: 1, cards: 1 }, file: { knownAt: 1 } } }),
    twist('second', { notoriety: 2, enemies: { tiers: ['elite'], moreHp: 10, statuses: strength(1) } }),
    twist('rich', { group: 'a', changes: [{ type: 'GOLD', value: 7 }] }),
    twist('strong', { group: 'a', statuses: strength(4) }),
    twist('fat', { group: 'b', enemies: { moreHp: 100 } }),
    twist('quick', { tuning: { tells: { flurry: 2 } } }),
    twist('withdrawn', { pooled: false }),
  ],
});
const fight = (ids, setup) => new Game({ fight: ids, deck: times(5, 'wait'), ...setup }, content);
const rulesAt = (notoriety) => resolveRules(content, { seed: 'x', notoriety });

describe('Notoriety', () => {
  test('holds every step up to the one chosen, and the higher wins', () => {
    expect([0, 1, 2, 3].map((step) => rulesAt(step).tuning.shop.removalPrice)).toEqual([60, 1, 1, 3]);
    expect(rulesAt(3).tuning.shop).toEqual({ ...TUNING.shop, removalPrice: 3, cards: 1 });
    expect(rulesAt(0).tuning).toBe(content.tuning);
  });

  test('does not switch on part of a mechanic that the content lacks', () => {
    expect(rulesAt(1).tuning.file).toBeUndefined();
  });

  test.each([4, -1, 1.5, Number.NaN])('has no step %d', (step) => {
    expect(() => rulesAt(step)).toThrow('a whole number from 0 to 3');
  });

  test('narrows both named and usual openings, and the words agree', () => {
    const asked = (id, notoriety) => {
      const game = fight([id], { notoriety });
      playTurn(game, ...times(4, 'wait'));
      return foe(game).intent.opening.value;
    };
    expect([asked('named', 2), asked('named', 3), asked('usual', 2), asked('usual', 3)]).toEqual([20, 30, 10, 15]);
    const tuned = tunedTo(content, rulesAt(3).tuning);
    expect(consequenceText(tuned, content.enemies.get('named'), 'flurry', 'frowns')).toContain('takes 30 damage');
    expect(tunedTo(content, throughJson(content.tuning))).toBe(content);
  });
});

describe('a twist', () => {
  test('adds to the enemies of its tiers, on top of other twists, summoned ones too', () => {
    const game = fight(['caller'], { notoriety: 2, twists: ['fat'] });
    game.endTurn();
    expect(game.battle.enemies).toMatchObject([
      { id: 'imp', hp: 10, maxHp: 10, statuses: [] },
      { id: 'caller', hp: 210, maxHp: 210, statuses: strength(3) },
    ]);
  });

  test('changes the start of the run and of each battle', () => {
    const { view } = fight(['dummy'], { twists: ['rich', 'strong'] });
    expect(view).toMatchObject({ player: { gold: 57 }, battle: { statuses: strength(4) } });
  });

  test("is in a bot's imagined run", () => {
    const { view, state } = new Game({ seed: 'daily-2030-01-01', notoriety: 3 }, content);
    expect(blankRun(content, view, {}).rules).toEqual({ ...state.rules, daily: undefined });
  });
});

describe('the daily', () => {
  const dailies = Array.from({ length: 28 }, (_, day) =>
    dailyOf(content, `daily-2030-02-${`${day + 1}`.padStart(2, '0')}`),
  );

  test('draws a character, and two or three twists of different groups, from the date', () => {
    expect(new Set(dailies.map((it) => it.character))).toEqual(new Set(['wanderer', 'monk', 'nun']));
    expect(new Set(dailies.map(({ twists }) => twists.length))).toEqual(new Set([2, 3]));
    expect(new Set(dailies.flatMap(({ twists }) => twists))).toEqual(new Set(['rich', 'strong', 'fat', 'quick']));
    expect(dailies.filter(({ twists }) => twists.includes('rich') && twists.includes('strong'))).toEqual([]);
  });

  test('is played by its seed, however that is typed, unless another character is named', () => {
    for (const { date, character, twists } of dailies) {
      const { state } = createRun(content, { seed: ` DAILY-${date}` });
      expect(state).toMatchObject({ character, rules: { daily: date, twists } });
      expect(createRun(content, { seed: `daily-${date}`, character: 'nun' }).state.character).toBe('nun');
    }
  });

  test.each(['daily-2030-02-30', 'daily-2030-02-01-7', 'daily', '2030-02-01'])('is not %s', (seed) => {
    expect(dailyOf(content, seed)).toBeNull();
  });

  test('is an ordinary seed in a practice battle, and under content with no twists', () => {
    expect(fight(['dummy'], { seed: 'daily-2030-02-01' }).view).toMatchObject({ character: 'wanderer', twists: [] });
    expect(dailyOf(testContent({ characters: [character('monk')] }), 'daily-2030-02-01')).toBeNull();
  });
});

describe('the shipped twists', () => {
  test('make ten steps of one rule each, and a dozen or more for the daily', () => {
    expect(stepsOf(shipped).map(({ notoriety }) => notoriety)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(shipped.twists.size - highestNotoriety(shipped)).toBeGreaterThanOrEqual(12);
  });

  test.each([...shipped.twists.values()])('$id fits a line, changes the run, and can be saved', (def) => {
    expect(twistText(shipped, def)).toMatch(/^[^{}]{20,100}$/);
    const start = (twists) => {
      const { state } = createRun(shipped, { seed: 'x', twists });
      return throughJson({ ...state, rules: { ...state.rules, twists: undefined } });
    };
    expect(start([def.id])).not.toEqual(start([]));
    expect(runState.parse(start([def.id]))).toEqual(start([def.id]));
  });
});

test("a twist's text gives its own numbers, and a share as a percentage", () => {
  const def = { text: '{tuning.restHealing} and {changes.0}', tuning: { restHealing: 0.25 }, changes: [{ value: -9 }] };
  expect(twistText(content, def)).toBe('25% and 9');
});

test('a twist changes what feeds a habit, though the tuning names no such change', () => {
  const greedy = testContent({ twists: [twist('hungry', { notoriety: 1, tuning: { fedAt: { flurry: 2 } } })] });
  expect(resolveRules(greedy, { seed: 'x', notoriety: 1 }).tuning.fedAt).toEqual({ flurry: 2 });
});
