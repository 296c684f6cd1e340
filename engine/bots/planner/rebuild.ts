import { FRESH_AI_STATE } from '../../ai/context.ts';
import { reactionsOf } from '../../ai/reactions.ts';
import type { BattleContext } from '../../battle/context.ts';
import type { Dice, Stream } from '../../common/random.ts';
import { type Content, lookUp } from '../../content/content.ts';
import { memoryFrom } from '../../memory/memory.ts';
import { tellsOf } from '../../memory/tells.ts';
import type { BattleState } from '../../state/battle.ts';
import type { Enemy } from '../../state/drafts.ts';
import { PLAYER } from '../../state/events.ts';
import type { AiState, Intent } from '../../state/fighters.ts';
import type { RunState } from '../../state/run.ts';
import type { BattleView, EnemyView } from '../../view/battle-view.ts';
import type { PlayerView } from '../../view/view.ts';
import { dossierOn } from '../appraisal/enemies.ts';

/** Cards and fighters that a rehearsal creates count up from here, clear of any real uid. */
export const FIRST_IMAGINED_UID = 1_000_000;

/** Finds its place in its pattern as a player would: by the move that it shows, at about this turn. */
function guessAiState(content: Content, { id, stage, intent }: EnemyView, turn: number): AiState {
  const def = lookUp(content.enemies, id);
  const { scripts } = dossierOn(content, def, stage?.index ?? 0);
  const onTime = scripts.map((script) => script[turn - 1]);
  const beat =
    onTime.find((it) => it?.intent.name === intent.name) ??
    scripts[0]?.find((it) => it.intent.name === intent.name) ??
    scripts.flat().find((it) => it.intent.name === intent.name) ??
    onTime[0];
  const state = beat?.after ?? { ...FRESH_AI_STATE, phase: stage?.index ?? 0 };
  const reactionsReadyOn = reactionsOf(def, state).map(({ tell, cooldown }) =>
    tell === intent.reason ? turn + cooldown + 1 : 0,
  );
  return { ...state, debuffReadyOn: 0, reactionsReadyOn };
}

function rebuildIntent(content: Content, { id, intent }: EnemyView): Intent {
  const { type, name, effects, multiplier } = intent;
  const move = lookUp(content.enemies, id).moves.find((it) => it.name === name)?.id ?? name;
  const plain: Intent = type === 'ATTACK' ? { type, move, name, effects, multiplier } : { type, move, name, effects };
  return intent.reason ? { ...plain, reason: { tell: intent.reason, note: intent.note ?? '' } } : plain;
}

function rebuildEnemy(content: Content, enemy: EnemyView, turn: number, stream: Stream): Enemy {
  const { uid, id, hp, maxHp, block, armour, statuses } = enemy;
  const intent = rebuildIntent(content, enemy);
  const ai = guessAiState(content, enemy, turn);
  const { opening: shown, reason: tell = '' } = enemy.intent;
  const opening = shown && { value: 0, ...shown, tell };
  const held = { opening, loot: enemy.loot ?? undefined, prepared: enemy.prepared };
  return { uid, id, hp, maxHp, block, armour, statuses, intent, previousIntent: null, ...held, ai, stream };
}

/** A state that agrees with all that the player sees. The order of the draw and the streams are invented. */
export function rebuild(
  content: Content,
  blank: RunState,
  player: PlayerView,
  view: BattleView,
  dice: Dice,
): BattleContext {
  const { hp, maxHp, gold, deck, relics, potions } = player;
  const draw = dice.shuffle(view.draw);
  const stream = dice.stream();
  const battle: BattleState = {
    kind: 'battle',
    encounter: view.encounter,
    tier: view.tier,
    phase: 'PLAYER_TURN',
    turn: view.turn,
    energy: view.energy,
    player: { uid: PLAYER, hp, maxHp, block: view.block, armour: view.armour, statuses: view.statuses },
    enemies: view.enemies.map((enemy) => rebuildEnemy(content, enemy, view.turn, stream)),
    fallen: [],
    droids: view.droids.map(({ uid, id, hp, maxHp, state }) => ({ uid, id, hp, maxHp, state })),
    draw,
    hand: view.hand.map(({ uid, id, upgraded }) => ({ uid, id, upgraded })),
    discard: view.discard,
    exhausted: view.exhausted,
    powers: [],
    inPlay: null,
    queue: [],
    choice: null,
    memory: memoryFrom(tellsOf(content), view.memory, view.thisTurn),
    bladesThisTurn: view.bladesThisTurn,
    played: view.played,
    wrongFootedOn: view.enemies.some(({ intent }) => intent.opening?.isMet) ? view.turn : undefined,
    counters: view.counters,
    lastHurtBy: null,
    stream,
    nextUid: FIRST_IMAGINED_UID,
  };
  return { content, battle, run: { ...blank, encounter: battle, hp, maxHp, gold, deck, relics, potions } };
}
