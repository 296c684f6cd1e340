import { tellsIn } from '../battle/context.ts';
import { Dice, deriveStream } from '../common/random.ts';
import { lookUp } from '../content/content.ts';
import { sayLine } from '../content/lines.ts';
import { leadingHabit } from '../memory/habits.ts';
import { RIVAL_ENCOUNTER } from '../rooms/rivals.ts';
import { dungeonIdOf, type RunContext } from '../run/context.ts';
import { markedHabits } from '../run/file.ts';
import { poolOf } from '../run/rules.ts';
import type { BattleState } from '../state/battle.ts';
import type { GameEvent } from '../state/events.ts';
import type { GrudgeBook, Grudges, Rival, SettledRival } from '../state/grudges.ts';
import type { CurrentRun } from '../state/profile.ts';
import { viewOf } from '../view/view.ts';
import { cardsTaken, relicTaken } from './spoils.ts';

const SETTLED_KEPT = 100;
const SWIFT_TURNS = 3;
const SLOW_TURNS = 10;
const NEARLY_DEAD = 0.15;

type Deathblow = NonNullable<BattleState['deathblow']>;

/** The most telling thing about a death. It chooses the rival's epithet and trait, and what it will say. */
function mannerOf({ run }: RunContext, battle: BattleState, { isMove, tell }: Deathblow): string {
  if (tell) return tell;
  if (!isMove) return 'lingering';
  if (battle.enemies.every(({ hp, maxHp }) => hp <= maxHp * NEARLY_DEAD)) return 'narrow';
  if (battle.turn <= SWIFT_TURNS) return 'swift';
  if (battle.turn >= SLOW_TURNS) return 'slow';
  return run.potions.length > 0 ? 'thrifty' : 'plain';
}

/** A boss does not become a rival, so one of its dungeon's elites stands in. */
function heirOf(context: RunContext, dice: Dice): string | undefined {
  const { content, run } = context;
  const elites = poolOf(context, 'encounters')
    .filter(({ dungeon, pool }) => dungeon === dungeonIdOf(run) && pool === 'elite')
    .flatMap(({ enemies }) => enemies.filter((id) => lookUp(content.enemies, id).tier === 'elite'));
  return dice.pick(elites);
}

function freshName(context: RunContext, { rivals }: Grudges, dice: Dice): string {
  const { lines } = context.content;
  const names = (lines.get(`rival-name-${dungeonIdOf(context.run)}`) ?? lines.get('rival-name'))?.lines ?? [];
  // The run may have met a rival that is not in this profile's book.
  const taken = [...rivals, ...(context.run.rules.grudges?.rivals ?? [])];
  return dice.pick(names.filter((name) => !taken.some((rival) => rival.name === name))) ?? 'Nobody';
}

const rivalNameIn = ({ encounter, enemies, fallen }: BattleState): string | undefined =>
  encounter === RIVAL_ENCOUNTER ? [...enemies, ...fallen].find(({ title }) => title)?.title?.name : undefined;

function settle(book: GrudgeBook, rival: Rival, fate: SettledRival['fate'], on: string): GrudgeBook {
  const settled = [{ ...rival, fate, on }, ...book.settled].slice(0, SETTLED_KEPT);
  return { ...book, rivals: book.rivals.filter(({ id }) => id !== rival.id), settled };
}

function afterDeath(context: RunContext, before: GrudgeBook, id: string, now: string): GrudgeBook {
  const { content, run } = context;
  const { rivals: rules } = run.rules.tuning;
  const battle = run.ending?.battle;
  if (!rules || !battle?.deathblow || !lookUp(content.dungeons, dungeonIdOf(run)).rival) return before;
  const dice = new Dice(deriveStream(run.seed, 'rival'));
  const line = [...battle.enemies, ...battle.fallen];
  const boss = line.find((enemy) => lookUp(content.enemies, enemy.id).tier === 'boss');
  const manner = boss ? 'boss' : mannerOf(context, battle, battle.deathblow);
  const blow = boss ? lookUp(content.enemies, boss.id).name : battle.deathblow.name;
  const death = { manner, blow, floor: viewOf(content, run).floor, turn: battle.turn };
  const habit = markedHabits(run)[0] ?? leadingHabit(tellsIn(context), battle);
  const relic = relicTaken(context, before, dice);

  const victor = before.rivals.find(({ name }) => name === rivalNameIn(battle));
  if (victor) {
    const rank = Math.min(victor.rank + 1, rules.ranks.length);
    const cards = cardsTaken(context, victor.cards);
    const promoted = { ...victor, rank, death, cards, habit: habit ?? victor.habit, relic: victor.relic ?? relic };
    return { ...before, rivals: before.rivals.map((rival) => (rival === victor ? promoted : rival)) };
  }

  const book = boss ? { ...before, bosses: [...new Set([...before.bosses, boss.id])] } : before;
  const enemy = boss ? heirOf(context, dice) : battle.deathblow.enemy;
  if (!enemy) return book;
  const epithet = sayLine(content, dice, [`epithet-${manner}`, 'epithet-plain']);
  const rival = {
    id,
    enemy,
    name: freshName(context, book, dice),
    epithet,
    dungeon: dungeonIdOf(run),
    rank: 1,
    habit,
    relic,
    cards: cardsTaken(context),
    death,
  };
  // Of the lowest rank, the oldest makes way.
  const displaced = book.rivals.length >= rules.most ? book.rivals.toSorted((a, b) => a.rank - b.rank)[0] : undefined;
  const roomy = displaced ? settle(book, displaced, 'displaced', now) : book;
  return { ...roomy, rivals: [...roomy.rivals, rival] };
}

/** Follows one action of a run that has grudges. It is committed with the run, so a death counts exactly once. */
export function followGrudges(
  context: RunContext,
  before: GrudgeBook,
  events: readonly GameEvent[],
  id: string,
  now: string,
): GrudgeBook {
  if (!context.run.rules.grudges) return before;
  let book = before;
  for (const event of events) {
    const beaten = event.type === 'rivalBeaten' && book.rivals.find((rival) => rival.id === event.rival);
    if (beaten) book = settle(book, beaten, 'beaten', now);
    if (event.type === 'rivalFled') {
      const { rival: fled, scar, epithet } = event;
      book = { ...book, rivals: book.rivals.map((rival) => (rival.id === fled ? { ...rival, scar, epithet } : rival)) };
    }
    if (event.type === 'enemyDied' && book.bosses.includes(event.id)) {
      book = { ...book, bosses: book.bosses.filter((boss) => boss !== event.id) };
    }
    if (event.type === 'runEnded' && event.outcome === 'defeat') book = afterDeath(context, book, id, now);
  }
  return book;
}

/** What a run that has ended changed in the book. */
export interface Aftermath {
  readonly made: Rival | undefined;
  /** The rival that won again. */
  readonly victor: Rival | undefined;
  readonly settled: readonly SettledRival[];
  /** The ids of the bosses that have begun to remember the player, and of those that have paid. */
  readonly bossesOwed: readonly string[];
  readonly bossesPaid: readonly string[];
}

export function aftermathOf({ id, state: { rules, ending } }: CurrentRun, book: GrudgeBook): Aftermath | null {
  const before = rules.grudges;
  if (!before || !ending) return null;
  const { battle, outcome } = ending;
  const name = outcome === 'defeat' && battle?.deathblow && rivalNameIn(battle);
  return {
    made: book.rivals.find((rival) => rival.id === id),
    victor: book.rivals.find((rival) => rival.name === name),
    settled: book.settled.filter((rival) => before.rivals.some((met) => met.id === rival.id)),
    bossesOwed: book.bosses.filter((boss) => !before.bosses.includes(boss)),
    bossesPaid: before.bosses.filter((boss) => !book.bosses.includes(boss)),
  };
}
