import { answersTo } from '../battle/choices.ts';
import { type BattleContext, type BattleDraft, openBattleDraft, roll, type StandIns } from '../battle/context.ts';
import { advance } from '../battle/machine.ts';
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
import { everyWay, type Ways } from './chances.ts';

/** What to try, before the turn is ended. */
export interface Supposition {
  /** A legal card play or potion use. */
  readonly play?: Action | undefined;
  /** The enemies choose as if this tell showed. */
  readonly showing?: TellId;
  /** A death cuts the turn short. With this the player lives to count all of it. */
  readonly cannotDie?: boolean;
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
  readonly isFatal: boolean;
}

export const rehearse = (board: BattleContext, supposition: Supposition): Ways<Rehearsal> =>
  everyWay(
    (standIns) => rehearseOnce(board, supposition, standIns),
    ({ playEvents, turnEvents }) => playEvents.length + turnEvents.length,
  );

const pictureOf = ({ content, run, battle }: BattleDraft): BattleContext => ({
  content,
  run: draftRun(run),
  battle: draftBattle(battle),
});

/** Each option of a choice is one of the ways that things could go. A pick takes the first card, or none if it may. */
export function runUntil(fight: BattleDraft, pauseAt?: Phase): BattleContext | undefined {
  const { battle } = fight;
  advance(fight, pauseAt);
  while (battle.choice) {
    const answers = answersTo(fight, battle.choice);
    const action = battle.choice.options
      ? roll(fight, (dice) => dice.pick(answers))
      : answers.at(battle.choice.upTo ? -1 : 0);
    applyBattleAction(fight, action ?? { type: 'leave' }, pauseAt);
  }
  return battle.phase === pauseAt ? pictureOf(fight) : undefined;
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

function rehearseOnce(board: BattleContext, { play, showing, cannotDie }: Supposition, standIns: StandIns): Rehearsal {
  const battle = draftBattle(board.battle);
  const shuffle = standInShuffle(board, standIns.battle);
  battle.draw = shuffle(battle.draw.toSorted((a, b) => a.uid - b.uid));
  const fight = openBattleDraft({ content: board.content, run: draftRun(board.run), events: [] }, battle, {
    ...standIns,
    battle: { ...standIns.battle, shuffle },
  });
  if (play) applyBattleAction(fight, play);
  // A question that came up after the player's turn is part of the end of that turn.
  const isOwnTurn = battle.phase === 'PLAYER_TURN' || battle.phase === 'CARD_RESOLVING';
  if (isOwnTurn) runUntil(fight);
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
  const choosing = runUntil(fight, 'REVEAL_INTENTS');
  if (showing)
    battle.memory = { ...battle.memory, snapshot: withTellShowing(showing, battle.memory.snapshot, fight.tells) };
  const memory = battle.memory.snapshot;
  const chosen = runUntil(fight, 'PLAYER_START');
  runUntil(fight);
  return { played, playEvents, turnEvents: fight.events, memory, choosing, chosen, isFatal: battle.phase === 'DEFEAT' };
}
