import { answersTo } from '../battle/choices.ts';
import { type BattleContext, type BattleDraft, openBattleDraft, roll, type StandIns } from '../battle/context.ts';
import { advance } from '../battle/machine.ts';
import { isPlayersTurn } from '../battle/phases.ts';
import { applyBattleAction } from '../battle/play.ts';
import type { Chooser } from '../common/random.ts';
import { cardDef } from '../content/content.ts';
import { MAX_NUMBER, type TellId } from '../content/schemas/primitives.ts';
import { withTellShowing } from '../memory/tells.ts';
import type { Action } from '../state/actions.ts';
import type { Phase } from '../state/battle.ts';
import { draftBattle, draftRun } from '../state/drafts.ts';
import type { GameEvent } from '../state/events.ts';
import type { PlayerMemory } from '../state/memory.ts';
import { everyWay, everyWayOn, type Ways } from './chances.ts';

/** What to try, before the turn is ended. */
export interface Supposition {
  /** A legal card play or potion use. */
  readonly play?: Action | undefined;
  /** A death cuts the turn short. With this the player lives to count all of it. */
  readonly cannotDie?: boolean;
}

/** The battle just before and just after the next intents are chosen, if it gets that far. */
export interface Choosing {
  readonly choosing: BattleContext | undefined;
  readonly chosen: BattleContext | undefined;
}

/** One way that the rest of a round could go, by the real rules. */
export interface Rehearsal extends Choosing {
  /** Once the play, and any choice that was waiting, is done. */
  readonly played: BattleContext;
  readonly playEvents: readonly GameEvent[];
  /** From the end of the turn until the player can act again. */
  readonly turnEvents: readonly GameEvent[];
  /** What the next intents are chosen from. */
  readonly memory: PlayerMemory;
  readonly isFatal: boolean;
}

export interface Rehearsals extends Ways<Rehearsal> {
  /** The ways that the enemies could choose instead, if this tell showed. */
  supposing(tell: TellId): readonly Choosing[];
}

/** A rehearsal as far as the enemies' choice, and its way of shuffling. */
type UpToChoice = Omit<Rehearsal, 'chosen'> & { readonly shuffle: Chooser['shuffle'] };

/** It goes in two parts, so that the turn is played out once for all the ways that the enemies could then choose. */
export function rehearse(board: BattleContext, supposition: Supposition): Rehearsals {
  const turns = everyWay(
    (standIns) => rehearseTurn(board, supposition, standIns),
    ({ playEvents, turnEvents }) => playEvents.length + turnEvents.length,
  );
  return {
    ...everyWayOn(turns, rehearseRest, ({ work }) => work),
    supposing: (tell) =>
      everyWayOn(
        turns,
        (turn, standIns) => rehearseChoice(turn, tell, standIns),
        ({ work }) => work,
      ).outcomes,
  };
}

const pictureOf = ({ content, run, battle }: BattleDraft): BattleContext => ({
  content,
  run: draftRun(run),
  battle: draftBattle(battle),
});

/** Each option of a choice is one of the ways that things could go. A pick takes the first card, or none if it may. */
function advanceTo(fight: BattleDraft, pauseAt?: Phase): void {
  const { battle } = fight;
  advance(fight, pauseAt);
  while (battle.choice) {
    const answers = answersTo(fight, battle.choice);
    const action = battle.choice.options
      ? roll(fight, (dice) => dice.pick(answers))
      : answers.at(battle.choice.upTo ? -1 : 0);
    applyBattleAction(fight, action ?? { type: 'leave' }, pauseAt);
  }
}

/** Runs the battle, answering its questions. Returns a copy of it if it reached that phase. */
export function runUntil(fight: BattleDraft, pauseAt?: Phase): BattleContext | undefined {
  advanceTo(fight, pauseAt);
  return fight.battle.phase === pauseAt ? pictureOf(fight) : undefined;
}

/** The order of the draw matters only to cards that act when drawn, so those are tried at the top and at the bottom. */
function standInShuffle({ content, battle }: BattleContext, chooser: Chooser): Chooser['shuffle'] {
  const lively = new Set<unknown>(
    [...battle.draw, ...battle.hand, ...battle.discard].filter((card) => cardDef(content, card).whenDrawn),
  );
  if (lively.size === 0) return chooser.shuffle;
  const direction = chooser.pick([1, -1]) ?? 1;
  return (items) => items.toSorted((a, b) => direction * (Number(lively.has(a)) - Number(lively.has(b))));
}

const openWith = (
  { content, run, battle }: BattleContext,
  standIns: StandIns,
  shuffle: Chooser['shuffle'],
): BattleDraft =>
  openBattleDraft({ content, run: draftRun(run), events: [] }, draftBattle(battle), {
    enemies: standIns.enemies,
    battle: { ...standIns.battle, shuffle },
  });

function rehearseTurn(board: BattleContext, { play, cannotDie }: Supposition, standIns: StandIns): UpToChoice {
  const shuffle = standInShuffle(board, standIns.battle);
  const fight = openWith(board, standIns, shuffle);
  const { battle } = fight;
  battle.draw = shuffle(battle.draw.toSorted((a, b) => a.uid - b.uid));
  if (play) applyBattleAction(fight, play);
  // A question that came up after the player's turn is part of the end of that turn.
  if (isPlayersTurn(battle.phase)) runUntil(fight);
  const played = pictureOf(fight);
  const playEvents = fight.events.splice(0);

  // Nobody knows yet which cards the play draws, so they must not count as held.
  const drawn = playEvents.flatMap((event) => (event.type === 'cardDrawn' ? [event.card] : []));
  battle.hand = battle.hand.filter((card) => !drawn.includes(card));
  if (battle.phase === 'PLAYER_TURN') applyBattleAction(fight, { type: 'endTurn' }, 'PLAYER_END');
  if (cannotDie && battle.player.hp > 0) {
    battle.player.hp += MAX_NUMBER;
    battle.player.maxHp += MAX_NUMBER;
  }
  advanceTo(fight, 'REVEAL_INTENTS');
  const choosing = battle.phase === 'REVEAL_INTENTS' ? fight : undefined;
  const [memory, isFatal] = [battle.memory.snapshot, battle.phase === 'DEFEAT'];
  return { played, playEvents, turnEvents: fight.events, memory, choosing, isFatal, shuffle };
}

/** How many events a part of a rehearsal took. */
interface Work {
  readonly work: number;
}

function rehearseRest(turn: UpToChoice, standIns: StandIns): Rehearsal & Work {
  const { played, playEvents, memory, choosing, shuffle } = turn;
  if (!choosing) return { ...turn, chosen: undefined, work: 0 };
  const fight = openWith(choosing, standIns, shuffle);
  const chosen = runUntil(fight, 'PLAYER_START');
  advanceTo(fight);
  const turnEvents = [...turn.turnEvents, ...fight.events];
  const isFatal = fight.battle.phase === 'DEFEAT';
  return { played, playEvents, turnEvents, memory, choosing, chosen, isFatal, work: fight.events.length };
}

function rehearseChoice({ choosing, shuffle }: UpToChoice, showing: TellId, standIns: StandIns): Choosing & Work {
  if (!choosing) return { choosing, chosen: undefined, work: 0 };
  const fight = openWith(choosing, standIns, shuffle);
  const { battle } = fight;
  battle.memory = { ...battle.memory, snapshot: withTellShowing(showing, battle.memory.snapshot, fight.tells) };
  advanceTo(fight, 'PLAYER_START');
  return { choosing, chosen: battle.phase === 'PLAYER_START' ? fight : undefined, work: fight.events.length };
}
