import { stageOf } from '../ai/staged.ts';
import { choosableCards } from '../battle/choices.ts';
import type { BattleContext } from '../battle/context.ts';
import { tellsIn } from '../battle/context.ts';
import { hitsOf } from '../battle/effects.ts';
import { moveCause } from '../battle/enemy-turn.ts';
import { distanceOf, enemyName, isTargetable } from '../battle/fighters.ts';
import { holds } from '../battle/measures.ts';
import { watching } from '../battle/watching.ts';
import { cardDef, lookUp } from '../content/content.ts';
import type { ChoiceVerb, Effect } from '../content/schemas/effects.ts';
import type { CardType, TellId } from '../content/schemas/primitives.ts';
import type { Opening } from '../content/schemas/reactions.ts';
import { type Leanings, leadingHabit } from '../memory/habits.ts';
import type { BattleTier, Phase } from '../state/battle.ts';
import type { Enemy } from '../state/drafts.ts';
import type { IntentType, LiveOpening, Reason, Status } from '../state/fighters.ts';
import type { PlayerMemory, TurnTally } from '../state/memory.ts';
import type { Card } from '../state/primitives.ts';
import { type DroidView, viewDroid } from './droid-view.ts';
import { liveValue } from './live-value.ts';

export interface IntentView {
  readonly type: IntentType;
  /** For an attack, the final damage of each hit. Otherwise the size of the first effect. */
  readonly value: number;
  readonly hits: number;
  readonly name: string;
  readonly effects: readonly Effect[];
  /** Above 1 when an attack is enraged. It is already part of `value`. */
  readonly multiplier: number;
  readonly sweep: boolean;
  readonly reason?: TellId;
  readonly note?: string;
  /** How to wrong-foot it. `progress` is the damage that counts towards `value`. */
  readonly opening?: Opening & { readonly progress: number; readonly isMet: boolean };
}

export interface EnemyView {
  readonly uid: number;
  readonly id: string;
  readonly name: string;
  /** A rival's, as in "the Unimpressed". */
  readonly epithet: string | null;
  readonly hp: number;
  readonly maxHp: number;
  readonly block: number;
  readonly armour: number;
  readonly statuses: readonly Status[];
  readonly distance: number;
  readonly hidden: boolean;
  /** A boss's phase or stage. */
  readonly stage: { readonly index: number; readonly name: string } | null;
  readonly watching: readonly Reason[];
  /** The habits that it came prepared for. */
  readonly prepared: readonly TellId[];
  /** What it has taken from the player. */
  readonly loot: NonNullable<Enemy['loot']> | null;
  readonly intent: IntentView;
}

export interface HandCard extends Card {
  readonly type: CardType;
  readonly cost: number;
}

export interface BattleView {
  readonly encounter: string;
  readonly tier: BattleTier;
  readonly turn: number;
  readonly phase: Phase;
  readonly energy: number;
  readonly block: number;
  readonly armour: number;
  readonly statuses: readonly Status[];
  readonly hand: readonly HandCard[];
  /** Sorted by uid, which hides the order of the draw. */
  readonly draw: readonly Card[];
  readonly discard: readonly Card[];
  readonly exhausted: readonly Card[];
  readonly enemies: readonly EnemyView[];
  readonly droids: readonly DroidView[];
  readonly memory: PlayerMemory;
  readonly thisTurn: TurnTally;
  /** The habit that would get the mark if the battle were won now, and the turns that have fed each so far. */
  readonly leadingHabit: TellId | null;
  readonly leanings: Leanings;
  readonly bladesThisTurn: number;
  /** The latest cards played, oldest first. */
  readonly played: readonly Card[];
  /** What triggers with `every` or `once` have counted, as a player could. */
  readonly counters: Readonly<Record<string, number>>;
  readonly choice: { readonly verb: ChoiceVerb; readonly remaining: number; readonly cards: readonly Card[] } | null;
}

const ARRIVING: IntentView = {
  type: 'WAIT',
  value: 0,
  hits: 0,
  name: 'Arriving',
  effects: [],
  multiplier: 1,
  sweep: false,
};

const HAS_ACTED: IntentView = { ...ARRIVING, name: 'Has acted' };

const viewOpening = ({ type, value, progress, isMet }: LiveOpening): IntentView['opening'] => ({
  type,
  ...(type === 'damage' && { value }),
  progress,
  isMet,
});

export function viewIntent(board: BattleContext, enemy: Enemy): IntentView {
  const { intent } = enemy;
  if (!intent) return enemy.previousIntent ? HAS_ACTED : ARRIVING;
  const cause = moveCause(enemy, intent);
  const { type, name, effects, reason } = intent;
  const [first] = effects;
  const attack = first?.type === 'DAMAGE' ? first : undefined;
  return {
    type,
    value: liveValue(board, cause, first),
    hits: attack && holds(board, cause, attack.if) ? hitsOf(board, cause, attack) : 0,
    name,
    effects,
    multiplier: cause.multiplier ?? 1,
    sweep: attack?.sweep === true,
    ...(reason && { reason: reason.tell, note: reason.note }),
    ...(enemy.opening && { opening: viewOpening(enemy.opening) }),
  };
}

function viewEnemy(board: BattleContext, enemy: Enemy): EnemyView {
  const def = lookUp(board.content.enemies, enemy.id);
  const { uid, id, hp, maxHp, block, armour, statuses, ai } = enemy;
  const stage =
    def.ai.type === 'staged' ? stageOf(def.ai, ai) : def.ai.type === 'boss' ? def.ai.phases[ai.phase] : undefined;
  return {
    uid,
    id,
    name: enemyName(board.content, enemy),
    epithet: enemy.title?.epithet ?? null,
    hp,
    maxHp,
    block,
    armour,
    statuses,
    distance: distanceOf(board, enemy),
    hidden: !isTargetable(board, enemy),
    stage: stage ? { index: ai.phase, name: stage.name } : null,
    watching: watching(board, board.battle.enemies, enemy),
    prepared: enemy.prepared ?? [],
    loot: enemy.loot ?? null,
    intent: viewIntent(board, enemy),
  };
}

export function viewBattle(board: BattleContext): BattleView {
  const { battle, content } = board;
  const { encounter, tier, turn, phase, energy, player, discard, exhausted, memory, choice } = battle;
  return {
    encounter,
    tier,
    turn,
    phase,
    energy,
    block: player.block,
    armour: player.armour,
    statuses: player.statuses,
    hand: battle.hand.map((card) => {
      const { type, cost } = cardDef(content, card);
      return { uid: card.uid, id: card.id, upgraded: card.upgraded, type, cost };
    }),
    draw: battle.draw.toSorted((a, b) => a.uid - b.uid),
    discard,
    exhausted,
    enemies: battle.enemies.map((enemy) => viewEnemy(board, enemy)),
    droids: battle.droids.map((droid) => viewDroid(board, droid)),
    memory: memory.snapshot,
    thisTurn: memory.turn,
    bladesThisTurn: battle.bladesThisTurn,
    leadingHabit: board.run.rules.tuning.file ? leadingHabit(tellsIn(board), battle) : null,
    leanings: battle.leanings ?? {},
    played: battle.played ?? [],
    counters: battle.counters,
    choice: choice && { verb: choice.verb, remaining: choice.remaining, cards: choosableCards(board, choice.verb) },
  };
}
