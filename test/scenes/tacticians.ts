import { entries } from '../components/props.ts';

// The small game's share of the tactics: a bet, a card passed on, and a deal.

const imp = entries.enemies.find(({ id }) => id === 'imp');
const tactician = (id, name, reaction) => ({
  ...imp,
  id,
  name,
  reactions: [{ note: 'schemes', opening: { type: 'block' }, ...reaction }],
});
const take = (status, value = 1, target = 'self') => ({ type: 'STATUS', status, value, target });
const stance = (id, name, kind, trigger) => ({
  id,
  name,
  kind,
  fades: 'turnStart',
  fadesWhole: true,
  triggers: [trigger],
});

export const tacticians = {
  statuses: [
    stance('wager', 'Wager', 'buff', {
      on: 'turnStart',
      if: { of: 'repeated' },
      effects: [{ type: 'LOSE_HP', value: { per: 'stacks' }, target: 'target' }],
    }),
    stance('coached', 'Coached', 'trait', { on: 'turnStart', effects: [{ type: 'MIMIC' }] }),
    stance('haggling', 'Haggling', 'trait', {
      on: 'cardPlayed',
      tag: 'deal',
      effects: [{ type: 'CALL_OFF', target: 'self' }],
    }),
  ],
  cards: [
    {
      id: 'backhander',
      name: 'Backhander',
      type: 'STATUS',
      cost: 0,
      tags: ['deal'],
      effects: [{ type: 'GOLD', value: -20 }],
    },
  ],
  enemies: [
    tactician('rattlejack', 'Rattlejack', {
      tell: 'aggressive',
      atOnce: [take('wager', 8)],
      opening: { type: 'change' },
    }),
    tactician('stray-hand', 'Stray Hand', { tell: 'predictable', atOnce: [take('coached', 1, 'ally')] }),
    tactician('poor-box', 'Poor Box', {
      tell: 'burst',
      atOnce: [{ type: 'ADD_CARD', card: 'backhander' }, take('haggling')],
    }),
  ],
};
