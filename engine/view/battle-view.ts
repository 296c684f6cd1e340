import { stageOf } from '../ai/staged.ts';
import { choosableCards } from '../battle/choices.ts';
import type { BattleContext } from '../battle/context.ts';
import { tellsIn } from '../battle/context.ts';
import { costOf } from '../battle/costs.ts';
import { moveCause } from '../battle/damage.ts';
import { hitsOf } from '../battle/effects.ts';
import { distanceOf, enemyName, isTargetable } from '../battle/fighters.ts';
import { isMinion } from '../battle/line.ts';
import { holds } from '../battle/measures.ts';
import { droidSlots } from '../battle/squad.ts';
import { holdsAt } from '../battle/stage-hold.ts';
import { watching } from '../battle/watching.ts';
import { cardDef, lookUp } from '../content/content.ts';
import type { Effect } from '../content/schemas/effects.ts';
import type { CardType, TellId } from '../content/schemas/primitives.ts';
import type { Opening } from '../content/schemas/reactions.ts';
import { type Leanings, leadingHabit } from '../memory/habits.ts';
import { tallyOf } from '../memory/memory.ts';
import { marksForWin } from '../rooms/battle-room.ts';
import { factorOf } from '../run/modifiers.ts';
import type { BattleState, BattleTier, PendingChoice, Phase } from '../state/battle.ts';
import type { Evidence, Testimony } from '../state/court.ts';
import type { Enemy } from '../state/drafts.ts';
import type { IntentType, LiveOpening, Reason, Status } from '../state/fighters.ts';
import type { PlayerMemory, TurnTally } from '../state/memory.ts';
import type { Card } from '../state/primitives.ts';
import { promptText } from '../text/card-clauses.ts';
import { effectsText } from '../text/effects.ts';
import { type DroidView, viewDroids } from './droid-view.ts';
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
  readonly opening?: Opening & Pick<LiveOpening, 'progress' | 'isMet' | 'foils' | 'toPlay'>;
}

export interface EnemyView {
  readonly uid: number;
  readonly id: string;
  readonly name: string;
  /** A rival's, as in "the Unimpressed". */
  readonly epithet: string | null;
  /** A rival's relic and cards, when it will flee, and how it has been hurt. */
  readonly rival?: Enemy['rival'];
  readonly hp: number;
  readonly maxHp: number;
  readonly block: number;
  readonly armour: number;
  readonly statuses: readonly Status[];
  readonly distance: number;
  readonly hidden: boolean;
  /** A boss's phase or stage. Its HP cannot fall below `holdsAt` until the next begins. */
  readonly stage: { readonly index: number; readonly name: string; readonly holdsAt: number } | null;
  /** It flees once only minions are left. */
  readonly isMinion: boolean;
  /** Set for one that a boss has called from earlier in the run. */
  readonly witness?: Testimony;
  readonly evidence?: Evidence;
  readonly watching: readonly Reason[];
  /** The habits that it came prepared for. */
  readonly prepared: readonly TellId[];
  /** What it has taken from the player. */
  readonly loot: NonNullable<Enemy['loot']> | null;
  readonly intent: IntentView;
}

export interface HandCard extends Card {
  readonly type: CardType;
  /** The energy that it would take just now. */
  readonly cost: number;
}

/** A question that waits for its answer: `pickCard` for a card, `choose` for an option, or `leave` if `upTo`. */
export interface ChoiceView {
  readonly verb: PendingChoice['verb'];
  readonly prompt: string;
  readonly remaining: number;
  readonly upTo: boolean;
  /** Cards that were looked at are in the order of the draw. */
  readonly cards: readonly Card[];
  readonly isFromHand: boolean;
  /** The question as the rules hold it, so that a program can try its answers. */
  readonly question: Omit<PendingChoice, 'depth'>;
  /** The card whose play has stopped for the answer, and is yet to be recorded. */
  readonly inPlay?: BattleState['inPlay'];
  /** An option that only adds a card names it, and one that picks a droid gives its uid. */
  readonly options: readonly {
    readonly text: string;
    readonly card?: Omit<Card, 'uid'> | undefined;
    readonly droid?: number | undefined;
  }[];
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
  /** The habit that leads for the mark, or null if a win will leave none. The winning play may yet change it. */
  readonly leadingHabit: TellId | null;
  /** The turns that have fed each habit so far. */
  readonly leanings: Leanings;
  readonly bladesThisTurn: number;
  /** The latest cards played, oldest first. */
  readonly played: readonly Card[];
  /** What triggers with `every` or `once` have counted, as a player could. */
  readonly counters: Readonly<Record<string, number>>;
  readonly droidSlots: number;
  /** What the player's relics and statuses do to the damage that a new opening asks for. */
  readonly openingFactor: number;
  readonly choice: ChoiceView | null;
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

const viewOpening = ({ type, value, progress, isMet, foils, toPlay }: LiveOpening): IntentView['opening'] => ({
  ...(foils !== undefined && { foils }),
  ...(toPlay && { toPlay }),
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
    ...(enemy.rival && { rival: enemy.rival }),
    hp,
    maxHp,
    block,
    armour,
    statuses,
    distance: distanceOf(board, enemy),
    hidden: !isTargetable(board, enemy),
    stage: stage ? { index: ai.phase, name: stage.name, holdsAt: holdsAt(board.content, enemy) } : null,
    isMinion: isMinion(board.content, enemy),
    ...(enemy.witness && { witness: enemy.witness }),
    ...(enemy.evidence && { evidence: enemy.evidence }),
    watching: watching(board, board.battle.enemies, enemy),
    prepared: enemy.prepared ?? [],
    loot: enemy.loot ?? null,
    intent: viewIntent(board, enemy),
  };
}

function viewChoice(board: BattleContext, choice: PendingChoice): ChoiceView {
  const { content, battle } = board;
  const { inPlay } = battle;
  const asker = inPlay ? cardDef(content, inPlay.card) : undefined;
  const cards = choosableCards(board, choice);
  const options = (choice.options ?? []).map((effects) => {
    const [only] = effects.length === 1 ? effects : [];
    const card =
      only?.type === 'ADD_CARD' && only.card ? { id: only.card, upgraded: only.upgraded === true } : undefined;
    const live = (effect: Effect): number => (choice.cause ? liveValue(board, choice.cause, effect) : 0);
    const place = choice.effect && only && 'droids' in only ? Number(only.droids) : 0;
    return {
      text: effectsText({ content, holder: 'player', card: asker, live }, effects),
      card,
      droid: battle.droids[place - 1]?.uid,
    };
  });
  const { depth: _depth, ...question } = choice;
  const { verb, remaining, upTo = false } = question;
  const isFromHand = cards.some((card) => battle.hand.includes(card));
  const prompt =
    verb === 'option' && choice.effect
      ? effectsText({ content, holder: 'player' }, [choice.effect]).replace(/\.$/, '')
      : promptText(content, choice);
  return { verb, prompt, remaining, upTo, cards, isFromHand, options, question, ...(inPlay && { inPlay }) };
}

/** The habit that the battle marks, if it is won just as it stands. */
export const habitToMark = (board: BattleContext): TellId | null =>
  marksForWin(board) > 0 ? leadingHabit(tellsIn(board), board.battle) : null;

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
      const def = cardDef(content, card);
      return { ...card, type: def.type, cost: costOf(board, card, def) };
    }),
    draw: battle.draw.toSorted((a, b) => a.uid - b.uid),
    discard,
    exhausted,
    enemies: battle.enemies.map((enemy) => viewEnemy(board, enemy)),
    droids: viewDroids(board),
    memory: memory.snapshot,
    thisTurn: tallyOf(tellsIn(board), memory),
    bladesThisTurn: battle.bladesThisTurn,
    leadingHabit: habitToMark(board),
    leanings: battle.leanings ?? [],
    played: battle.played ?? [],
    counters: battle.counters,
    droidSlots: droidSlots(board),
    openingFactor: factorOf(board, player, 'openingDamage'),
    choice: choice && viewChoice(board, choice),
  };
}
