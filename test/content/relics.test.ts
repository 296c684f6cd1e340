import { describe, expect, it } from 'vitest';
import { rangeOf } from '../../engine/battle/droid-tick.ts';
import { restHealing } from '../../engine/rooms/rest.ts';
import { openReward } from '../../engine/rooms/reward.ts';
import { priceOf } from '../../engine/rooms/shop.ts';
import { potionSlots } from '../../engine/run/belongings.ts';
import { gainRelic } from '../../engine/run/changes.ts';
import { rollGold } from '../../engine/run/loot.ts';
import { Game, shipped } from '../support/game.ts';
import { Arena, arena } from './cards-arena.ts';
import { expectedLedger, ledgerOf } from './cards-oracle.ts';

const STACKS = 2;

/** The statuses that the player can come by, through a card, a potion, a relic or another such status. */
function ownStatuses(found = new Set()) {
  const sources = [...shipped.cards.values(), ...shipped.potions.values(), ...shipped.relics.values(), ...found];
  const granted = sources
    .flatMap(({ effects = [], triggers = [] }) => [...effects, ...triggers.flatMap((trigger) => trigger.effects)])
    .filter(({ type, target }) => type === 'STATUS' && target === 'self')
    .map(({ status }) => shipped.statuses.get(status))
    .filter(({ kind, inline }) => kind === 'buff' || inline);
  return new Set(granted).size === found.size ? [...found] : ownStatuses(new Set(granted));
}

/** A status is a relic that stacks, so powers share these tests. */
const passives = [
  ...[...shipped.relics.values()].map((relic) => ({
    ...relic,
    stacks: 1,
    start: (options) => new Arena({ ...options, relics: [relic.id] }),
  })),
  ...ownStatuses().map((status) => ({
    ...status,
    stacks: STACKS,
    start(options) {
      const game = new Arena(options);
      game.board.player.statuses = [{ id: status.id, stacks: STACKS }];
      return game;
    },
  })),
];

const endTurn = (game) => game.endTurn();
const playing = (id) => (game) => game.playNew(id);
const withDroid = (id, provoke) => (game) => {
  game.addDroid(id);
  return provoke(game);
};

/** How to bring about each moment, and against whom. */
const PROVOCATIONS = {
  battleStart: { provoke: (game) => game.events },
  battleWon: { foes: ['weakling'], provoke: playing('club') },
  turnStart: { provoke: endTurn },
  turnEnd: { provoke: withDroid('idler', endTurn) },
  attacked: { provoke: endTurn },
  hpLost: { provoke: endTurn },
  tellNoticed: { provoke: endTurn, needsHabits: true },
  blockGained: { provoke: playing('duck') },
  enemyDied: { foes: ['weakling', 'post'], provoke: playing('club') },
  cardPlayed: { provoke: (game, { cardType }) => game.playNew(cardType === 'SKILL' ? 'wait' : 'poke') },
  cardExhausted: { provoke: playing('burn') },
  potionUsed: { provoke: (game) => game.act({ type: 'usePotion', slot: 0 }) },
  droidDeployed: { provoke: playing('build') },
  droidFired: { provoke: withDroid('gunner', playing('wait')) },
  droidDied: { provoke: withDroid('idler', playing('wreck')) },
  wrongFooted: {
    provoke(game) {
      game.board.enemies[0].opening = { type: 'damage', tell: 'flurry', value: 1, progress: 0, isMet: false };
      return game.playNew('club');
    },
  },
  shuffled: {
    provoke(game) {
      game.board.discard.push(...game.board.draw.splice(0));
      return game.playNew('dig');
    },
  },
};

const triggers = passives.flatMap((passive) =>
  passive.triggers.map((trigger) => [passive.name, trigger.on, passive, trigger]),
);

function stage(passive, trigger, showsHabits) {
  const { foes = ['watcher'], provoke, needsHabits } = PROVOCATIONS[trigger.on];
  const game = passive.start({ foes, potions: ['water'] });
  /** Returns all that follows the passive firing, or nothing if it does not. */
  const fire = () => {
    if (showsHabits || needsHabits) game.showEveryHabit();
    const events = provoke(game, trigger);
    const fired = events.findIndex(({ type, origin }) => type === 'triggered' && origin.id === passive.id);
    return fired < 0 ? undefined : ledgerOf(events.slice(fired));
  };
  return { game, fire };
}

describe('triggers', () => {
  it.each(triggers)('%s on %s does what it says', (_, __, passive, trigger) => {
    const { game, fire } = stage(passive, trigger, trigger.if !== undefined);
    for (let time = 1; time < (trigger.every ?? 1); time++) expect(fire()).toBeUndefined();

    const ledger = fire();

    const board = game.board ?? game.state.ending.battle;
    const expected = expectedLedger(trigger.effects, board, { stacks: passive.stacks });
    expect(expected).not.toEqual([]);
    expect(`|${ledger.join('|')}|`).toContain(`|${expected.join('|')}|`);
  });

  it.each(triggers.filter(([, , , trigger]) => trigger.if))(
    '%s on %s waits for its tell',
    (_, __, passive, trigger) => {
      const { game, fire } = stage(passive, trigger, false);
      game.board.energy = 0;
      expect(fire()).toBeUndefined();
    },
  );

  it.each(triggers.filter(([, , , trigger]) => trigger.once))(
    '%s on %s fires no more often than it says',
    (_, on, passive, trigger) => {
      const game = passive.start({ foes: ['watcher', 'watcher'] });
      const { provoke } = PROVOCATIONS[on];
      for (let turn = 0; turn < 2; turn++) {
        game.showEveryHabit();
        if (provoke !== endTurn) for (let time = 0; time < 2; time++) provoke(game, trigger);
        game.endTurn();
      }
      const fired = game.events.filter(({ type, origin }) => type === 'triggered' && origin.id === passive.id);
      expect(fired).toHaveLength(trigger.once === 'battle' ? 1 : 2);
    },
  );
});

const amountOf = (events, type) => events.find((event) => event.type === type).amount;
const damageOf = (card) => (game) => amountOf(game.playNew(card), 'damaged');
const blockOf = (game) => amountOf(game.playNew('duck'), 'defenceChanged');
const situationOf = (game) => ({ content: arena, run: { ...game.state, hp: 1 }, events: [] });

/** How to read the number that each modifier changes. */
const BONUSES = {
  damageBonus: damageOf('club'),
  bladeBonus: damageOf('poke'),
  feintBonus: damageOf('feint'),
  blockBonus: blockOf,
  droidBonus(game) {
    game.board.droids = [];
    return withDroid('gunner', damageOf('wait'))(game);
  },
  droidRange: (game) => rangeOf({ ...situationOf(game), battle: game.board }, arena.droids.get('gunner')),
  energy: (game) => game.endTurn().find(({ type }) => type === 'turnStarted').energy,
  draw: (game) => game.endTurn().filter(({ type }) => type === 'cardDrawn').length,
  marks(game) {
    game.state = { ...game.state, activeNode: 1, map: new Game().state.map };
    game.board.leanings = [{ tell: 'flurry', turns: 9, weight: 9 }];
    game.board.enemies[0].hp = 1;
    return amountOf(game.playNew('club'), 'marksChanged');
  },
  potionSlots: (game) => potionSlots(situationOf(game)),
  cardChoices: (game) => openReward(situationOf(game), 'normal', false).cards.length,
};
const FACTORS = {
  damageDealt: damageOf('club'),
  blockGained: blockOf,
  healing: (game) => amountOf(game.playNew('salve'), 'healed'),
  shopPrices: (game) => priceOf(situationOf(game), 100),
  restHealing: (game) => restHealing(situationOf(game)),
  goldFound: (game) => rollGold(situationOf(game), { between: (low) => low }, [100, 100]),
};

describe('modifiers', () => {
  const modifiers = passives.flatMap((passive) =>
    Object.keys(passive.modifiers).map((key) => [passive.name, key, passive]),
  );

  it.each(modifiers)('%s changes %s', (_, key, { modifiers, stacks, start }) => {
    const [plain, changed] = [new Arena(), start()];
    if (key === 'keepsBlock') {
      const block = blockOf(changed);
      changed.endTurn();
      expect(changed.board.player.block).toBe(block);
    } else if (BONUSES[key]) {
      expect(BONUSES[key](changed)).toBe(BONUSES[key](plain) + modifiers[key] * stacks);
    } else {
      expect(Math.abs(FACTORS[key](changed) - FACTORS[key](plain) * modifiers[key])).toBeLessThan(1);
    }
  });
});

describe('relics', () => {
  const relics = [...shipped.relics.values()];

  it.each(relics.filter(({ onPickup }) => onPickup.length > 0))('$name acts on pickup', ({ id, onPickup }) => {
    const before = { ...new Game().state, hp: 20 };
    const draft = { content: shipped, run: { ...before }, events: [] };
    gainRelic(draft, id);
    const ofType = (wanted) => onPickup.filter(({ type }) => type === wanted);
    const total = (type) => ofType(type).reduce((sum, { value }) => sum + value, 0);
    expect(draft.run).toMatchObject({
      maxHp: before.maxHp + total('MAX_HP'),
      hp: before.hp + total('HP') + Math.max(0, total('MAX_HP')),
      gold: before.gold + total('GOLD'),
      picks: ofType('UPGRADE').map(() => 'upgrade'),
    });
  });

  it('are enough for a run, with a full choice after each boss', () => {
    expect(relics.length).toBeGreaterThanOrEqual(35);
    expect(relics.filter(({ rarity }) => rarity === 'boss').length).toBeGreaterThanOrEqual(6);
  });
});

it('Bleed costs a foe HP for each hit of an attack, and none for droid fire', () => {
  const game = new Arena();
  game.board.enemies[0].statuses = [{ id: 'bleed', stacks: 3 }];
  game.addDroid('gunner');
  const { uid } = game.board.enemies[0];
  expect(ledgerOf(game.playNew('club'))).toEqual([`${uid} hit 20`, `${uid} hp -3`, `${uid} hit 20`]);
});
