import { answersTo, choosableCards } from '../battle/choices.ts';
import { type BattleContext, type BattleDraft, type LoadedDice, openBattleDraft, roll } from '../battle/context.ts';
import { advance } from '../battle/machine.ts';
import { isPlayersTurn } from '../battle/phases.ts';
import { applyBattleAction } from '../battle/play.ts';
import { cardDef } from '../content/content.ts';
import { MAX_NUMBER, type TellId } from '../content/schemas/primitives.ts';
import { withTellShowing } from '../memory/tells.ts';
import type { Action } from '../state/actions.ts';
import type { PendingChoice, Phase } from '../state/battle.ts';
import { draftBattle, draftRun } from '../state/drafts.ts';
import type { GameEvent } from '../state/events.ts';
import type { PlayerMemory } from '../state/memory.ts';
import { everyWay, everyWayOn, FIRST_WAY, type Ways } from './chances.ts';
import {
  type DrawOrder,
  drawOrderFrom,
  type KindOf,
  kindInHand,
  kindWhenDrawn,
  placingAtBothEnds,
  shuffleFrom,
} from './draw-order.ts';

/** What to try, before the turn is ended. */
export interface Supposition {
  /** A legal card play or potion use. */
  readonly play?: Action | undefined;
  /** A death cuts the turn short. With this the player lives to count all of it. */
  readonly cannotDie?: boolean;
  /** Block that is handed over as the turn ends, and sets nothing off. */
  readonly moreBlock?: number;
}

/** One way that the rest of a round could go, by the real rules. */
export interface Rehearsal {
  /** Once the play, and any choice that was waiting, is done. */
  readonly played: BattleContext;
  readonly playEvents: readonly GameEvent[];
  /** From the end of the turn until the player can act again. */
  readonly turnEvents: readonly GameEvent[];
  /** What the next intents are chosen from. */
  readonly memory: PlayerMemory;
  /** The battle just before and just after the next intents are chosen, if it gets that far. */
  readonly choosing: BattleContext | undefined;
  readonly chosen: BattleContext | undefined;
  /** The battle as the rehearsal leaves it. */
  readonly end: BattleContext;
}

/** A rehearsal that may stop where the enemies would choose. */
export type RehearsedTurn = Omit<Rehearsal, 'chosen'>;

export const isFatal = ({ end }: RehearsedTurn): boolean => end.battle.phase === 'DEFEAT';

/** How the enemies could choose instead, if a tell showed. */
export interface Supposing {
  oneWay(tell: TellId): Rehearsal;
  everyWay(tell: TellId): readonly Rehearsal[];
}

export interface Rehearsals extends Ways<Rehearsal> {
  readonly supposing: Supposing;
}

/** The first part of a rehearsal. The order of the pile is tried only if this part reaches into it, as few do. */
export function rehearseToChoice(board: BattleContext, supposition: Supposition): Ways<RehearsedTurn> {
  const tryPlaces = (kindOf: KindOf): Ways<RehearsedTurn> =>
    everyWay(
      (loadedDice) => rehearseTurn(board, supposition, kindOf, loadedDice),
      ({ playEvents, turnEvents }) => playEvents.length + turnEvents.length,
    );
  const turns = tryPlaces(() => undefined);
  const reachesPile = ({ playEvents, turnEvents }: RehearsedTurn): boolean =>
    [playEvents, turnEvents].some((events) => events.some(({ type }) => type === 'cardDrawn' || type === 'cardsSeen'));
  return turns.outcomes.some(reachesPile) ? tryPlaces(kindInHand) : turns;
}

/** It goes in two parts, so that the turn is played out once for all the ways that the enemies could then choose. */
export function rehearse(board: BattleContext, supposition: Supposition): Rehearsals {
  const turns = rehearseToChoice(board, supposition);
  const supposing: Supposing = {
    oneWay: (tell) => rehearseRest(turns.outcomes[0], FIRST_WAY, tell),
    everyWay: (tell) => rehearseOn(turns, tell).outcomes,
  };
  return { ...rehearseOn(turns), supposing };
}

/** A relic may answer only the first enemy to react, and then each one's blow depends on what the others chose. */
function singlesOneOut({ chosen, end }: Rehearsal): boolean {
  const wasOf = (uid: number): unknown => chosen?.battle.enemies.find((enemy) => enemy.uid === uid)?.statuses;
  const { enemies } = end.battle;
  return enemies.length > 1 && enemies.some(({ uid, intent, statuses }) => intent?.reason && statuses !== wasOf(uid));
}

/** The second part. Each enemy tries all its moves, and every mix of those is tried only where it could matter. */
function rehearseOn(turns: Ways<RehearsedTurn>, showing?: TellId): Ways<Rehearsal> {
  const tryWith = (adapt: (loadedDice: LoadedDice) => LoadedDice): Ways<Rehearsal> =>
    everyWayOn(
      turns,
      (turn, loadedDice) => rehearseRest(turn, adapt(loadedDice), showing),
      ({ work }) => work,
    );
  const apart = tryWith((loadedDice) => loadedDice);
  if (!apart.outcomes.some(singlesOneOut)) return apart;
  const mixed = tryWith(({ battle }) => ({ battle, enemies: battle }));
  return { outcomes: [...apart.outcomes, ...mixed.outcomes], isExact: apart.isExact };
}

const pictureOf = ({ content, run, battle }: BattleDraft): BattleContext => ({
  content,
  run: draftRun(run),
  battle: draftBattle(battle),
});

/** Of the cards of one kind, the first stands for all. */
function answersToTry(board: BattleContext, choice: PendingChoice): Action[] {
  const cards = choosableCards(board, choice);
  const kinds = cards.map((card) => kindInHand(cardDef(board.content, card)));
  const repeats = cards.filter((_, place) => kinds.indexOf(kinds[place]) < place).map(({ uid }) => uid);
  return answersTo(board, choice).filter((answer) => answer.type !== 'pickCard' || !repeats.includes(answer.card));
}

/** Each answer to a question is one of the ways that things could go. */
function advanceTo(fight: BattleDraft, pauseAt?: Phase): void {
  const { battle } = fight;
  advance(fight, pauseAt);
  while (battle.choice) {
    const answers = answersToTry(fight, battle.choice);
    applyBattleAction(fight, roll(fight, (dice) => dice.pick(answers)) ?? { type: 'leave' }, pauseAt);
  }
}

/** Runs the battle, answering its questions. Returns a copy of it if it reached that phase. */
export function runUntil(fight: BattleDraft, pauseAt?: Phase): BattleContext | undefined {
  advanceTo(fight, pauseAt);
  return fight.battle.phase === pauseAt ? pictureOf(fight) : undefined;
}

function openWith({ content, run, battle }: BattleContext, loadedDice: LoadedDice, order: DrawOrder): BattleDraft {
  const shuffle = shuffleFrom(loadedDice.battle, order);
  return openBattleDraft({ content, run: draftRun(run), events: [] }, draftBattle(battle), {
    enemies: loadedDice.enemies,
    battle: { ...loadedDice.battle, shuffle },
  });
}

function rehearseTurn(
  board: BattleContext,
  supposition: Supposition,
  kindOf: KindOf,
  loadedDice: LoadedDice,
): RehearsedTurn {
  const { play, cannotDie, moreBlock = 0 } = supposition;
  const order = drawOrderFrom(board.content, loadedDice.battle, kindOf);
  const dice = kindOf === kindInHand ? { ...loadedDice, battle: placingAtBothEnds(loadedDice.battle) } : loadedDice;
  const fight = openWith(board, dice, order);
  const { battle } = fight;
  battle.draw = order(battle.draw.toSorted((a, b) => a.uid - b.uid));
  if (play) applyBattleAction(fight, play);
  // A question that came up after the player's turn is part of the end of that turn.
  if (isPlayersTurn(battle.phase)) runUntil(fight);
  const played = pictureOf(fight);
  const playEvents = fight.events.splice(0);

  battle.player.block += moreBlock;
  if (battle.phase === 'PLAYER_TURN') applyBattleAction(fight, { type: 'endTurn' }, 'PLAYER_END');
  if (cannotDie && battle.player.hp > 0) {
    battle.player.hp += MAX_NUMBER;
    battle.player.maxHp += MAX_NUMBER;
  }
  advanceTo(fight, 'REVEAL_INTENTS');
  const choosing = battle.phase === 'REVEAL_INTENTS' ? fight : undefined;
  const memory = battle.memory.snapshot;
  return { played, playEvents, turnEvents: fight.events, memory, choosing, end: fight };
}

/** How many events a part of a rehearsal took. */
interface Work {
  readonly work: number;
}

/** From the enemies' choice until the player can act. `showing` has them choose as if that tell showed. */
function rehearseRest(turn: RehearsedTurn, loadedDice: LoadedDice, showing?: TellId): Rehearsal & Work {
  const { choosing } = turn;
  if (!choosing) return { ...turn, chosen: undefined, work: 0 };
  const order = drawOrderFrom(choosing.content, loadedDice.battle, kindWhenDrawn);
  const fight = openWith(choosing, loadedDice, order);
  const { battle, tells, events } = fight;
  if (showing) battle.memory = { ...battle.memory, snapshot: withTellShowing(showing, battle.memory.snapshot, tells) };
  const chosen = runUntil(fight, 'PLAYER_START');
  // Only now, since the enemies may have slipped cards into the pile.
  battle.draw = order(battle.draw);
  advanceTo(fight);
  return { ...turn, turnEvents: [...turn.turnEvents, ...events], chosen, end: fight, work: events.length };
}
