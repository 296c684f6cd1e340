import { expect, test } from 'vitest';
import { blankRun } from '../../engine/bots/imagined-run.ts';
import { cardWorths } from '../../engine/bots/study/deck.ts';
import { ownStudy, usualStudy } from '../../engine/bots/study/studies.ts';
import { Game } from '../support/game.ts';
import { contentOffering } from './support.ts';

const card = (id, cost, effects, more) => ({ id, name: id, type: 'ATTACK', cost, effects, ...more });
const damage = (value, more) => ({ type: 'DAMAGE', value, ...more });
const power = (id) => card(id, 1, [{ type: 'STATUS', status: id, value: 1, target: 'self' }], { type: 'POWER' });
const boss = (id, hp) => ({
  ...{ id, name: id, tier: 'boss', hp, ai: { type: 'cycle', cycle: ['hit'] } },
  moves: [{ id: 'hit', name: 'Hit', effects: [damage(15)] }],
});
const payoff = (id, condition) => card(id, 1, [damage(8), damage(16, { if: condition })]);

const content = contentOffering({
  cards: [
    card('plain', 1, [damage(8)]),
    card('heavy', 1, [damage(24)]),
    card('fair', 1, [damage(14)]),
    card('as-fair', 1, [damage(14)]),
    card('wall', 1, [{ type: 'BLOCK', value: 9 }], { type: 'SKILL' }),
    payoff('openings', { of: 'targetStatus', status: 'wrong-footed' }),
    payoff('energy-saved', { of: 'energyUnused' }),
    card('marks', 1, [damage({ per: 'marks', base: 8, times: 2, max: 24 })]),
    card('kills', 1, [damage(8), { type: 'MAX_HP', value: 2, if: { of: 'targetDead' } }]),
    card('waiting', 1, [damage(8)], { retain: true, whenRetained: [{ type: 'GROW', value: 4 }] }),
    card('grows', 1, [damage(8), { type: 'GROW', value: 1, lasts: 'run' }]),
    card('any-size', 'X', [damage({ per: 'spent', times: 14 })]),
    card('full-size', 3, [damage(42)]),
    card('slippery', 1, [damage(8)], { whenDiscarded: [damage(20, { target: 'nearestFoe' })] }),
    card('toss', 1, [damage(8), { type: 'CHOOSE', verb: 'discard' }]),
    card('sight', 1, [{ type: 'REFIT', status: 'sight', value: 3, droids: 'all' }], { type: 'SKILL' }),
    power('storm'),
  ],
  statuses: [
    { id: 'sight', name: 'Sight', kind: 'refit', modifiers: { droidBonus: 1 } },
    {
      ...{ id: 'storm', name: 'Storm', kind: 'buff' },
      triggers: [{ on: 'turnStart', effects: [damage(8, { target: 'nearestFoe' })] }],
    },
  ],
  enemies: [boss('sprinter', 60), boss('stayer', 600)],
});

const BASIC = [...Array(5).fill('strike'), ...Array(5).fill('guard')];

/** What each card is worth to the planner with these added to a basic deck. */
function worthIn(added = [], { boss, ...run } = {}) {
  const game = new Game({ deck: [...BASIC, ...added] }, content);
  const blank = blankRun(content, game.view, {});
  const kit = { ...blank, deck: game.state.deck, nextUid: 100, ...run };
  const worthOf = cardWorths(ownStudy(content, usualStudy(content, blank), kit, boss), kit, 1);
  return (id) => worthOf({ uid: 99, id, upgraded: false });
}

test.each(['openings', 'energy-saved', 'marks', 'kills', 'waiting'])(
  'a card that pays for %s is worth more than one that never does, and less than one that always would',
  (id) => {
    const worth = worthIn();
    expect(worth(id)).toBeGreaterThan(worth('plain') + 0.5);
    expect(worth(id)).toBeLessThan(worth('heavy'));
  },
);

test('a card that pays for marks is worth more with a fuller File', () => {
  const file = { marks: { burst: 2, flurry: 2, hexer: 2, digging: 2 }, known: [] };
  expect(worthIn([], { file })('marks')).toBeGreaterThan(worthIn()('marks') + 1);
});

test('a card that grows for the run is worth more the more fights are left', () => {
  const edge = (dungeonIndex) => {
    const worth = worthIn([], { dungeonIndex });
    return worth('grows') - worth('plain');
  };
  expect(edge(2)).toBeGreaterThan(0);
  expect(edge(0)).toBeGreaterThan(2 * edge(2));
});

test('an X cost is worth more than the same card fixed at its largest size', () => {
  const worth = worthIn();
  expect(worth('any-size')).toBeGreaterThan(worth('full-size'));
});

test('a third copy is worth less than a card as good that is new to the deck', () => {
  const worth = worthIn(['fair', 'fair']);
  expect(worth('fair')).toBeLessThan(worth('as-fair'));
});

test('a power is worth more against a boss that will take long, and less in a deck that is all setting up', () => {
  const edge = (added, run) => {
    const worth = worthIn(added, run);
    return worth('storm') - worth('fair');
  };
  expect(edge([], { boss: 'stayer' })).toBeGreaterThan(edge([], { boss: 'sprinter' }));
  expect(edge(Array(4).fill('deploy-droid'))).toBeLessThan(edge());
});

test('a deck takes what it lacks', () => {
  const [allAttack, allDefence] = ['fair', 'wall'].map((id) => worthIn(Array(6).fill(id)));
  const edge = (worth) => worth('as-fair') - worth('guard');
  expect(edge(allDefence)).toBeGreaterThan(edge(allAttack));
});

test.each([
  ['slippery', 'toss'],
  ['sight', 'deploy-droid'],
])('%s is worth more beside its partner, %s', (id, partner) => {
  const edge = (worth) => worth(id) - worth('plain');
  expect(edge(worthIn([partner, partner, partner]))).toBeGreaterThan(edge(worthIn()) + 1);
});
