import { type BattleContext, tellsIn } from '../battle/context.ts';
import { checkCost, costOf } from '../battle/costs.ts';
import { watchedTells, watching } from '../battle/watching.ts';
import { memoize } from '../common/helpers.ts';
import { cardDef, lookUp } from '../content/content.ts';
import type { TellId } from '../content/schemas/primitives.ts';
import type { TellDef } from '../content/schemas/tells.ts';
import { recordsIn } from '../content/walk.ts';
import { isShowing, type TellProgress, tellProgress } from '../memory/tells.ts';
import { distanceText } from '../text/tells.ts';
import { type Likelihood, likelihoodOf } from './chances.ts';
import type { Rehearsal } from './rehearsal.ts';
import { canFeed, canSetMeters } from './tell-reach.ts';

/** One tell that matters in this battle, as it will stand when the enemies next choose. */
export interface TellOutlook {
  readonly tell: TellId;
  readonly name: string;
  readonly progress: TellProgress;
  /** Such as "2 more attacks", or once it will show, "Any Block card ends it". */
  readonly distance: string;
  readonly isShowing: boolean;
  readonly willShow: Likelihood;
  /** Whether anyone will react to it, as things stand. Only this is cause for alarm. */
  readonly willProvoke: Likelihood;
  readonly isWatched: boolean;
  /** False if its meter is empty, and nothing that the player has could add to it. */
  readonly isInReach: boolean;
  /** It counts unspent energy, and there is still a card to spend some on. So it is full only if the player stops early. */
  readonly isPremature: boolean;
  /** It was full before this turn, and nothing can empty it for the rest of the battle. */
  readonly isSettled: boolean;
  /** It will be full and yet bring no reaction, because those that look for it react to this other tell. */
  readonly losesTo: TellId | null;
  /** The names of the player's own cards, relics and statuses that read it. */
  readonly readBy: readonly string[];
}

export interface Warning extends TellOutlook {
  /** Whether anyone would react to it, if it showed. */
  readonly couldProvoke: boolean;
}

const tellsReadBy = memoize((entry: object): unknown[] =>
  [...recordsIn(entry)].flatMap(([{ of, per, tell }]) => ((of ?? per) === 'tell' ? [tell] : [])),
);

/** The player's own cards, relics and statuses that read any tell. */
function readersIn({ content, run, battle }: BattleContext): { readonly name: string }[] {
  const own = [
    ...[...battle.hand, ...battle.draw, ...battle.discard].map(({ id }) => lookUp(content.cards, id)),
    ...run.relics.map((id) => lookUp(content.relics, id)),
    ...battle.player.statuses.map(({ id }) => lookUp(content.statuses, id)),
  ];
  return own.filter((entry) => tellsReadBy(entry).length > 0);
}

type Rehearsed = readonly [Rehearsal, ...Rehearsal[]];

const provokes = ({ turnEvents }: Rehearsal, tell: TellId): boolean =>
  turnEvents.some((event) => event.type === 'tellNoticed' && event.tell === tell);

const countsEnergyLeft = ({ counters }: TellDef): boolean =>
  counters.every(({ events, count }) => count !== 'times' && events.every((event) => event === 'turnEnded'));

const lastsTheBattle = ({ counters, outweighs }: TellDef): boolean =>
  !outweighs && counters.every(({ lifetime }) => lifetime === 'battle');

function canSpendEnergy({ played }: Rehearsal): boolean {
  return played.battle.hand.some((card) => {
    const def = cardDef(played.content, card);
    return !def.unplayable && costOf(played, card, def) > 0 && checkCost(played, card, def) === null;
  });
}

/** The other tell to which an enemy that looks for this one reacts. */
function winnerOver(tell: TellId, rehearsals: Rehearsed): TellId | null {
  for (const { chosen } of rehearsals) {
    for (const enemy of chosen?.battle.enemies ?? []) {
      const other = enemy.intent?.reason?.tell;
      if (chosen && other && watching(chosen, chosen.battle.enemies, enemy).some((it) => it.tell === tell))
        return other;
    }
  }
  return null;
}

/** The watched tells come first. */
export function tellOutlooksFrom(board: BattleContext, rehearsals: Rehearsed): TellOutlook[] {
  const tells = tellsIn(board);
  const watched = new Set<TellId>();
  for (const { chosen = board, turnEvents } of rehearsals) {
    for (const tell of watchedTells(chosen, chosen.battle.enemies)) watched.add(tell);
    for (const event of turnEvents) if (event.type === 'tellNoticed') watched.add(event.tell);
  }
  const readers = readersIn(board);
  const read = readers.flatMap(tellsReadBy);
  const outlooks = [...tells.values()]
    .filter(({ id }) => watched.has(id) || read.includes(id))
    .map((def): TellOutlook => {
      const { id: tell, name } = def;
      const shows = rehearsals.map(({ memory }) => isShowing(tell, memory, tells));
      const { memory } = rehearsals[shows.indexOf(true)] ?? rehearsals[0];
      const progress = tellProgress(tell, memory, tells);
      const wasFull = isShowing(tell, board.battle.memory.snapshot, tells);
      const willShow = likelihoodOf(shows);
      const mayBeEmptied = lastsTheBattle(def) && shows.includes(true) && canSetMeters(board);
      const willProvoke = likelihoodOf(rehearsals.map((rehearsal) => provokes(rehearsal, tell)));
      return {
        tell,
        name,
        progress,
        distance: mayBeEmptied ? 'Full until it is emptied' : distanceText(tells, tell, memory),
        isShowing: wasFull,
        willShow,
        willProvoke,
        isWatched: watched.has(tell),
        isInReach: progress.value > 0 || willProvoke !== 'no' || canFeed(board, def),
        isPremature: willShow !== 'no' && countsEnergyLeft(def) && rehearsals.some(canSpendEnergy),
        isSettled: wasFull && lastsTheBattle(def) && !canSetMeters(board),
        losesTo: willShow !== 'no' && willProvoke === 'no' ? winnerOver(tell, rehearsals) : null,
        readBy: [...new Set(readers.filter((it) => tellsReadBy(it).includes(tell)).map((it) => it.name))].sort(),
      };
    });
  return outlooks.sort((a, b) => Number(b.isWatched) - Number(a.isWatched));
}
