import { describe, expect, test } from 'vitest';
import { builtInReasons } from '../../engine/ai/watching.ts';
import { recordsIn } from '../../engine/content/walk.ts';
import { shipped } from '../support/game.ts';
import { allReactions, ENEMIES, moveOf } from './enemies-support.ts';

const statusOf = ({ type, status }) => (type === 'STATUS' ? shipped.statuses.get(status) : undefined);
const gives = (effects, modifier, ...targets) =>
  effects.some((it) => modifier in (statusOf(it)?.modifiers ?? {}) && targets.includes(it.target));

const usualMovesOf = ({ ai, moves }) => {
  const { tellWeights, ...usual } = ai;
  const named = JSON.stringify(usual, (key, value) => (key === 'reactions' ? undefined : value));
  return moves.filter(({ id }) => named.includes(`"${id}"`));
};

const REACTIONS = [
  ...ENEMIES.flatMap((enemy) =>
    [...allReactions(enemy), ...(enemy.ai.tellWeights ?? [])].map((it) => ({ ...it, enemy, name: enemy.id })),
  ),
  ...[...shipped.tells.values()].map(({ id, prepared }) => ({ ...prepared, tell: id, name: 'prepared' })),
].map(({ enemy, name, note, move, atOnce = [], extra = [], ...rest }) => {
  const instead = move ? moveOf(enemy, move).effects : [];
  const effects = [...atOnce, ...instead, ...extra];
  return { ...rest, enemy, name: `${name} ${note}`, atOnce, instead, extra, effects };
});
const namesOf = (reactions) => reactions.map(({ name }) => name);

describe('a reaction that only asks the old question louder', () => {
  const sizeOf = ([first]) => (first?.type === 'DAMAGE' ? (first.value.max ?? first.value) * first.hits || 0 : 0);

  /** Strength under any name: a status that adds to blows, or that one of its own moves counts. */
  function addsStrength({ enemy, effects }) {
    const counted = [...recordsIn(enemy?.moves ?? [])].flatMap(([it]) => (it.per === 'ownStatus' ? it.status : []));
    return effects.some((effect) => {
      const { id, modifiers: { damageBonus = 0, damageDealt = 1, damageTaken = 1 } = {} } = statusOf(effect) ?? {};
      return effect.target === 'target' ? damageTaken > 1 : damageBonus > 0 || damageDealt > 1 || counted.includes(id);
    });
  }

  /** Another move that is a blow and nothing more, or half as hard again as any of its usual ones. */
  function swapsForABlow({ enemy, instead, effects }) {
    if (instead[0]?.type !== 'DAMAGE' || instead[0].pierce) return false;
    const hardest = Math.max(...usualMovesOf(enemy).map((it) => sizeOf(it.effects)));
    return effects.length === 1 || sizeOf(instead) >= 1.5 * hardest;
  }

  test('is at most two in five, counting those that are part of a behaviour', () => {
    const builtIn = ENEMIES.filter(({ ai }) => ai.type !== 'boss').flatMap(({ ai }) => builtInReasons(ai)).length;
    const louder = REACTIONS.filter((it) => it.multiplier || addsStrength(it) || swapsForABlow(it));
    expect((louder.length + builtIn) / (REACTIONS.length + builtIn)).toBeLessThanOrEqual(0.4);
  });
});

test.each(
  Object.entries({
    'change the line': ['PULL', 'RETREAT', 'guarding'],
    'set a trap': ['attack-trap', 'skill-trap'],
    hide: ['hidden', 'skulking'],
    bargain: ['haggling'],
    split: ['SPLIT'],
    'hand your trick on': ['coached'],
    bet: ['wager', 'ante'],
    'take something': ['POCKET', 'STEAL', 'SCRAP'],
  }),
)('at least four reactions %s', (_, words) => {
  const doing = REACTIONS.filter(({ effects }) => effects.some((it) => words.includes(statusOf(it)?.id ?? it.type)));
  expect(doing.length).toBeGreaterThanOrEqual(4);
});

test.each(
  Object.entries({
    'forbids its own opening': ({ atOnce, opening }) =>
      opening?.type === 'damage'
        ? gives(atOnce, 'hidden', 'self') || gives(atOnce, 'guards', 'ally') || gives(atOnce, 'locksAttacks', 'target')
        : opening?.type === 'block' && gives(atOnce, 'locksSkills', 'target'),
    // A wrong-footed enemy is there to be hit on the next turn, so what would prevent that must be foiled.
    'forbids its own reward': ({ instead, extra, opening }) =>
      [...instead, ...(opening?.type === 'damage' && instead.length === 0 ? [] : extra)].some(
        (it) => gives([it], 'hidden', 'self') || gives([it], 'locksAttacks', 'target'),
      ),
    'locks a type of card, or hides, two turns running': ({ effects, cooldown }) =>
      !cooldown &&
      (gives(effects, 'hidden', 'self') ||
        ['locksAttacks', 'locksSkills', 'locksPowers'].some((lock) => gives(effects, lock, 'target'))),
    'bets on a tell that cannot be emptied': ({ tell, effects }) =>
      ['hexer', 'heavyHitter'].includes(tell) && effects.some((it) => ['wager', 'ante'].includes(it.status)),
    'haggles with no deal, or offers one without haggling': ({ atOnce }) =>
      atOnce.some((it) => it.status === 'haggling') !==
      atOnce.some(
        (it) => it.type === 'ADD_CARD' && it.pile === 'hand' && shipped.cards.get(it.card).tags.includes('deal'),
      ),
  }),
)('no reaction %s', (_, isAtFault) => {
  expect(namesOf(REACTIONS.filter(isAtFault))).toEqual([]);
});

test('every enemy outside the demo has a trait, a behaviour or a usual move of its own', () => {
  const STOCK = ['DAMAGE', 'BLOCK', 'ARMOUR', 'HEAL', 'strength', 'weak', 'vulnerable', 'brittle', 'poison', 'webbed'];
  const isStock = (it) => STOCK.includes(it.status ?? it.type) && [it.value, it.hits ?? 1].every(Number.isInteger);
  const isPlain = (enemy) =>
    enemy.statuses.every(({ id }) => shipped.statuses.get(id).kind !== 'trait') &&
    ['cycle', 'weighted'].includes(enemy.ai.type) &&
    usualMovesOf(enemy).every(({ effects }) => effects.every(isStock));
  expect(ENEMIES.filter(isPlain).map(({ id }) => id)).toEqual(['straw-man', 'proctor']);
});
