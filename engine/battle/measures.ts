import { roundDown } from '../common/helpers.ts';
import { lookUp } from '../content/content.ts';
import type { Amount, Condition, Measure, MeasureDetail } from '../content/schemas/measures.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import { isDucked, isLoaded } from '../droids/combat-task.ts';
import { talliedAs } from '../memory/memory.ts';
import { isShowing } from '../memory/tells.ts';
import { fileOf, totalMarks } from '../run/file.ts';
import { gossipOf } from '../run/gossip.ts';
import type { Cause } from '../state/battle.ts';
import type { Fighter } from '../state/drafts.ts';
import type { BattleContext } from './context.ts';
import { tellsIn } from './context.ts';
import { counted } from './counts.ts';
import { damageOf, moveCause } from './damage.ts';
import { distanceOf, findFighter, isEnemy, stacksOf } from './fighters.ts';
import { isPlayersTurn } from './phases.ts';
import { watchedTells } from './watching.ts';

interface Subject {
  readonly cause: Cause;
  readonly own: Fighter | undefined;
  readonly target: Fighter | undefined;
  readonly detail: MeasureDetail;
}

const hpPercent = (fighter: Fighter | undefined): number =>
  fighter ? Math.ceil((100 * fighter.hp) / fighter.maxHp) : 0;

const shows = (board: BattleContext, tell: TellId | undefined): boolean =>
  tell !== undefined && isShowing(tell, board.battle.memory.snapshot, tellsIn(board));

/** The tells that are showing and that some enemy here watches. */
export const tellsCaught = (board: BattleContext): TellId[] =>
  watchedTells(board, board.battle.enemies).filter((tell) => shows(board, tell));

const isOpen = (fighter: Fighter | undefined): boolean => isEnemy(fighter) && fighter.opening?.isMet === false;

const energyUnused = ({ battle }: BattleContext): number => battle.memory.snapshot.energyUnusedLastTurn ?? 0;

/** The attack that an enemy shows, with all of its hits added up. */
export function attackOf(board: BattleContext, enemy: Fighter | undefined): number {
  if (!isEnemy(enemy) || enemy.intent?.type !== 'ATTACK') return 0;
  const [blow] = enemy.intent.effects;
  const cause = moveCause(enemy, enemy.intent);
  if (blow?.type !== 'DAMAGE' || !holds(board, cause, blow.if)) return 0;
  const damage = damageOf(board, cause, amountOf(board, cause, blow.value), board.battle.player);
  return damage * Math.max(0, amountOf(board, cause, blow.hits));
}

const READERS: Readonly<Record<Measure, (board: BattleContext, subject: Subject) => number | boolean>> = {
  block: (_, { own }) => own?.block ?? 0,
  armour: (_, { own }) => own?.armour ?? 0,
  missingHp: (_, { own }) => (own ? own.maxHp - own.hp : 0),
  hpPercent: (_, { own }) => hpPercent(own),
  ownStatus: (_, { own, detail }) => stacksOf(own, detail.status),
  attack: ({ content }, { own }) => (isEnemy(own) ? lookUp(content.enemies, own.id).attack : 0),
  targetStatus: (_, { target, detail }) => stacksOf(target, detail.status),
  targetDebuffs: ({ content }, { target }) =>
    target?.statuses.filter(({ id }) => lookUp(content.statuses, id).kind === 'debuff').length ?? 0,
  targetHpPercent: (_, { target }) => hpPercent(target),
  targetDistance: (board, { target }) => (isEnemy(target) ? distanceOf(board, target) : 0),
  targetAttacking: (_, { target }) => isEnemy(target) && target.intent?.type === 'ATTACK',
  targetAttack: (board, { target }) => attackOf(board, target),
  targetReacting: (_, { target }) => isEnemy(target) && target.intent?.reason !== undefined,
  targetOpen: (_, { target }) => isOpen(target),
  targetDared: (_, { target }) => isEnemy(target) && target.opening?.type === 'block' && !target.intent?.reason,
  targetDead: (_, { target }) => target?.hp === 0,
  openings: ({ battle }) => battle.enemies.filter(isOpen).length,
  wrongFootings: (board) => counted(board, 'wrongFootings'),
  tellsFull: (board) => [...tellsIn(board).keys()].filter((tell) => shows(board, tell)).length,
  enemies: ({ battle }) => battle.enemies.length,
  droids: ({ battle }) => battle.droids.filter((droid) => droid.hp > 0).length,
  droidsDucked: ({ battle }) => battle.droids.filter(({ hp, state }) => hp > 0 && isDucked(state)).length,
  droidsLoaded: ({ battle }) => battle.droids.filter(({ hp, state }) => hp > 0 && isLoaded(state)).length,
  droidsLost: (board) => counted(board, 'droidsLost'),
  // The energy is cleared before the effects of a turn's end run, so they read what was left.
  energy: (board) =>
    board.battle.phase === 'PLAYER_END' ? energyUnused(board) + counted(board, 'energyUncounted') : board.battle.energy,
  handSize: ({ battle: { hand }, content }, { detail: { tag } }) =>
    tag ? hand.filter(({ id }) => lookUp(content.cards, id).tags.includes(tag)).length : hand.length,
  drawPile: ({ battle }) => battle.draw.length,
  discardPile: ({ battle }) => battle.discard.length,
  gold: ({ run }) => run.gold,
  spent: (_, { cause }) => cause.spent ?? 0,
  exhausted: ({ battle }) => battle.exhausted.length,
  turn: ({ battle }) => battle.turn,
  cardsThisTurn: (board) =>
    talliedAs(tellsIn(board), board.battle.memory, 'cards') +
    (isPlayersTurn(board.battle.phase) ? counted(board, 'uncounted') : 0),
  bladesThisTurn: ({ battle }) => battle.bladesThisTurn,
  attacksPlayed: ({ battle }) => battle.memory.snapshot.attackCardsPlayed ?? 0,
  skillsPlayed: ({ battle }) => battle.memory.snapshot.skillCardsPlayed ?? 0,
  streak: ({ battle: { memory } }) =>
    Math.max(memory.snapshot.consecutiveAttacks ?? 0, memory.snapshot.consecutiveSkills ?? 0),
  lies: (board) => counted(board, 'lies'),
  largestHit: ({ battle }) => battle.memory.snapshot.largestHit ?? 0,
  energyUnused,
  tell: (board, { detail }) => shows(board, detail.tell),
  tellsCaught: (board) => tellsCaught(board).length,
  repeated: (board, { own }) => isEnemy(own) && shows(board, own.intent?.reason?.tell),
  marks: ({ run }) => totalMarks(run),
  known: ({ run }) => fileOf(run).known.length,
  knownFor: ({ run }, { detail }) => fileOf(run).known.includes(detail.tell ?? ''),
  gossipTrue: (board) => shows(board, gossipOf(board.run)),
  playingAlong: (board) => shows(board, board.run.file?.cover),
  stacks: (_, { cause }) => cause.stacks ?? 0,
  triggerAmount: (_, { cause }) => cause.amount ?? 0,
};

function measure(board: BattleContext, cause: Cause, name: Measure, detail: Subject['detail']): number {
  const subject = { cause, detail, own: findFighter(board, cause.source), target: findFighter(board, cause.target) };
  return Number(READERS[name](board, subject));
}

export function amountOf(board: BattleContext, cause: Cause, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  const scaled = roundDown(amount.base + amount.times * measure(board, cause, amount.per, amount));
  return Math.max(-MAX_NUMBER, Math.min(scaled, amount.max ?? MAX_NUMBER));
}

export function holds(board: BattleContext, cause: Cause, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const { of, all, any, not } = condition;
  if (all) return all.every((part) => holds(board, cause, part));
  if (any) return any.some((part) => holds(board, cause, part));
  if (!of) return !holds(board, cause, not);
  const value = measure(board, cause, of, condition);
  const { atLeast, atMost } = condition;
  if (atLeast === undefined && atMost === undefined) return value > 0;
  return value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
}
