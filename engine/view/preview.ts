import type { Action } from '../actions.ts';
import { choosableCards } from '../battle/choices.ts';
import { draftBattle } from '../battle/draft.ts';
import { type Board, type Fight, openFight } from '../battle/fight.ts';
import { applyBattleAction } from '../battle/play.ts';
import type { Fighter } from '../battle/state.ts';
import { type GameEvent, PLAYER } from '../events.ts';
import { remember } from '../memory/memory.ts';
import type { PlayerMemory } from '../memory/snapshot.ts';
import { track } from '../memory/tracker.ts';
import { deriveStream } from '../random.ts';
import { draftRun } from '../run/state.ts';

export interface Blow {
  readonly target: number;
  /** Each hit from the card or potion itself. */
  readonly hits: readonly number[];
  /** Everything else that follows from the play, such as droid fire. */
  readonly other: number;
  readonly hpBefore: number;
  readonly hpAfter: number;
}

export interface Preview {
  /** One for each fighter that is hurt, the player included. */
  readonly blows: readonly Blow[];
  readonly block: number;
  /** Set when chance picks a target, so that the blows are only one way that it could go. */
  readonly isRandom: boolean;
  /** What the enemies would know if the turn ended after this. */
  readonly memory: PlayerMemory;
}

export interface Forecast {
  /** The damage that will come at the player, before Block and Armour. */
  readonly incoming: number;
  readonly hpLost: number;
  readonly isFatal: boolean;
  readonly memory: PlayerMemory;
}

const STAND_IN_STREAM = deriveStream('preview', '');

/** A copy that gives no secret away. The real rules run on it, so a preview cannot disagree with them. */
function standIn({ content, run, battle }: Board): Fight {
  const copy = draftBattle(battle);
  copy.stream = STAND_IN_STREAM;
  copy.draw.sort((a, b) => a.uid - b.uid);
  for (const enemy of copy.enemies) enemy.stream = STAND_IN_STREAM;
  return openFight({ content, run: draftRun(run), events: [] }, copy);
}

function answerChoices(fight: Fight): void {
  const { battle } = fight;
  while (battle.choice) {
    applyBattleAction(fight, { type: 'pickCard', card: choosableCards(fight, battle.choice.verb)[0]?.uid ?? 0 });
  }
}

function rehearse(fight: Fight, action: Action): void {
  applyBattleAction(fight, action);
  answerChoices(fight);
}

function blowOn({ uid, hp }: Readonly<Fighter>, events: readonly GameEvent[]): Blow[] {
  const blow = { target: uid, hits: [] as number[], other: 0, hpBefore: hp, hpAfter: hp };
  for (const event of events) {
    if (event.type === 'healed' && event.target === uid) blow.hpAfter = event.hp;
    if ((event.type !== 'damaged' && event.type !== 'hpLost') || event.target !== uid) continue;
    const amount = event.type === 'damaged' ? event.amount : event.hpLost;
    if (event.origin.kind === 'card' || event.origin.kind === 'potion') blow.hits.push(amount);
    else blow.other += amount;
    blow.hpAfter = event.hp;
  }
  return blow.hits.length > 0 || blow.other > 0 ? [blow] : [];
}

/** Takes a legal card play or potion use. */
export function previewPlay(board: Board, action: Action): Preview {
  const fight = standIn(board);
  rehearse(fight, action);
  const { enemies, player } = board.battle;
  return {
    blows: [...enemies, player].flatMap((fighter) => blowOn(fighter, fight.events)),
    block: fight.battle.player.block - player.block,
    isRandom: fight.aimedAtRandom,
    memory: forecastTurn(fight).memory,
  };
}

/** The snapshot that the next intents are chosen from. A droid's parting shot can still add to it. */
function memoryAtNextIntents({ content, battle }: Board, events: readonly GameEvent[]): PlayerMemory {
  let { memory } = battle;
  for (const event of events) {
    if (event.type === 'phaseChanged' && event.to === 'REVEAL_INTENTS') break;
    const fact = track(event, content.cards);
    if (fact) memory = remember(memory, fact);
  }
  return memory.snapshot;
}

/** What ending the turn now would bring, once any choice that is waiting has been made. */
export function forecastTurn(board: Board): Forecast {
  const fight = standIn(board);
  const { battle, events } = fight;
  answerChoices(fight);
  if (battle.phase === 'PLAYER_TURN' && battle.turn === board.battle.turn) rehearse(fight, { type: 'endTurn' });
  let incoming = 0;
  let hpLost = 0;
  for (const event of events) {
    if ((event.type !== 'damaged' && event.type !== 'hpLost') || event.target !== PLAYER) continue;
    incoming += event.type === 'damaged' ? event.amount : 0;
    hpLost += event.hpLost;
  }
  return { incoming, hpLost, isFatal: battle.phase === 'DEFEAT', memory: memoryAtNextIntents(board, events) };
}
