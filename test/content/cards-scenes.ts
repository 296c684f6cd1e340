// The battles in which content is tried. Each entry gets the two below, and more that are cut to fit its own
// conditions and amounts, so a new entry needs no scene of its own. A new measure needs a line in `MEASURES`.
import { CARD_TYPES } from '../../engine/content/schemas/primitives.ts';
import { recordsIn } from '../../engine/content/walk.ts';
import { tallyOf } from '../../engine/memory/memory.ts';
import { isShowing } from '../../engine/memory/tells.ts';
import { TELLS } from '../support/game.ts';
import { Arena, plain } from './cards-arena.ts';

export const stacksOf = (fighter, status) => fighter?.statuses.find(({ id }) => id === status)?.stacks ?? 0;
export const isDebuff = ({ id }) => plain.statuses.get(id).kind === 'debuff';
export const alive = ({ droids }) => droids.filter(({ hp }) => hp > 0);

export function setStacks(fighter, id, stacks) {
  const others = fighter.statuses.filter((status) => status.id !== id);
  fighter.statuses = stacks === 0 ? others : [...others, { id, stacks }];
}

export const quietTurn = (options) => {
  const game = new Arena({ foes: ['post', 'post'], ...options });
  Object.assign(game.board, { energy: 9, hand: [] });
  return game;
};

export const thickOfIt = (options) => {
  const game = new Arena({ foes: ['post', 'watcher', 'brute'], ...options });
  const { board } = game;
  for (const tell of TELLS.keys()) game.show(tell);
  game.addDroid('idler');
  game.addDroid('idler');
  for (const pile of ['hand', 'draw', 'discard', 'exhausted']) board[pile] = CARD_TYPES.map((type) => game.make(type));
  Object.assign(board, { energy: 5, turn: 3, bladesThisTurn: 2 });
  Object.assign(board.player, { block: 6, armour: 4, statuses: [{ id: 'hexed', stacks: 2 }] });
  Object.assign(game.foe, { hp: 400, block: 2, armour: 3, statuses: [{ id: 'hexed', stacks: 1 }] });
  MEASURES.targetReacting.set(game, 1);
  const file = { marks: { flurry: 4, burst: 3, hexer: 1 }, known: ['flurry', 'burst'] };
  game.state = { ...game.state, gold: 100, file };
  return game;
};

const percentOf = (fighter) => (fighter ? Math.ceil((100 * fighter.hp) / fighter.maxHp) : 0);
const setPercent = (fighter, percent) => {
  fighter.hp = Math.round((fighter.maxHp * Math.min(Math.max(percent, 5), 100)) / 100);
};
const fileOf = ({ file }) => file ?? { marks: {}, known: [] };
const setFile = (game, fields) => {
  game.state = { ...game.state, file: { ...fileOf(game.state), ...fields } };
};
const shows = ({ memory }, tell) => isShowing(tell, memory.snapshot, TELLS);
const someTells = (count) => [...new Set(['flurry', ...TELLS.keys()])].slice(0, count);

const isOpen = (foe) => foe?.opening?.isMet === false;
const setOpen = (foe, isWanted) => {
  foe.opening = isWanted ? { type: 'damage', tell: 'flurry', value: 999, progress: 0, isMet: false } : undefined;
};

const onBoard = (field) => ({
  read: ({ board }) => board[field],
  set: ({ board }, value) => Object.assign(board, { [field]: value }),
});
const onPlayer = (field) => ({
  read: ({ board }) => board.player[field],
  set: ({ board }, value) => Object.assign(board.player, { [field]: value }),
});
const remembered = (field, tally) => ({
  read: ({ board }) => board.memory.snapshot[field],
  set: (game, value) => game.remember({ [field]: value }, tally ? { [tally]: value } : {}),
});
const counted = (key) => ({
  read: ({ board }) => board.counters[key] ?? 0,
  set: ({ board }, value) => Object.assign(board, { counters: { ...board.counters, [key]: value } }),
});
const droidsIn = (...states) => ({
  read: ({ board }) => alive(board).filter(({ state }) => states.includes(state)).length,
  set(game, value) {
    game.board.droids = [];
    for (let count = 0; count < Math.min(value, 3); count++) game.addDroid('idler', states[0]);
  },
});
const pile = (name, most = Infinity) => ({
  read: ({ board }) => board[name].length,
  set(game, value) {
    const tried = game.board[name].filter(({ uid }) => uid === game.card?.uid);
    const others = Array.from({ length: Math.min(value, most) }, (_, place) => game.make(CARD_TYPES[place % 3]));
    game.board[name] = [...others, ...tried];
  },
});

/** Keeps the target, with this many foes before it and after it. */
function setLine(game, before, after) {
  const post = () => ({ ...structuredClone(game.foe), uid: game.board.nextUid++ });
  const posts = (count) => Array.from({ length: Math.max(0, Math.min(count, 4)) }, post);
  game.board.enemies = [...posts(before), game.foe, ...posts(after)];
}

/** How the oracle reads each measure, and how a scene brings it to a value. `game.def` is the card about to be played. */
export const MEASURES = {
  block: onPlayer('block'),
  armour: onPlayer('armour'),
  missingHp: {
    read: ({ board: { player } }) => player.maxHp - player.hp,
    set: ({ board: { player } }, value) => Object.assign(player, { hp: player.maxHp - value }),
  },
  hpPercent: { read: ({ board }) => percentOf(board.player), set: ({ board }, to) => setPercent(board.player, to) },
  ownStatus: {
    read: ({ board }, { status }) => stacksOf(board.player, status),
    set({ board, def }, value, { status }) {
      const price = def?.price?.status === status && def.price.stacks;
      if (price !== 'X') setStacks(board.player, status, value + Number(price));
    },
  },
  targetStatus: {
    read: ({ target }, { status }) => stacksOf(target, status),
    set: ({ foe }, value, { status }) => setStacks(foe, status, value),
  },
  targetDebuffs: {
    read: ({ target }) => target?.statuses.filter(isDebuff).length ?? 0,
    set({ foe }, value) {
      const debuffs = [...plain.statuses.values()].filter(isDebuff).slice(0, value);
      foe.statuses = debuffs.map(({ id }) => ({ id, stacks: 1 }));
    },
  },
  targetHpPercent: { read: ({ target }) => percentOf(target), set: ({ foe }, value) => setPercent(foe, value) },
  targetDistance: {
    read: ({ board, target }) => Math.max(1, board.enemies.indexOf(target) + 1),
    set: (game, value) => setLine(game, value - 1, value > 1 ? 0 : 1),
  },
  targetAttacking: {
    read: ({ target }) => target?.intent?.type === 'ATTACK',
    set({ foe }, value) {
      foe.intent = { effects: [], ...foe.intent, type: value ? 'ATTACK' : 'WAIT', multiplier: 1 };
    },
  },
  targetAttack: {
    read: ({ target }) =>
      (target?.intent?.type === 'ATTACK' && target.intent.effects[0]?.value * target.intent.multiplier) || 0,
    set({ foe }, value) {
      const effects = [{ type: 'DAMAGE', value, hits: 1, target: 'target' }];
      foe.intent = { ...foe.intent, type: 'ATTACK', multiplier: 1, effects };
    },
  },
  targetReacting: {
    read: ({ target }) => target?.intent?.reason !== undefined,
    set({ foe }, value) {
      foe.intent = { effects: [], ...foe.intent, reason: value ? { tell: 'flurry', note: 'watches' } : undefined };
    },
  },
  targetOpen: { read: ({ target }) => isOpen(target), set: ({ foe }, value) => setOpen(foe, value) },
  openings: {
    read: ({ board }) => board.enemies.filter(isOpen).length,
    set: ({ board }, value) => board.enemies.map((foe, place) => setOpen(foe, place < value)),
  },
  wrongFootings: counted('wrongFootings'),
  tellsFull: {
    read: ({ board }) => [...TELLS.keys()].filter((tell) => shows(board, tell)).length,
    set: (game, value) => [...TELLS.keys()].map((tell) => game.show(tell, someTells(value).includes(tell))),
  },
  targetDared: {
    read: ({ target }) => target?.opening?.type === 'block' && !target.intent?.reason,
    set(game, value) {
      MEASURES.targetAttack.set(game, 20);
      MEASURES.targetReacting.set(game, 0);
      game.foe.opening = value ? { type: 'block', value: 0, progress: 0, isMet: false } : undefined;
    },
  },
  targetDead: {
    read: ({ target }) => target?.hp === 0,
    set: ({ foe }, value) => Object.assign(foe, value ? { hp: 1, block: 0, armour: 0 } : { hp: foe.maxHp }),
  },
  enemies: { read: ({ board }) => board.enemies.length, set: (game, value) => setLine(game, 0, value - 1) },
  droids: {
    read: ({ board }) => alive(board).length,
    set(game, value) {
      game.board.droids = [];
      for (let count = 0; count < Math.min(value, 5); count++) game.addDroid('idler');
    },
  },
  droidsDucked: droidsIn('SHOOT_DOWN', 'UP'),
  droidsLoaded: droidsIn('IDLE', 'SHOOT_UP', 'SHOOT_DOWN'),
  droidsLost: counted('droidsLost'),
  lies: counted('lies'),
  streak: {
    read: ({ board: { memory } }) => Math.max(memory.snapshot.consecutiveAttacks, memory.snapshot.consecutiveSkills),
    set: (game, value) => game.remember({ consecutiveAttacks: 0, consecutiveSkills: value }),
  },
  energy: {
    read: ({ board }) => (board.phase === 'PLAYER_END' ? board.memory.snapshot.energyUnusedLastTurn : board.energy),
    set(game, value) {
      if (game.board.phase === 'PLAYER_END') game.remember({ energyUnusedLastTurn: value });
      else game.board.energy = value + (Number(game.def?.cost) || 0);
    },
  },
  spent: {
    read: ({ cause }) => cause.spent ?? 0,
    set({ board, def }, value) {
      if (def?.price?.stacks === 'X') setStacks(board.player, def.price.status, value);
      else if (def?.cost === 'X') board.energy = value;
    },
  },
  handSize: {
    read: ({ board }, { tag }) => board.hand.filter(({ id }) => !tag || plain.cards.get(id)?.tags.includes(tag)).length,
    set(game, value, { tag }) {
      const tagged = tag && [...plain.cards.values()].find(({ tags }) => tags.includes(tag));
      pile('hand', 9).set(game, tagged ? 0 : value);
      for (let count = 0; tagged && count < Math.min(value, 5); count++) game.deal(tagged.id);
    },
  },
  drawPile: pile('draw'),
  discardPile: pile('discard'),
  exhausted: pile('exhausted'),
  gold: { read: ({ run }) => run.gold, set: ({ state }, gold) => Object.assign(state, { gold }) },
  turn: onBoard('turn'),
  bladesThisTurn: onBoard('bladesThisTurn'),
  cardsThisTurn: {
    read: ({ board }) => tallyOf(TELLS, board.memory).cards,
    set: (game, cards) => game.remember({}, { cards }),
  },
  attacksPlayed: remembered('attackCardsPlayed', 'attackCardsPlayed'),
  skillsPlayed: remembered('skillCardsPlayed', 'skillCardsPlayed'),
  largestHit: remembered('largestHit'),
  energyUnused: remembered('energyUnusedLastTurn', 'energyUnused'),
  tell: { read: ({ board }, { tell }) => shows(board, tell), set: (game, to, { tell }) => game.show(tell, to > 0) },
  tellsCaught: {
    read({ board }) {
      const watched = board.enemies.flatMap(({ id, prepared = [] }) => [...prepared, id === 'watcher' && 'flurry']);
      return [...new Set(watched)].filter((tell) => tell && shows(board, tell)).length;
    },
    set(game, value) {
      game.foe.prepared = someTells(Math.min(value, 4));
      for (const tell of someTells(4)) game.show(tell, game.foe.prepared.includes(tell));
    },
  },
  marks: {
    read: ({ run }) => Object.values(fileOf(run).marks).reduce((sum, marks) => sum + marks, 0),
    set: (game, value) => setFile(game, { marks: value ? { flurry: value } : {} }),
  },
  known: { read: ({ run }) => fileOf(run).known.length, set: (game, to) => setFile(game, { known: someTells(to) }) },
  knownFor: {
    read: ({ run }, { tell }) => fileOf(run).known.includes(tell),
    set: (game, value, { tell }) => setFile(game, { known: value ? [tell] : [] }),
  },
  stacks: {
    read: ({ cause }) => cause.stacks ?? 0,
    set(game, stacks) {
      if (game.board.choice) game.board.choice.cause.stacks = stacks;
      else if (game.status) setStacks(game.board.player, game.status, stacks);
    },
  },
  triggerAmount: {
    read: ({ cause }) => cause.amount ?? 0,
    set: (game, amount) => Object.assign(game.board.choice?.cause ?? game, { amount }),
  },
};

/** How far inside a bound to set a measure. Earlier effects may move it, so more than one is tried. */
export const MARGINS = [0, 1, -1, 5];

/** Sets things so that a condition holds, or does not. */
export function arrange(game, condition, isWanted, margin) {
  const { of, all, any, not, atMost, atLeast = atMost === undefined ? 1 : 0 } = condition;
  if (not) arrange(game, not, !isWanted, margin);
  else if (!of) for (const part of all ?? any) arrange(game, part, isWanted, margin);
  else {
    const inside = atLeast > 0 ? atLeast + margin : atMost - margin;
    const outside = atLeast > 0 ? atLeast - 1 - margin : atMost + 1 + margin;
    MEASURES[of]?.set(game, Math.max(0, isWanted ? inside : outside), condition);
  }
}

/** Gives an entry all that it counts, spends or takes away. */
function feed(game, entry) {
  const { player, enemies } = game.board;
  for (const [{ type, status, target, tell, value }] of recordsIn(entry)) {
    const takes = type === 'CLEANSE' || (value?.times ?? value) < 0;
    if (takes && status) for (const holder of target === 'self' ? [player] : enemies) setStacks(holder, status, 3);
    if (takes && tell) setFile(game, { marks: { ...fileOf(game.state).marks, [tell]: 3 } });
  }
  for (const [amount] of recordsIn(entry)) {
    const measure = MEASURES[amount.per];
    if (!measure || amount.per === 'targetDead' || amount.per === 'stacks') continue;
    const scene = { board: game.board, run: game.state, target: game.foe, cause: game.board.choice?.cause ?? {} };
    if (amount.per === 'spent' && game.def?.price?.stacks !== 'X') continue;
    if (Math.abs(amount.times * measure.read(scene, amount)) < 1)
      measure.set(game, Math.ceil(3 / Math.abs(amount.times)), amount);
  }
}

/** Each way through some effects, as the steps that lead there: a condition to meet or miss, or an option to take. */
function* waysThrough(effects, before = []) {
  for (const effect of effects) {
    const [met, missed] = [true, false].map((isWanted) => [...before, ...(effect.if ? [[effect.if, isWanted]] : [])]);
    if (effect.if) yield* [met, missed];
    yield* waysThrough(effect.effects ?? [], met);
    yield* waysThrough(effect.else ?? [], missed);
    for (const [index, option] of effect.options?.entries() ?? []) {
      yield [...met, index];
      yield* waysThrough(option, [...met, index]);
    }
    if (effect.value?.per === 'targetDead') yield [...met, [{ of: 'targetDead' }, true]];
  }
}

/** Copies of a battle that between them take every way through the effects. `playIf` is met in most, and missed in some. */
export function* cutToFit(start, { effects, discount, playIf }) {
  const permit = playIf ? [[playIf, true]] : [];
  const ways = [permit, ...(playIf ? [[[playIf, false]]] : []), ...waysThrough(effects, permit)];
  const distinct = new Map(ways.map((way) => [JSON.stringify(way), way]));
  for (const margin of MARGINS) {
    for (const way of distinct.values()) {
      if (margin !== 0 && !way.some(Array.isArray)) continue;
      const game = start.copy();
      feed(game, { effects, discount });
      for (const step of way) {
        if (Array.isArray(step)) arrange(game, ...step, margin);
        else game.option = step;
      }
      yield game;
    }
  }
}

const [QUIET, THICK] = [quietTurn(), thickOfIt()];

/** The battles in which to try a card or a potion. `prepare` puts it within reach. */
export function* scenesFor(entry, prepare) {
  const [quiet, thick] = [QUIET.copy(), THICK.copy()];
  prepare(quiet);
  prepare(thick);
  yield* cutToFit(thick, entry);
  yield quiet;
}

/** Battles with one version of a card in the hand as `game.card`, and the means to pay for it. */
export const scenesWith = (def, upgraded) =>
  scenesFor(def, (game) => {
    const { board } = game;
    Object.assign(game, { def, card: game.deal(def.id, { upgraded }) });
    board.energy = Math.max(board.energy, Number(def.cost) || 0);
    if (def.price) setStacks(board.player, def.price.status, (Number(def.price.stacks) || 0) + 3);
  });
