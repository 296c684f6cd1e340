// A status is a relic that stacks, so what powers grant shares these tests. A new moment needs a line in
// `PROVOCATIONS`, and a new modifier one in `BONUSES`, `FACTORS` or `SIGNS`, unless sparring shows it anyway.
import { describe, expect, it } from 'vitest';
import { costOf } from '../../engine/battle/costs.ts';
import { rangeOf } from '../../engine/battle/droid-tick.ts';
import { formLine } from '../../engine/battle/setup.ts';
import { droidSlots } from '../../engine/battle/squad.ts';
import { watchedTells } from '../../engine/battle/watching.ts';
import { recordsIn } from '../../engine/content/walk.ts';
import { Dice, deriveStream, legalActions, marksToKnown } from '../../engine/index.ts';
import { restHealing } from '../../engine/rooms/rest.ts';
import { openReward, rewardRoom } from '../../engine/rooms/reward.ts';
import { priceOf } from '../../engine/rooms/shop.ts';
import { potionSlots } from '../../engine/run/belongings.ts';
import { gainRelic } from '../../engine/run/changes.ts';
import { gainCard } from '../../engine/run/deck.ts';
import { rollCards, rollGold } from '../../engine/run/loot.ts';
import { Game, shipped } from '../support/game.ts';
import { Arena, BLOW, inert, live, plain, swapped } from './cards-arena.ts';
import { betweenPauses, expectEffectsFrom, expectLedger, isPause, Oracle, outcomeOf } from './cards-oracle.ts';
import { arrange, cutToFit, MARGINS, setStacks, thickOfIt } from './cards-scenes.ts';

const STACKS = 2;
const relics = [...shipped.relics.values()];

/** The statuses that the player's things give to one side, and that those give in turn. */
function statusesGiven(isToPlayer, found = []) {
  const sources = ['cards', 'relics', 'potions', 'droids'].flatMap((kind) =>
    // What a relic does for a rival is an enemy's doing.
    [...shipped[kind].values()].map(({ wielded, ...own }) => own),
  );
  const given = [...recordsIn([sources, isToPlayer ? found : statusesGiven(true)])]
    .filter(([{ type, status, target }]) => type === 'STATUS' && status && (target === 'self') === isToPlayer)
    .map(([{ status }]) => shipped.statuses.get(status));
  const all = [...new Set(given)];
  return all.length === found.length ? all : statusesGiven(isToPlayer, all);
}

const passives = [
  ...relics.map((def) => ({ def, kind: 'relics', stacks: 1 })),
  ...statusesGiven(true).map((def) => ({ def, kind: 'statuses', stacks: STACKS })),
];

/** The content with a passive that has only these rules. */
const contentFor = (base, { def, kind }, rules) => swapped(base, kind, { ...inert(def), fades: 'never', ...rules });

function holding(scene, { def, kind, stacks }, content) {
  const game = scene.copy(content);
  if (kind === 'relics') game.state.relics = [def.id];
  else {
    game.status = def.id;
    setStacks(game.board.player, def.id, stacks);
  }
  return game;
}

/** Plays a card for nothing, grown to the size that the scene asks for. */
const playing = (id) => (game) => game.playNew(id, { costChange: -9, growth: (game.amount ?? BLOW) - BLOW });
const playingAny = (game, { cardType = 'ATTACK' }) => playing(cardType)(game);
/** Plays a card for as much energy as the scene asks for. */
function paying(game, { cardType = 'ATTACK' }) {
  const cost = game.amount ?? 0;
  game.board.energy += cost;
  game.playNew(cardType, { costChange: cost - 1 });
}
const endTurn = (game) => game.endTurn();
const suffering = (effect) => (game) => {
  Object.assign(game.foe.intent, {
    type: 'ATTACK',
    multiplier: 1,
    effects: [{ ...effect, value: game.amount ?? BLOW }],
  });
  game.endTurn();
};
const struck = suffering({ type: 'DAMAGE', hits: 1, target: 'target' });
const withCard = (pile, place, id) => (game, trigger) => {
  game.board[pile][place](game.make(trigger.cardType ?? 'ATTACK'));
  playing(id)(game);
};
const killing = (count) => (game, trigger) => {
  if (count === 'all') game.board.enemies = [game.foe];
  else game.board.enemies.push({ ...structuredClone(game.foe), uid: game.board.nextUid++ });
  game.foe.hp = 1;
  playingAny(game, trigger);
  if (!game.board.choice) game.target = game.board.enemies.at(-1)?.uid;
};

function spar(game) {
  game.board.droids = [];
  for (const id of ['idler', 'idler', 'gunner']) game.addDroid(id, 'IDLE', 50);
  const cards = ['poke', 'feint', 'duck', 'build', 'hex', 'dig', 'toss', 'salve', 'burn', 'POWER', 'wreck'];
  for (const step of [...cards.map(playing), struck, playing('club'), endTurn]) {
    if (isPause(game.board.choice) || game.state.ending) return;
    step(game);
    game.answer(isPause);
  }
}

/** How to bring about each moment. */
const PROVOCATIONS = {
  battleStart(game) {
    game.state = { ...game.state, hp: game.board.player.hp, deck: ['hand', 'draw'].flatMap((it) => game.board[it]) };
    game.state.nextUid = game.board.nextUid;
    game.open(game.board.enemies.map(({ id }) => id));
  },
  battleWon: killing('all'),
  enemyDied: killing('one'),
  turnStart: endTurn,
  turnEnd: endTurn,
  attacked: struck,
  hitStopped(game) {
    game.board.player.armour = 99;
    struck(game);
  },
  hpLost(game) {
    Object.assign(game.board.player, { block: 0, armour: 0 });
    struck(game);
  },
  debuffReceived: suffering({ type: 'STATUS', status: 'hexed', target: 'target' }),
  tellNoticed(game) {
    game.show('flurry');
    game.endTurn();
  },
  hitLanded(game, trigger) {
    Object.assign(game.foe, { block: 0, armour: 0 });
    playingAny(game, trigger);
  },
  cardPlayed: paying,
  blockGained: playing('duck'),
  debuffApplied: playing('hex'),
  lieTold: playing('fib'),
  cardDrawn: withCard('draw', 'push', 'dig'),
  cardDiscarded: withCard('hand', 'unshift', 'toss'),
  cardExhausted: withCard('hand', 'unshift', 'burn'),
  potionUsed(game) {
    game.state.potions = ['water'];
    game.act({ type: 'usePotion', slot: 0 });
  },
  droidDeployed: playing('build'),
  droidFired(game) {
    game.board.droids = game.board.droids.filter(({ id }) => id !== 'gunner').slice(0, 2);
    game.addDroid('gunner');
    playing('wait')(game);
  },
  droidDied(game) {
    if (!game.board.droids.some(({ hp }) => hp > 0)) game.addDroid('idler');
    playing('wreck')(game);
  },
  wrongFooted(game) {
    for (const foe of game.board.enemies) foe.opening = { type: 'block', value: 0, progress: 0, isMet: false };
    game.foe.opening = { type: 'damage', tell: 'flurry', value: 1, progress: 0, isMet: false };
    playing('club')(game);
  },
  dared(game) {
    const blow = { type: 'DAMAGE', value: BLOW, hits: 1, target: 'target' };
    game.foe.intent = { ...game.foe.intent, type: 'ATTACK', multiplier: 1, effects: [blow], reason: undefined };
    game.foe.opening = undefined;
    playing('taunt')(game);
  },
  shuffled(game) {
    game.board.discard.push(...game.board.draw.splice(0), game.make('wait'));
    game.board.hand = game.board.hand.slice(0, 5);
    playing('dig')(game);
  },
};

/** Brings the moment about once, and says whether the passive answered. */
function provoke(game, { def }, trigger, meet = () => {}) {
  if (game.state.ending) return false;
  const before = game.events.length;
  game.board.hand = game.board.hand.slice(0, 9);
  meet(game);
  (PROVOCATIONS[trigger.on] ?? spar)(game, trigger);
  game.answer(isPause);
  return game.events.slice(before).some(({ type, origin }) => type === 'triggered' && origin.id === def.id);
}

const THICK = thickOfIt();

/** Besides a condition itself, what else may have to be so for it to hold when the moment comes. */
const CIRCUMSTANCES = [
  () => {},
  (game) => {
    game.board.energy = 0;
    game.remember({}, { energyUnused: 0 });
  },
  ({ board }) => {
    setStacks(board.player, 'saving', 1);
    board.enemies.reverse();
  },
  ({ board }) => {
    setStacks(board.player, 'hoarding', 1);
    for (const foe of board.enemies) foe.intent = foe.intent && { ...foe.intent, effects: [] };
  },
  // Droids that make something of a step, and a front foe that has yet to see the tell that it watches.
  (game) => {
    for (const droid of game.board.droids) droid.id = 'gunner';
    game.board.enemies[0].id = 'watcher';
    game.show('flurry', false);
  },
];

/** The ways to try for a trigger's condition holding, or failing. */
const attemptsAt = (trigger, isWanted) =>
  CIRCUMSTANCES.flatMap((circumstance) =>
    (trigger.if ? MARGINS : [0]).map((margin) => (game) => {
      circumstance(game);
      if (trigger.if) arrange(game, trigger.if, isWanted, margin);
    }),
  );

/** Whether the passive answers on each of as many occasions as it counts. */
const answersTo = (game, passive, trigger, meet) =>
  Array.from({ length: trigger.every ?? 1 }, () => provoke(game, passive, trigger, meet));

describe('triggers', () => {
  const triggers = passives.flatMap((passive) =>
    passive.def.triggers.map((trigger) => [passive.def.name, trigger.on, passive, trigger]),
  );
  const NOTHING = [{ type: 'DRAW', value: 0 }];

  it.each(triggers)('%s on %s fires when it says, and no more often', (_, __, passive, trigger) => {
    const content = contentFor(plain, passive, { triggers: [{ ...trigger, effects: NOTHING }] });
    const tried = (meet) => {
      const game = holding(THICK, passive, content);
      return { game, meet, answers: answersTo(game, passive, trigger, meet) };
    };
    const fired = attemptsAt(trigger, true)
      .map(tried)
      .find(({ answers }) => answers.includes(true));
    expect(fired, 'In no scene did it fire').toBeDefined();
    const isCountedSingly = [paying, endTurn].includes(PROVOCATIONS[trigger.on]);
    if (isCountedSingly && !trigger.if) expect(fired.answers.indexOf(true)).toBe((trigger.every ?? 1) - 1);
    if (trigger.if) {
      const waits = attemptsAt(trigger, false).some((meet) => !tried(meet).answers.includes(true));
      expect(waits, 'In no scene did its condition stop it').toBe(true);
    }
    const isSameTurn = fired.game.board.turn === THICK.board.turn;
    if (trigger.on !== 'battleStart' && (trigger.once === 'battle' || (trigger.once && isSameTurn)))
      expect(answersTo(fired.game, passive, trigger, fired.meet)).not.toContain(true);
  });

  it.each(triggers)('%s on %s does what it says', (_, on, passive, { if: __, every, ...trigger }) => {
    const { effects } = trigger;
    if (on === 'battleWon') {
      // No question can stop a battle that is won.
      const oracle = new Oracle(effects);
      for (const game of cutToFit(
        holding(THICK, passive, contentFor(plain, passive, { triggers: [trigger] })),
        trigger,
      )) {
        const prediction = oracle.predict(game, { stacks: passive.stacks });
        provoke(game, passive, trigger);
        expectLedger(game.events.slice(game.events.findIndex(({ type }) => type === 'triggered')), prediction);
      }
      oracle.expectEveryWayTaken();
      return;
    }
    const stopping = { ...trigger, once: 'battle', effects: betweenPauses(effects) };
    const game = holding(THICK, passive, contentFor(plain, passive, { triggers: [stopping] }));
    expect(provoke(game, passive, trigger)).toBe(true);
    expectEffectsFrom(restocked(game), effects);
  });

  it.each(triggers)('%s on %s changes how a battle goes', (_, __, passive, trigger) => {
    const { def, kind } = passive;
    const without = swapped(live, kind, { ...def, triggers: def.triggers.filter((other) => other !== trigger) });
    const outcomeIn = (scene, content, meet) => {
      const game = holding(scene, passive, content);
      answersTo(game, passive, trigger, meet);
      return outcomeOf(game);
    };
    const differsIn = (scene) =>
      attemptsAt(trigger, true).some((meet) => outcomeIn(scene, live, meet) !== outcomeIn(scene, without, meet));
    expect([...cutToFit(THICK, trigger)].some(differsIn)).toBe(true);
  });
});

/** Gives a stopped battle back what bringing the moment about took from it, so that every effect has work to do. */
function restocked(game) {
  const { board } = game;
  const foe = board.enemies.find(({ uid }) => uid === board.choice.cause.target) ?? board.enemies[0];
  game.target = foe.uid;
  for (const fighter of [board.player, ...board.enemies]) {
    Object.assign(fighter, { block: fighter.block || 6, armour: fighter.armour || 4 });
    setStacks(fighter, 'hexed', 1);
  }
  for (const pile of ['hand', 'draw', 'discard', 'exhausted'])
    board[pile] = THICK.board[pile].map(({ id }) => game.make(id));
  board.droids = [];
  game.addDroid('idler');
  return game;
}

const amountOf = (events, type) => events.find((event) => event.type === type).amount;
const damageOf = (card) => (game) => amountOf(game.playNew(card), 'damaged');
const blockOf = (game) => amountOf(game.playNew('duck'), 'defenceChanged');
const contextOf = ({ content, state, board }) => ({ content, run: { ...state, hp: 1 }, battle: board, events: [] });
const costOfA = (type) => (game) => costOf(contextOf(game), game.make(type, { costChange: 99 }));

/** How to read the number that each modifier adds to. */
const BONUSES = {
  damageBonus: damageOf('club'),
  bladeBonus: damageOf('poke'),
  feintBonus: damageOf('feint'),
  blockBonus: blockOf,
  droidBonus(game) {
    game.addDroid('gunner');
    return damageOf('wait')(game);
  },
  droidRange: (game) => rangeOf(contextOf(game), { uid: 1, id: 'longshot' }),
  droidSlots: (game) => droidSlots(contextOf(game)),
  cardCost: costOfA('CURSE'),
  attackCost: costOfA('ATTACK'),
  skillCost: costOfA('SKILL'),
  powerCost: costOfA('POWER'),
  energy: (game) => game.endTurn().find(({ type }) => type === 'turnStarted').energy,
  draw: (game) => game.endTurn().filter(({ type }) => type === 'cardDrawn').length,
  marks(game) {
    game.state = { ...game.state, activeNode: 1, map: new Game().state.map };
    game.foe.hp = 1;
    return game.playNew('club').find(({ type }) => type === 'marksChanged')?.amount ?? 0;
  },
  potionSlots: (game) => potionSlots(contextOf(game)),
  cardChoices: (game) => openReward(contextOf(game), 'normal', false).cards.length,
};
const FACTORS = {
  damageDealt: damageOf('club'),
  damageTaken(game) {
    struck(game);
    return amountOf(game.events, 'damaged');
  },
  blockGained: blockOf,
  healing: (game) => game.playNew('salve').find(({ type }) => type === 'healed')?.amount ?? 0,
  shopPrices: (game) => priceOf(contextOf(game), 100),
  restHealing: (game) => restHealing(contextOf(game)),
  goldFound: (game) => rollGold(contextOf(game), { between: (low) => low }, [100, 100]),
};

/** Whether two rounds of sparring go differently under two contents. A refused play is a difference too. */
function sparsOtherwise(start, one, other) {
  const outcomeUnder = (content) => {
    const game = start.copy(content);
    try {
      spar(game);
    } catch (error) {
      if (!/cannot play/.test(error.message)) throw error;
    }
    return JSON.stringify(game.events.filter(({ type }) => type !== 'triggered')) + outcomeOf(game);
  };
  return outcomeUnder(one) !== outcomeUnder(other);
}

/** Holds a relic through one room of a scripted run, and returns all that the player could see come of it. */
function visit(content, id, roomType, ...actions) {
  const dungeon = {
    ...content.dungeons.get(shipped.modes.get('standard').dungeons[0]),
    script: [{ roomType }, { roomType: 'FINAL' }],
  };
  const rout = {
    ...content.cards.get('club'),
    id: 'rout',
    effects: [{ type: 'LOSE_HP', value: 9999, target: 'allFoes' }],
  };
  const scripted = swapped(swapped(content, 'dungeons', dungeon), 'cards', rout);
  const game = new Game({ deck: ['rout', 'wait', 'wait'], relics: [] }, scripted);
  const file = { marks: { flurry: 5, burst: 4, hexer: 2 }, known: ['flurry', 'burst'] };
  Object.assign(game.state, { relics: [id], hp: 30, file, potions: [] });
  game.act(legalActions(game.content, game.state)[0]);
  for (const action of actions) {
    const wanted = () => legalActions(game.content, game.state).find(({ type }) => type === action);
    // Some foes hide, or come back, so a fight is played until it is won.
    while (action === 'playCard' && game.state.encounter.kind === 'battle') game.act(wanted() ?? { type: 'endTurn' });
    if (action !== 'playCard') game.act(wanted());
  }
  return JSON.stringify([game.events, game.state.picks]);
}

const VISITS = {
  rested: ['REST', 'rest'],
  smithed: ['REST', 'upgradeCard'],
  laidLow: ['REST', 'lieLow'],
  shopEntered: ['SHOP'],
  eliteBeaten: ['ELITE', 'playCard'],
  cardsSkipped: ['COMBAT', 'playCard', 'leave'],
};

it.each(relics.flatMap((relic) => (relic.between ?? []).map(({ on }) => [relic.name, on, relic])))(
  '%s answers %s',
  (_, on, relic) => {
    const without = swapped(plain, 'relics', { ...relic, between: relic.between.filter((it) => it.on !== on) });
    expect(visit(plain, relic.id, ...VISITS[on])).not.toBe(visit(without, relic.id, ...VISITS[on]));
  },
);

/** How to see what the other modifiers change, where sparring would not show it. */
const SIGNS = {
  rareCards(game) {
    const dice = new Dice(deriveStream('relics', 'rare'));
    return Array.from({ length: 30 }, () => rollCards(contextOf(game), dice, 1)[0].rarity);
  },
  knownHabits(game) {
    game.state.file = { marks: { flurry: 9, burst: 9 }, known: ['flurry', 'burst'] };
    return marksToKnown(contextOf(game), 'hexer');
  },
  upgradesCommons(game) {
    const context = contextOf(game);
    gainCard(context, [...shipped.cards.values()].find(({ rarity }) => rarity === 'common').id, false);
    return context.events;
  },
  takesEveryCard(game) {
    const reward = { kind: 'reward', gains: [], cards: ['wait', 'club'], relics: [], potion: null };
    return rewardRoom.apply(contextOf(game), reward, { type: 'takeCard', index: 0 });
  },
  unprepared(game) {
    game.state.file = { marks: { flurry: 9 }, known: ['flurry'] };
    return formLine(contextOf(game), { tier: 'elite', enemies: ['post'] });
  },
  allPrepared(game) {
    game.state.file = { marks: { flurry: 9 }, known: ['flurry'] };
    return formLine(contextOf(game), { tier: 'normal', enemies: ['post', 'post'] });
  },
  tellsLookedFor(game) {
    game.foe.prepared = ['flurry', 'burst'];
    return watchedTells(contextOf(game), game.board.enemies);
  },
  echoes(game) {
    game.state.relics = [...game.state.relics, 'loose-flagstone'];
    PROVOCATIONS.wrongFooted(game);
    return game.foe.hp;
  },
  openingDamage(game) {
    game.open(['watcher']);
    game.show('flurry');
    game.foe.prepared = ['flurry'];
    game.endTurn();
    return game.foe.opening;
  },
  hidesExhaust(game) {
    game.playNew('knife');
    return game.board.memory;
  },
  doublesPotions(game) {
    game.state.potions = ['liquid-iron'];
    return game.act({ type: 'usePotion', slot: 0 });
  },
};

describe('modifiers', () => {
  const modifiers = passives.flatMap((passive) =>
    Object.entries(passive.def.modifiers).map(([key, value]) => [passive.def.name, key, value, passive]),
  );
  const BARE = new Arena();

  it.each(modifiers)('%s changes %s', (_, key, value, passive) => {
    const content = contentFor(plain, passive, { modifiers: { [key]: value } });
    const [usual, changed] = [BARE.copy(), holding(BARE, { ...passive, stacks: 1 }, content)];
    if (BONUSES[key]) expect(BONUSES[key](changed)).toBe(Math.max(0, BONUSES[key](usual) + value));
    else if (FACTORS[key]) expect(Math.abs(FACTORS[key](changed) - FACTORS[key](usual) * value)).toBeLessThanOrEqual(1);
    else if (SIGNS[key]) expect(SIGNS[key](changed)).not.toEqual(SIGNS[key](usual));
    else {
      const scene = holding(THICK, passive, content);
      scene.board.player.block = 99;
      expect(sparsOtherwise(scene, content, contentFor(plain, passive, {}))).toBe(true);
    }
  });
});

const hasRules = ({ modifiers, triggers, thresholds = [] }) =>
  triggers.length + thresholds.length + Object.keys(modifiers).length > 0;

it.each(statusesGiven(false).filter(hasRules))('$name on a foe changes how a battle goes', (status) => {
  const differsIn = (scene) => sparsOtherwise(scene, live, swapped(live, 'statuses', inert(status)));
  const scenes = [1000, 30].map((hp) => {
    const scene = THICK.copy();
    for (const foe of scene.board.enemies) setStacks(foe, status.id, 3);
    Object.assign(scene.board.enemies[0], { id: 'watcher', hp });
    return scene;
  });
  expect(scenes.some(differsIn)).toBe(true);
});

describe('relics', () => {
  it.each(relics.filter(({ onPickup }) => onPickup.length > 0))('$name acts on pickup', ({ id, onPickup }) => {
    const before = { ...new Game({ relics: [] }).state, hp: 20, gold: 500, potions: [] };
    before.file = { marks: { flurry: 4 }, known: ['flurry'] };
    const draft = { content: shipped, run: { ...before }, events: [] };
    gainRelic(draft, id);
    const ofType = (wanted) => onPickup.filter(({ type }) => type === wanted);
    const total = (type) => ofType(type).reduce((sum, { value }) => sum + value, 0);
    const gains = draft.events.filter(({ type }) => !/^habit/.test(type)).length - 1;
    expect(gains + draft.run.picks.length).toBeGreaterThanOrEqual(onPickup.length);
    if (ofType('RELIC').length > 0) return;
    expect(draft.run).toMatchObject({
      maxHp: before.maxHp + total('MAX_HP'),
      hp: before.hp + total('HP') + Math.max(0, total('MAX_HP')),
      gold: Math.max(0, before.gold + total('GOLD')),
    });
  });

  it('all do something, each under a name of its own', () => {
    expect(relics.filter((relic) => !hasRules(relic) && !relic.between && relic.onPickup.length === 0)).toEqual([]);
    const names = relics.map(({ name }) => name);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });
});
