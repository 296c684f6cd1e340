import type { Action } from '../actions.ts';
import { choosableCards } from '../battle/choices.ts';
import { type Board, openFight } from '../battle/fight.ts';
import { applyBattleAction } from '../battle/play.ts';
import { type BattleState, draftBattle } from '../battle/state.ts';
import { type GameEvent, PLAYER } from '../events.ts';
import { remember } from '../memory/memory.ts';
import type { PlayerMemory } from '../memory/snapshot.ts';
import { deriveStream } from '../random.ts';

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

/** Runs the real rules, so a preview cannot disagree with them, on a copy that gives no secret away. */
function rehearse({ content, run, battle }: Board, action: Action): { after: BattleState; events: GameEvent[] } {
  const after = draftBattle(battle);
  after.stream = STAND_IN_STREAM;
  after.draw.sort((a, b) => a.uid - b.uid);
  for (const enemy of after.enemies) enemy.stream = STAND_IN_STREAM;
  const fight = openFight({ content, run: { ...run }, events: [] }, after);
  applyBattleAction(fight, action);
  while (after.choice) {
    applyBattleAction(fight, { type: 'pickCard', card: choosableCards(fight, after.choice.verb)[0]?.uid ?? 0 });
  }
  return { after, events: fight.events };
}

function settled({ content }: Board, { memory, energy, player }: BattleState): PlayerMemory {
  const atLowHp = player.hp <= player.maxHp * content.tuning.lowHp;
  return remember(remember(memory, { type: 'stopped', energyUnused: energy, atLowHp }), { type: 'turnOver' }).snapshot;
}

/** Takes a legal card play or potion use. */
export function previewPlay(board: Board, action: Action): Preview {
  const { after, events } = rehearse(board, action);
  const blows = [...board.battle.enemies, board.battle.player].flatMap(({ uid, hp }): Blow[] => {
    const blow = { target: uid, hits: [] as number[], other: 0, hpBefore: hp, hpAfter: hp };
    for (const event of events) {
      if ((event.type !== 'damaged' && event.type !== 'hpLost') || event.target !== uid) continue;
      const amount = event.type === 'damaged' ? event.amount : event.hpLost;
      if (event.origin.kind === 'card' || event.origin.kind === 'potion') blow.hits.push(amount);
      else blow.other += amount;
      blow.hpAfter = event.hp;
    }
    return blow.hits.length > 0 || blow.other > 0 ? [blow] : [];
  });
  const shuffles = events.some(
    (event) => event.type === 'shuffled' || (event.type === 'cardAdded' && event.pile === 'draw'),
  );
  return {
    blows,
    block: after.player.block - board.battle.player.block,
    isRandom: after.stream !== STAND_IN_STREAM && !shuffles && board.battle.enemies.length > 1,
    memory: settled(board, after),
  };
}

/** What ending the turn now would bring. */
export function forecastTurn(board: Board): Forecast {
  const memory = settled(board, board.battle);
  if (board.battle.choice) return { ...forecastTurn(withoutChoice(board)), memory };
  const { after, events } = rehearse(board, { type: 'endTurn' });
  let incoming = 0;
  let hpLost = 0;
  for (const event of events) {
    if ((event.type !== 'damaged' && event.type !== 'hpLost') || event.target !== PLAYER) continue;
    incoming += event.type === 'damaged' ? event.amount : 0;
    hpLost += event.hpLost;
  }
  return { incoming, hpLost, isFatal: after.phase === 'DEFEAT', memory };
}

function withoutChoice(board: Board): Board {
  return { ...board, battle: { ...board.battle, choice: null, queue: [], inPlay: null, phase: 'PLAYER_TURN' } };
}
