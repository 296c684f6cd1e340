import { tallyOf } from '../../engine/memory/memory.ts';
import { tellsOf } from '../../engine/memory/tells.ts';
import { arena, EVERY_HABIT } from './cards-arena.ts';

// A second, much simpler reading of effects, which shares no code with the engine. Both sides are
// boiled down to a ledger: one line for each thing that changed.

const stacksOf = (fighter, status) => fighter.statuses.find(({ id }) => id === status)?.stacks ?? 0;
const debuffsOf = (fighter) => fighter.statuses.filter(({ id }) => arena.statuses.get(id).kind === 'debuff');
const alive = (board) => board.droids.filter(({ hp }) => hp > 0);

function measure({ board, target, stacks }, name, { status }) {
  const { player, memory } = board;
  const showsAll = memory.snapshot.debuffsApplied >= EVERY_HABIT.debuffsApplied;
  const readers = {
    block: () => player.block,
    armour: () => player.armour,
    missingHp: () => player.maxHp - player.hp,
    ownStatus: () => stacksOf(player, status),
    targetStatus: () => stacksOf(target, status),
    targetDebuffs: () => debuffsOf(target).length,
    targetHpPercent: () => Math.ceil((100 * target.hp) / target.maxHp),
    targetDistance: () => board.enemies.indexOf(target) + 1,
    targetAttacking: () => target.id !== 'post',
    targetReacting: () => target.id === 'watcher' && showsAll,
    enemies: () => board.enemies.length,
    droids: () => alive(board).length,
    energy: () => board.energy,
    turn: () => board.turn,
    cardsThisTurn: () => tallyOf(tellsOf(arena), memory).cards,
    bladesThisTurn: () => board.bladesThisTurn,
    attacksPlayed: () => memory.snapshot.attackCardsPlayed,
    skillsPlayed: () => memory.snapshot.skillCardsPlayed,
    largestHit: () => memory.snapshot.largestHit,
    energyUnused: () => memory.snapshot.energyUnusedLastTurn,
    tell: () => showsAll,
    tellsCaught: () => showsAll && board.enemies.some(({ id }) => id === 'watcher'),
    stacks: () => stacks,
    known: () => 0,
    marks: () => 0,
  };
  if (!readers[name]) throw new Error(`The oracle cannot read "${name}" yet`);
  return Number(readers[name]());
}

function amount(scene, value) {
  if (typeof value !== 'object') return value;
  return Math.min(Math.floor(value.base + value.times * measure(scene, value.per, value)), value.max ?? Infinity);
}

export function holds(scene, condition) {
  if (!condition) return true;
  const value = measure(scene, condition.of, condition);
  return (
    value >= (condition.atLeast ?? (condition.atMost === undefined ? 1 : 0)) && value <= (condition.atMost ?? Infinity)
  );
}

function targetsOf({ board, target }, name) {
  const { player, enemies } = board;
  if (name === 'randomFoe' && enemies.length > 1) throw new Error('Test a random target against one foe');
  const lines = { self: [player], target: [target], allFoes: enemies, farthestFoe: enemies.slice(-1) };
  return lines[name] ?? enemies.slice(0, 1);
}

const repeat = (count, lines) => Array.from({ length: count }, () => lines).flat();
const change = (who, what, by) => (by === 0 ? [] : [`${who} ${what} ${by}`]);

function defend(fighter, defence, by) {
  fighter[defence] += by;
  return change(fighter.uid, defence, by);
}

function onFighter(effect, fighter, value) {
  const { uid } = fighter;
  switch (effect.type) {
    case 'BLOCK':
    case 'ARMOUR':
      return defend(fighter, effect.type.toLowerCase(), value);
    case 'BREAK':
      return defend(fighter, effect.defence, -fighter[effect.defence]);
    case 'HEAL':
      return change(uid, 'hp', value);
    case 'LOSE_HP':
      return change(uid, 'hp', -value);
    case 'STATUS':
      return change(uid, effect.status, value);
    case 'CLEANSE': {
      const shed = effect.status ? fighter.statuses.filter(({ id }) => id === effect.status) : debuffsOf(fighter);
      return shed.flatMap(({ id, stacks }) => change(uid, id, -stacks));
    }
    case 'PULL':
      return [`${uid} moved`];
    default:
      throw new Error(`The oracle cannot read ${effect.type} yet`);
  }
}

function onBattle({ board }, effect, value) {
  switch (effect.type) {
    case 'DRAW':
      return repeat(value, ['drew']);
    case 'ENERGY':
    case 'GOLD':
      return change(0, effect.type.toLowerCase(), value);
    case 'ADD_CARD':
      return repeat(value, [`added ${effect.card} to ${effect.pile}`]);
    case 'CHOOSE': {
      const follows = { recall: ['added wait to hand'], copy: ['added wait to hand'] }[effect.verb] ?? [];
      return repeat(value, [`chose to ${effect.verb}`, ...follows]);
    }
    case 'MARK':
      return [];
    case 'DEPLOY':
      return [`deployed ${effect.droid}`];
    case 'TICK_DROIDS':
      return repeat(value * alive(board).length, ['step']);
    case 'REPAIR':
      return alive(board).flatMap(({ uid, hp, maxHp }) => change(uid, 'hp', Math.min(value, maxHp - hp)));
    case 'SCRAP': {
      const [oldest] = alive(board);
      const lines = change(oldest.uid, 'hp', -oldest.hp);
      oldest.hp = 0;
      return lines;
    }
    default:
      throw new Error(`The oracle cannot read ${effect.type} yet`);
  }
}

function linesOf(scene, effect) {
  if (!holds(scene, effect.if)) return [];
  const value = amount(scene, effect.value);
  if (!effect.target) return onBattle(scene, effect, value);
  const targets = targetsOf(scene, effect.target);
  if (effect.type !== 'DAMAGE') return targets.flatMap((fighter) => onFighter(effect, fighter, value));
  return repeat(
    amount(scene, effect.hits),
    targets.map(({ uid }) => `${uid} hit ${Math.max(0, value)}`),
  );
}

/** What these effects should do to the board. `place` is that of the foe they are aimed at. */
export function expectedLedger(effects, before, { place = 0, stacks = 1 } = {}) {
  const board = structuredClone(before);
  const scene = { board, target: board.enemies[place], stacks };
  return effects.flatMap((effect) => linesOf(scene, effect));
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
  cardAdded: ({ card, pile }) => `added ${card.id} to ${pile}`,
  chose: ({ verb }) => `chose to ${verb}`,
  droidDeployed: ({ id }) => `deployed ${id}`,
  droidWorked: () => 'step',
  droidHpChanged: ({ droid, amount }) => `${droid} hp ${amount}`,
};

export const ledgerOf = (events) => events.map((event) => LINES[event.type]?.(event)).filter(Boolean);

/** Leaves out the damage of statuses and droids, which a play sets off but does not deal. */
export const directLedger = (events) =>
  ledgerOf(events.filter(({ origin }) => !['status', 'droid'].includes(origin?.kind)));
