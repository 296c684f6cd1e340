import { describe, expect, test } from 'vitest';
import { everWatchedBy } from '../../engine/ai/watching.ts';
import { ART_LIMITS } from '../../engine/content/art-limits.ts';
import { OPENING_TYPES } from '../../engine/content/schemas/reactions.ts';
import { PLAYER } from '../../engine/state/events.ts';
import { contentWith, shipped } from '../support/game.ts';
import {
  allReactions,
  arena,
  arrange,
  ENEMIES,
  endTurnShowing,
  memoryShowing,
  moveOf,
  stagesOf,
} from './enemies-support.ts';

const named = (enemies) => enemies.map((enemy) => [enemy.id, enemy]);
const tellsOf = (enemy) => everWatchedBy(enemy).map(({ tell }) => tell);

describe('the bestiary', () => {
  test('draws every boss larger than any other enemy', () => {
    for (const size of ['art', 'largeArt']) {
      const area = (enemy) => enemy[size].length * Math.max(...enemy[size].map((row) => row.length));
      const [bosses, others] = [true, false].map((is) =>
        ENEMIES.filter(({ tier }) => (tier === 'boss') === is).map(area),
      );
      expect(Math.min(...bosses)).toBeGreaterThan(Math.max(...others));
    }
  });

  test.each(['name', 'lore', 'art', 'largeArt'])('gives each enemy its own %s', (field) => {
    const values = ENEMIES.map((enemy) => String(enemy[field] ?? '')).filter(Boolean);
    expect(new Set(values).size).toBe(ENEMIES.length);
  });

  test.each([...shipped.tells.keys()])('has at least five enemies that react to %s', (tell) => {
    expect(ENEMIES.filter((enemy) => tellsOf(enemy).includes(tell)).length).toBeGreaterThanOrEqual(5);
  });

  test('has four in five enemies watching, and every elite and boss', () => {
    const heedless = ENEMIES.filter((enemy) => tellsOf(enemy).length === 0);
    expect(heedless.length / ENEMIES.length).toBeLessThanOrEqual(0.2);
    // The demo's Examiner is there to teach the File, so it looks only for the tell that it comes prepared for.
    expect(heedless.filter(({ tier }) => tier === 'elite' || tier === 'boss').map(({ id }) => id)).toEqual([
      'examiner',
    ]);
  });

  test.each(named(ENEMIES))('%s fits the screen', (_, enemy) => {
    for (const [size, { columns, rows }] of Object.entries(ART_LIMITS[enemy.tier === 'boss' ? 'boss' : 'enemy'])) {
      expect(enemy[size].length).toBeLessThanOrEqual(rows);
      for (const row of enemy[size]) expect(row).toMatch(new RegExp(`^[ -~]{0,${columns}}$`));
    }
    expect(enemy.name.length).toBeLessThanOrEqual(12);
    for (const { name } of enemy.moves) expect(name.length, name).toBeLessThanOrEqual(14);
    for (const { note } of allReactions(enemy)) expect(note.length, note).toBeLessThanOrEqual(16);
  });

  test.each(named(ENEMIES))('%s hides nothing from its intent, and is not always reacting', (_, enemy) => {
    const reactions = allReactions(enemy);
    const extras = reactions.flatMap(({ extra = [], atOnce = [] }) => [...atOnce, ...extra]);
    const trailing = [...enemy.moves.flatMap(({ effects }) => effects.slice(1)), ...extras];
    expect(trailing.filter(({ type }) => type === 'DAMAGE')).toEqual([]);
    expect([...enemy.moves.flatMap(({ effects }) => effects), ...extras].filter((effect) => effect.if)).toEqual([]);
    // These two tells never switch off.
    const lasting = reactions.filter(({ tell }) => tell === 'hexer' || tell === 'heavyHitter');
    expect(lasting.filter(({ cooldown }) => cooldown === 0)).toEqual([]);
  });
});

describe('the reactions, with the prepared answers', () => {
  const prepared = [...shipped.tells.values()].map(({ id, prepared }) => ({ tell: id, ...prepared }));
  const all = [...ENEMIES.flatMap(allReactions), ...prepared];

  test.each(OPENING_TYPES)('have a %s opening at least one time in five', (type) => {
    expect(all.filter(({ opening }) => opening.type === type).length / all.length).toBeGreaterThanOrEqual(1 / 5);
  });

  test.each(named(ENEMIES))('never ask for as much damage as %s has HP', (_, enemy) => {
    expect(allReactions(enemy).filter(({ opening }) => opening.value >= enemy.hp)).toEqual([]);
  });
});

describe('moves', () => {
  // Each is given to a copy of its owner that does nothing else and has no traits.
  const MOVES = ENEMIES.flatMap((enemy) => enemy.moves.map((move) => [`${enemy.id}-${move.id}`, enemy, move]));
  const content = contentWith({
    enemies: MOVES.map(([id, enemy, move]) => ({
      ...enemy,
      id,
      statuses: [],
      reactions: [],
      ai: { type: 'cycle', cycle: [move.id] },
    })),
  });

  const { gold } = arena(['writ']).state;
  function amountAtStart(enemy, amount) {
    if (typeof amount === 'number') return amount;
    const measures = { armour: enemy.armour, enemies: 1, turn: 1, gold, hpPercent: 100, targetHpPercent: 100 };
    return Math.floor(amount.base + amount.times * (measures[amount.per] ?? 0));
  }

  function expectedEvents(enemy, uid, effect) {
    const target = effect.target === 'target' ? PLAYER : uid;
    const amount = amountAtStart(enemy, effect.value ?? 0);
    const times = (count, event) => Array(count).fill(event);
    switch (effect.type) {
      case 'DAMAGE':
        return times(amountAtStart(enemy, effect.hits), { type: 'damaged', target, amount });
      case 'BLOCK':
      case 'ARMOUR':
        return [{ type: 'defenceChanged', target, defence: effect.type.toLowerCase(), amount }];
      case 'STATUS':
        return [{ type: 'statusChanged', target, status: effect.status, amount }];
      case 'ADD_CARD':
        return times(amount, { type: 'cardAdded', card: { id: effect.card }, pile: effect.pile });
      case 'SUMMON':
        return [{ type: 'enemySummoned', id: effect.enemy }];
      case 'GOLD':
        return [{ type: 'goldChanged', amount }];
      case 'STEAL':
        return [{ type: 'goldChanged', amount: -amount }];
      case 'HEAL':
        return [{ type: 'healed', target, amount }];
      case 'ENERGY':
        return [{ type: 'energyChanged', amount }];
      // Alone and unhexed it has nothing to cleanse, break or scrap, and nobody to swap with; the traits and bosses cover these.
      case 'CLEANSE':
      case 'TELEPORT':
      case 'BREAK':
      case 'SCRAP':
        return [];
      // The energy that was left unused is all that there is to talk about.
      case 'GOSSIP':
        return effect.does === 'spread' ? [] : [{ type: 'gossipChanged' }, { type: 'enemyPrepared', enemy: uid }];
      // No card has been played for it to copy or take.
      case 'MIMIC':
      case 'POCKET':
      case 'EVIDENCE':
        return [];
      default:
        throw new Error(`No expectation for ${effect.type}`);
    }
  }

  test.each(MOVES)('%s does what it says and no more', (id, enemy, move) => {
    const game = arena([id], content);
    const [{ uid, intent }] = game.battle.enemies;
    expect(intent.name).toBe(move.name);
    arrange(game, ({ enemies }) => Object.assign(enemies[0], { hp: 1 }));
    const events = game.endTurn();
    const from = events.findIndex(({ type }) => type === 'enemyActed') + 1;
    const until = events.findIndex(({ to }) => to === 'REVEAL_INTENTS');
    expect(events.slice(from, until)).toMatchObject(move.effects.flatMap((it) => expectedEvents(enemy, uid, it)));
  });
});

describe('reactions', () => {
  const REACTIONS = ENEMIES.flatMap((enemy) =>
    stagesOf(enemy).flatMap((stage, phase) =>
      [...(stage?.reactions ?? []), ...enemy.reactions].map((reaction) => [
        `${stage ? `${enemy.id} in ${stage.id}` : enemy.id} ${reaction.note}`,
        { enemy, phase, reaction },
      ]),
    ),
  );

  /** The enemy's intents over eight turns of being remembered so, or until it means to flee. */
  function intentsAgainst({ enemy, phase }, memory) {
    const game = arena([enemy.id]);
    const { uid } = game.battle.enemies.find(({ id }) => id === enemy.id);
    const self = ({ enemies }) => enemies.find((other) => other.uid === uid);
    arrange(game, (battle) => {
      Object.assign(self(battle).ai, { phase, step: 0 });
      // What the first stage put on it would have been cleared on the way to a later one.
      if (phase > 0) self(battle).statuses = [];
    });
    const intents = [];
    while (intents.length < 8 && !intents.at(-1)?.effects.some(({ type }) => type === 'FLEE')) {
      endTurnShowing(game, memory);
      intents.push(self(game.battle).intent);
    }
    return intents;
  }

  test.each(REACTIONS)('%s', (_, subject) => {
    const { tell, note, cardType, move, multiplier = 1, extra = [], atOnce, cooldown, opening } = subject.reaction;
    const calm = intentsAgainst(subject);
    const provoked = intentsAgainst(subject, memoryShowing(tell, cardType));
    const turns = [...provoked.keys()].filter((turn) => provoked[turn].reason);
    expect(calm.filter(({ reason }) => reason)).toEqual([]);
    expect(turns.length).toBeGreaterThan(0);
    expect(turns.map((turn) => provoked[turn].opening)).toContainEqual(expect.objectContaining(opening));
    for (const [index, turn] of turns.entries()) {
      const [intent, usual] = [provoked[turn], calm[turn]];
      expect(intent).toMatchObject({ reason: tell, note, multiplier });
      if (index > 0) expect(turn - turns[index - 1]).toBeGreaterThan(cooldown);
      if (move) {
        expect(intent.name).toBe(moveOf(subject.enemy, move).name);
        // A blow that ignores Block need not be the bigger one, and nor need one that comes with a trick.
        const worth = ({ value, hits, effects }) => value * hits * (effects[0].pierce ? 2 : 1);
        if (!atOnce && intent.effects.length === 1) expect(worth(intent)).toBeGreaterThan(worth(usual));
      } else {
        expect(intent.name).toBe(usual.name);
        expect(intent.effects.slice(usual.effects.length)).toMatchObject(extra);
        expect(intent.value).toBeGreaterThanOrEqual(Math.floor(usual.value * multiplier));
      }
    }
  });
});
