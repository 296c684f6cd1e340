// A second, much simpler reading of effects, which shares no code with the engine's. Both sides are boiled down to a
// ledger: one line for each thing that changed. At an effect that it cannot state, the oracle stops.
import { expect } from 'vitest';
import { plain } from './cards-arena.ts';
import { alive, cutToFit, isDebuff, MEASURES, setStacks, stacksOf } from './cards-scenes.ts';

class Unstated extends Error {}

const HAND_LIMIT = 10;
const repeat = (count, step) => Array.from({ length: Math.max(0, Math.min(count, 30)) }, step).flat();
const change = (who, what, by) => (by === 0 ? [] : [`${who} ${what} ${by}`]);

function measure(scene, name, detail) {
  if (!MEASURES[name] || (scene.isFileMoved && /^known/.test(name))) throw new Unstated();
  return Number(MEASURES[name].read(scene, detail));
}

function amount(scene, value) {
  if (typeof value !== 'object') return value;
  const scaled = Math.floor(value.base + value.times * measure(scene, value.per, value) + 1e-9);
  return Math.min(scaled, value.max ?? Infinity);
}

function holds(scene, { of, all, any, not, ...bounds }) {
  if (not) return !holds(scene, not);
  if (!of) return all ? all.every((it) => holds(scene, it)) : any.some((it) => holds(scene, it));
  const { atMost = Infinity, atLeast = atMost === Infinity ? 1 : -Infinity } = bounds;
  const value = measure(scene, of, bounds);
  return value >= atLeast && value <= atMost;
}

/** Runs `step` on each target. Where chance picks one, the first foe stands for any. */
function onEach(scene, effect, step) {
  const { board, target } = scene;
  const { player, enemies } = board;
  const lines = {
    self: [player],
    allies: [player],
    target: [target],
    allFoes: enemies,
    farthestFoe: enemies.slice(-1),
  };
  const isRandom = effect.target === 'randomFoe' && enemies.length > 1;
  if (isRandom && (effect.value?.per?.startsWith('target') || enemies.some(({ hp }) => hp < 50))) throw new Unstated();
  return (lines[effect.target] ?? enemies.slice(0, 1))
    .filter((fighter) => fighter?.hp > 0)
    .flatMap((fighter) =>
      step(fighter, amount(fighter === player ? scene : { ...scene, target: fighter }, effect.value)),
    )
    .map((line) => (isRandom ? line.replace(/^\d+/, '*') : line));
}

function move(fighter, field, wanted, most = Infinity) {
  const by = Math.max(-fighter[field], Math.min(wanted, most - fighter[field]));
  fighter[field] += by;
  return change(fighter.uid ?? 0, field, by);
}

function wound({ board }, fighter, by) {
  const lines = move(fighter, 'hp', -Math.max(0, by));
  if (board.player.hp === 0) throw new Unstated();
  board.enemies = board.enemies.filter(({ hp }) => hp > 0);
  return lines;
}

function hit(scene, fighter, value, pierces) {
  const { snapshot } = scene.board.memory;
  let left = Math.max(0, value);
  if (scene.cause.origin?.kind === 'card') snapshot.largestHit = Math.max(snapshot.largestHit, left);
  for (const defence of pierces ? [] : ['block', 'armour']) {
    const stopped = Math.min(fighter[defence], left);
    fighter[defence] -= stopped;
    left -= stopped;
  }
  wound(scene, fighter, left);
  return [`${fighter.uid} hit ${Math.max(0, value)}`];
}

function stack({ board }, fighter, id, wanted) {
  const before = stacksOf(fighter, id);
  const by = plain.statuses.get(id).signed ? wanted : Math.max(wanted, -before);
  setStacks(fighter, id, before + by);
  if (by > 0 && fighter !== board.player && isDebuff({ id })) board.memory.snapshot.debuffsApplied++;
  return change(fighter.uid, id, by);
}

function fitting(cards, { cardType, tag, verb }) {
  return cards.filter(({ id, upgraded }) => {
    const def = plain.cards.get(id);
    if (!def && (cardType || tag || verb === 'upgrade')) throw new Unstated();
    const canUpgrade = verb !== 'upgrade' || (def.upgrade && !upgraded);
    return canUpgrade && (!cardType || def.type === cardType) && (!tag || def.tags.includes(tag));
  });
}

function add({ board }, card, wanted, name = '*') {
  const pile = wanted === 'hand' && board.hand.length >= HAND_LIMIT ? 'discard' : wanted;
  board[pile].push(card);
  return [`added ${name} to ${pile}`];
}

function draw({ board }) {
  if (board.hand.length >= HAND_LIMIT) return [];
  if (board.draw.length === 0) board.draw = board.discard.splice(0).map(() => ({}));
  return board.draw.length > 0 && board.hand.push(board.draw.pop()) ? ['drew'] : [];
}

function pick(scene, effect, card) {
  const { board } = scene;
  const { verb, random } = effect;
  const from = { recall: 'discard', search: 'draw', restore: 'exhausted' }[verb] ?? 'hand';
  const picked = card ?? fitting(board[from], effect)[0];
  if (board.enemies.length === 0) throw new Unstated();
  if (!picked) return [];
  const asked = random ? [] : [`chose to ${verb}`];
  if (verb === 'upgrade') return Object.assign(picked, { upgraded: true }) && asked;
  if (verb === 'copy') return [...asked, ...add(scene, { ...picked }, 'hand')];
  board[from].splice(board[from].indexOf(picked), 1);
  if (from !== 'hand') return [...asked, ...add(scene, picked, 'hand')];
  board[{ discard: 'discard', exhaust: 'exhausted', stack: 'draw' }[verb]].push(picked);
  return verb === 'stack' ? asked : [...asked, `${verb}ed`];
}

function alter(scene, effect) {
  const { cards, value } = effect;
  const count = cards === 'this' ? Number(Boolean(scene.def)) : fitting(scene.board.hand, effect).length;
  const lines = [...(cards === 'chosen' ? ['chose to alter'] : []), ...(amount(scene, value) ? ['altered'] : [])];
  return repeat(cards === 'hand' ? count : Math.min(count, 1), () => lines);
}

/** For each type: the fields that the oracle understands, and the lines that an effect makes. */
const EFFECTS = {
  DAMAGE: [
    'value target hits pierce',
    (scene, it) => repeat(amount(scene, it.hits), () => onEach(scene, it, (foe, by) => hit(scene, foe, by, it.pierce))),
  ],
  BLOCK: ['value target', (scene, it) => onEach(scene, it, (who, by) => move(who, 'block', Math.max(0, by)))],
  ARMOUR: ['value target', (scene, it) => onEach(scene, it, (who, by) => move(who, 'armour', by))],
  HEAL: ['value target', (scene, it) => onEach(scene, it, (who, by) => move(who, 'hp', Math.max(0, by), who.maxHp))],
  LOSE_HP: ['value target', (scene, it) => onEach(scene, it, (who, by) => wound(scene, who, by))],
  BREAK: ['defence target', (scene, it) => onEach(scene, it, (who) => move(who, it.defence, -Infinity))],
  STATUS: ['value target status', (scene, it) => onEach(scene, it, (who, by) => stack(scene, who, it.status, by))],
  CLEANSE: [
    'target status',
    (scene, it) =>
      onEach(scene, it, (who) =>
        who.statuses
          .filter((held) => (it.status ? held.id === it.status : isDebuff(held) || held.stacks < 0))
          .flatMap(({ id, stacks }) => stack(scene, who, id, -stacks)),
      ),
  ],
  PULL: [
    'target',
    (scene, it) =>
      onEach(scene, it, (foe) => {
        const { enemies } = scene.board;
        if (enemies[0] === foe) return [];
        scene.board.enemies = [foe, ...enemies.filter((other) => other !== foe)];
        return [`${foe.uid} moved`];
      }),
  ],
  DRAW: ['value', (scene, it) => repeat(amount(scene, it.value), () => draw(scene))],
  ENERGY: [
    'value',
    (scene, it) => {
      const by = amount(scene, it.value);
      const isOwnTurn = /^PLAYER_(START|TURN)|^CARD/.test(scene.board.phase);
      return isOwnTurn ? move(scene.board, 'energy', by) : change(0, 'energy', by);
    },
  ],
  GOLD: ['value', (scene, it) => move(scene.run, 'gold', amount(scene, it.value))],
  MAX_HP: [
    'value',
    (scene, it) => {
      const [{ player }, by] = [scene.board, amount(scene, it.value)];
      player.hp = Math.min(player.hp + Math.max(0, by), player.maxHp + by);
      return move(player, 'maxHp', by);
    },
  ],
  ADD_CARD: [
    'value card pile upgraded free cardType tag rarity outOf',
    (scene, it) =>
      repeat(amount(scene, it.value), () => add(scene, { id: it.card, upgraded: it.upgraded }, it.pile, it.card)),
  ],
  CHOOSE: ['value verb cardType tag upTo random', (scene, it) => repeat(it.value, () => pick(scene, it))],
  LOOK: [
    'value',
    ({ board }, it) => {
      const seen = board.draw.splice(-it.value);
      board.discard.push(...seen);
      return seen.flatMap(() => ['chose to look', 'discarded']);
    },
  ],
  COST: ['value cards cardType tag lasts', alter],
  GROW: ['value cards cardType tag lasts', alter],
  REPLAY: [
    '',
    (scene) => {
      if (!scene.def || scene.isReplay) return [];
      scene.lines.push('replayed');
      run({ ...scene, isReplay: true }, scene.def.effects);
      return [];
    },
  ],
  DISGUISE: ['as', () => []],
  MARK: [
    'value tell',
    (scene, { value, tell = 'flurry' }) => {
      const marks = { [tell]: 0, ...scene.run.file?.marks };
      scene.run.file = { known: [], ...scene.run.file, marks };
      scene.isFileMoved = true;
      return move(marks, tell, value);
    },
  ],
  DEPLOY: [
    'droid',
    ({ board }, { droid }) => {
      const { hp } = plain.droids.get(droid);
      const replaced = board.droids.length >= 3 && (board.droids.find((it) => it.hp === 0) ?? board.droids[0]);
      board.droids = [...board.droids.filter((it) => it !== replaced), { id: droid, hp, maxHp: hp }];
      return [`deployed ${droid}`];
    },
  ],
  TICK_DROIDS: [
    'value',
    (scene, it) => {
      const { board } = scene;
      const idlers = board.enemies.length > 0 ? alive(board).filter(({ id }) => id === 'idler') : [];
      return repeat(amount(scene, it.value), () => idlers.map(() => 'step'));
    },
  ],
  REPAIR: [
    'value',
    (scene, it) => {
      const by = Math.max(0, amount(scene, it.value));
      return alive(scene.board).flatMap((droid) => move(droid, 'hp', by, droid.maxHp));
    },
  ],
  SCRAP: [
    '',
    ({ board }) =>
      alive(board)
        .slice(0, 1)
        .flatMap((droid) => move(droid, 'hp', -Infinity)),
  ],
};

function run(scene, effects) {
  let last = {};
  for (const effect of effects) {
    const { type, if: condition, ...fields } = effect;
    const { lines, tally } = scene;
    // Neighbours with one condition test it once.
    const key = type === 'IF' ? undefined : JSON.stringify(condition);
    last = key && key === last.key ? last : { key, isMet: !condition || holds(scene, condition) };
    const seen = tally.get(effect) ?? new Set();
    const before = lines.length;
    if (type === 'IF') run(scene, (last.isMet ? effect.effects : effect.else) ?? []);
    else if (type === 'ONE_OF' && last.isMet) run(scene, effect.options[scene.option] ?? effect.options.at(-1));
    else if (last.isMet) {
      const [known, linesOf] = EFFECTS[type] ?? [];
      if (!linesOf || Object.keys(fields).some((field) => !known.split(' ').includes(field))) throw new Unstated();
      lines.push(...linesOf(scene, effect));
    }
    seen.add(last.isMet ? 'met' : 'missed');
    const onlyDisguises = (effect.options?.flat() ?? [effect]).every((it) => it.type === 'DISGUISE');
    if (lines.length > before || onlyDisguises || fields.random) seen.add('acted');
    tally.set(effect, seen);
  }
}

/** Reads a list of effects in scene after scene, and keeps count of what it has seen each of them do. */
export class Oracle {
  tally = new Map();
  /** False once it has met something that it cannot state. */
  isWhole = true;

  constructor(effects) {
    this.effects = effects;
  }

  #scene(game, cause) {
    const { board, option, state, content } = game;
    const copy = structuredClone(board);
    const target = [copy.player, ...copy.enemies, ...copy.fallen].find(({ uid }) => uid === cause.target);
    const played = game.card ?? board.inPlay?.card;
    const def = game.def ?? (played && content.cards.get(played.id));
    return { board: copy, run: { ...state }, target, cause, def, option, lines: [], tally: this.tally };
  }

  #read(scene) {
    try {
      run(scene, this.effects);
      return { lines: scene.lines, isWhole: true };
    } catch (error) {
      if (!(error instanceof Unstated)) throw error;
      this.isWhole = false;
      return { lines: scene.lines, isWhole: false };
    }
  }

  /** What the effects should do to a battle as it stands. */
  predict(game, cause = { target: game.target }) {
    return this.#read(this.#scene(game, cause));
  }

  /** The same for playing `game.card`, with the energy that it leaves. Null if it should be refused. */
  predictPlay(game) {
    const { cost, price, discount = 0, playIf } = game.def;
    const scene = this.#scene(game, { target: game.target, origin: { kind: 'card' } });
    const { board, cause } = scene;
    const isStated = (it) => MEASURES[it.of ?? it.per] || typeof it === 'number' || it.all || it.any || it.not;
    if (!isStated(discount) || !isStated(playIf ?? 0)) {
      this.isWhole = false;
      return { lines: [], isWhole: false };
    }
    const paid = cost === 'X' ? board.energy : Math.max(0, cost - amount(scene, discount));
    const held = stacksOf(board.player, price?.status);
    const taken = price?.stacks === 'X' ? Math.max(1, held) : (price?.stacks ?? 0);
    if (paid > board.energy || taken > held || (playIf && !holds(scene, playIf))) return null;
    if (price) scene.lines.push(...stack(scene, board.player, price.status, -taken));
    cause.spent = price?.stacks === 'X' ? taken : paid;
    board.energy -= paid;
    board.hand = board.hand.filter(({ uid }) => uid !== game.card.uid);
    return { energy: board.energy, ...this.#read(scene) };
  }

  /** Fails unless each effect that it read has done something, and each condition has gone both ways. */
  expectEveryWayTaken() {
    if (!this.isWhole) return;
    for (const [effect, seen] of this.tally) {
      const wanted = ['met', 'acted', ...(effect.if ? ['missed'] : [])];
      const never = wanted.filter((it) => !seen.has(it));
      expect(never, `In no scene was this ${never}: ${JSON.stringify(effect)}`).toEqual([]);
    }
  }
}

const LINES = {
  damaged: ({ target, amount }) => `${target} hit ${amount}`,
  hpLost: ({ target, hpLost }) => `${target} hp ${-hpLost}`,
  healed: ({ target, amount }) => `${target} hp ${amount}`,
  defenceChanged: ({ target, defence, amount }) => `${target} ${defence} ${amount}`,
  statusChanged: ({ target, status, amount }) => `${target} ${status} ${amount}`,
  enemyMoved: ({ enemy }) => `${enemy} moved`,
  cardDrawn: ({ extra }) => extra && 'drew',
  energyChanged: ({ amount }) => `0 energy ${amount}`,
  goldChanged: ({ amount }) => `0 gold ${amount}`,
  maxHpChanged: ({ amount }) => `0 maxHp ${amount}`,
  marksChanged: ({ tell, amount }) => `0 ${tell} ${amount}`,
  cardAdded: ({ card, pile }) => `added ${card.id} to ${pile}`,
  cardPicked: ({ verb }) => `chose to ${verb}`,
  cardDiscarded: () => 'discarded',
  cardExhausted: () => 'exhausted',
  cardChanged: () => 'altered',
  cardReplayed: () => 'replayed',
  droidDeployed: ({ id }) => `deployed ${id}`,
  droidWorked: () => 'step',
  droidHpChanged: ({ droid, amount }) => `${droid} hp ${amount}`,
};

export const ledgerOf = (events) => events.map((event) => LINES[event.type]?.(event)).filter(Boolean);

/** Holds events to a prediction, or their beginning to as much as the oracle could state. */
export function expectLedger(events, { lines, isWhole }) {
  const wanted = lines.map((line) => (line.includes('*') ? expect.stringMatching(line.replace('*', '\\S+')) : line));
  expect(ledgerOf(events).slice(0, isWhole ? undefined : lines.length)).toEqual(wanted);
}

const NOTHING = [{ type: 'DRAW', value: 0 }];
const PAUSE = { type: 'ONE_OF', options: [NOTHING, NOTHING] };
export const isPause = (choice) => choice?.options?.[0][0].value === 0;

/** Effects between two questions, so that a battle stops just before them and just after, whatever set them off. */
export const betweenPauses = (effects) => [PAUSE, ...effects, PAUSE];

/** Takes a battle that has stopped before some effects, and holds them to the oracle in scenes cut to fit. */
export function expectEffectsFrom(paused, effects) {
  const oracle = new Oracle(effects);
  for (const game of cutToFit(paused, { effects })) {
    const prediction = oracle.predict(game, game.board.choice.cause);
    expectLedger([...game.act({ type: 'choose', index: 0 }), ...game.answer(isPause)], prediction);
  }
  oracle.expectEveryWayTaken();
}

/** All that matters of how a battle stands. */
export function outcomeOf({ board, state: { gold, maxHp, file, deck, potions } }) {
  const { counters, stream, ...rest } = board;
  return JSON.stringify([rest, gold, maxHp, file, deck, potions]);
}
