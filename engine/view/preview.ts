import { choosableCards } from '../battle/choices.ts';
import { type BattleContext, type BattleDraft, openBattleDraft } from '../battle/context.ts';
import { applyBattleAction } from '../battle/play.ts';
import { deriveStream } from '../common/random.ts';
import { MAX_NUMBER } from '../content/schemas/primitives.ts';
import { remember } from '../memory/memory.ts';
import { track } from '../memory/tracker.ts';
import type { Action } from '../state/actions.ts';
import type { Fighter } from '../state/drafts.ts';
import { draftBattle, draftRun } from '../state/drafts.ts';
import { type GameEvent, PLAYER } from '../state/events.ts';
import type { PlayerMemory } from '../state/memory.ts';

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
  /** HP that will be lost whatever the defences, as to Poison. */
  readonly unblockable: number;
  /** In all. It can be more than the player has, which shows how far short they are. */
  readonly hpLost: number;
  readonly isFatal: boolean;
  readonly memory: PlayerMemory;
}

const STAND_IN_STREAM = deriveStream('preview', '');

/** A copy that gives no secret away. The real rules run on it, so a preview cannot disagree with them. */
function standIn({ content, run, battle }: BattleContext): BattleDraft {
  const copy = draftBattle(battle);
  copy.stream = STAND_IN_STREAM;
  copy.draw.sort((a, b) => a.uid - b.uid);
  for (const enemy of copy.enemies) enemy.stream = STAND_IN_STREAM;
  return openBattleDraft({ content, run: draftRun(run), events: [] }, copy);
}

function answerChoices(fight: BattleDraft): void {
  const { battle } = fight;
  while (battle.choice) {
    applyBattleAction(fight, { type: 'pickCard', card: choosableCards(fight, battle.choice.verb)[0]?.uid ?? 0 });
  }
}

function rehearse(fight: BattleDraft, action: Action): void {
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
export function previewPlay(board: BattleContext, action: Action): Preview {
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
function memoryAtNextIntents({ content, battle }: BattleContext, events: readonly GameEvent[]): PlayerMemory {
  let { memory } = battle;
  for (const event of events) {
    if (event.type === 'phaseChanged' && event.to === 'REVEAL_INTENTS') break;
    const fact = track(event, content.cards);
    if (fact) memory = remember(memory, fact);
  }
  return memory.snapshot;
}

/** What ending the turn now would bring, once any choice that is waiting has been made. */
export function forecastTurn(board: BattleContext): Forecast {
  const { battle, events } = rehearseEndOfTurn(board, 0);
  const isFatal = battle.phase === 'DEFEAT';
  // A death cuts the enemies' turn short, so the whole of it is counted on a player who could live through it.
  const wounds = isFatal ? rehearseEndOfTurn(board, MAX_NUMBER).events : events;
  let incoming = 0;
  let unblockable = 0;
  let hpLost = 0;
  for (const event of wounds) {
    if ((event.type !== 'damaged' && event.type !== 'hpLost') || event.target !== PLAYER) continue;
    if (event.type === 'damaged') incoming += event.amount;
    else unblockable += event.hpLost;
    hpLost += event.hpLost;
  }
  return { incoming, unblockable, hpLost, isFatal, memory: memoryAtNextIntents(board, events) };
}

function rehearseEndOfTurn(board: BattleContext, spareHp: number): BattleDraft {
  const fight = standIn(board);
  const { battle } = fight;
  battle.player.hp += spareHp;
  battle.player.maxHp += spareHp;
  answerChoices(fight);
  if (battle.phase === 'PLAYER_TURN' && battle.turn === board.battle.turn) rehearse(fight, { type: 'endTurn' });
  return fight;
}
