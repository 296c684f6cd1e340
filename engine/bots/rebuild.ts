import { FRESH_AI_STATE } from '../ai/context.ts';
import { preparedAnswers, reactionsOf } from '../ai/reactions.ts';
import { ON_PLAY } from '../battle/phases.ts';
import type { Complete } from '../common/frozen.ts';
import type { Dice, Stream } from '../common/random.ts';
import { type Content, lookUp } from '../content/content.ts';
import { memoryFrom } from '../memory/memory.ts';
import { tellsOf } from '../memory/tells.ts';
import type { BattleState } from '../state/battle.ts';
import { PLAYER } from '../state/events.ts';
import type { AiState, EnemyState, Intent } from '../state/fighters.ts';
import type { RunState } from '../state/run.ts';
import type { BattleView, EnemyView } from '../view/battle-view.ts';
import { FIRST_IMAGINED_UID } from './imagined-run.ts';
import { scriptsOf } from './study/enemies.ts';

/** Finds its place in its pattern as a player would: by the move that it shows, at about this step. */
function guessAiState(
  content: Content,
  { id, stage, intent, prepared }: EnemyView,
  step: number,
  turn: number,
): AiState {
  const { calm, provoked } = scriptsOf(content, id, stage?.index ?? 0);
  const scripts = [calm, ...provoked.values()];
  const onTime = scripts.map((script) => script[step - 1]);
  const beat =
    onTime.find((it) => it?.intent.name === intent.name) ??
    calm.find((it) => it.intent.name === intent.name) ??
    scripts.flat().find((it) => it.intent.name === intent.name) ??
    onTime[0];
  const state = beat?.after ?? { ...FRESH_AI_STATE, phase: stage?.index ?? 0 };
  const reactions = [
    ...preparedAnswers(tellsOf(content), prepared),
    ...reactionsOf(lookUp(content.enemies, id), state),
  ];
  const reactionsReadyOn = reactions.map(({ tell, cooldown }) => (tell === intent.reason ? turn + cooldown + 1 : 0));
  return { ...state, debuffReadyOn: 0, reactionsReadyOn };
}

function rebuildIntent(content: Content, { id, intent }: EnemyView): Intent {
  const { type, name, effects, multiplier } = intent;
  const move = lookUp(content.enemies, id).moves.find((it) => it.name === name)?.id ?? name;
  const plain: Intent = type === 'ATTACK' ? { type, move, name, effects, multiplier } : { type, move, name, effects };
  return intent.reason ? { ...plain, reason: { tell: intent.reason, note: intent.note ?? '' } } : plain;
}

function rebuildEnemy(content: Content, enemy: EnemyView, turn: number, stream: Stream): Complete<EnemyState> {
  const { uid, id, hp, maxHp, block, armour, statuses, prepared, name, epithet, loot, intent } = enemy;
  return {
    uid,
    id,
    hp,
    maxHp,
    block,
    armour,
    statuses,
    prepared,
    intent: rebuildIntent(content, enemy),
    witness: enemy.witness,
    evidence: enemy.evidence,
    sureOf: undefined,
    previousIntent: null,
    opening: intent.opening && { value: 0, ...intent.opening, tell: intent.reason ?? '' },
    loot: loot ?? undefined,
    title: epithet === null ? undefined : { name, epithet },
    rival: enemy.rival,
    // A rival's own pattern has only every second turn.
    ai: guessAiState(content, enemy, enemy.rival?.cards.length ? Math.ceil(turn / 2) : turn, turn),
    stream,
  };
}

/**
 * Puts an imagined run into a battle that agrees with all that the player sees. The order of the draw and the streams
 * are invented. `Complete` makes the compiler ask for every field of the state.
 */
export function rebuild(content: Content, run: RunState, view: BattleView, dice: Dice): RunState {
  const { block, armour, statuses, choice, turn } = view;
  const inPlay = choice?.inPlay ?? null;
  const seen = choice?.question.among?.toReversed() ?? [];
  const draw = dice.shuffle(view.draw).sort((a, b) => seen.indexOf(a.uid) - seen.indexOf(b.uid));
  const stream = dice.stream();
  const battle: Complete<BattleState> = {
    kind: 'battle',
    encounter: view.encounter,
    tier: view.tier,
    turn,
    energy: view.energy,
    droids: view.droids.map(({ uid, id, maxHp, hp, state, refits }) => ({ uid, id, maxHp, hp, state, refits })),
    discard: view.discard,
    exhausted: view.exhausted,
    played: view.played,
    leanings: view.leanings,
    bladesThisTurn: view.bladesThisTurn,
    counters: view.counters,
    phase: inPlay ? ON_PLAY.event.to : 'PLAYER_TURN',
    player: { uid: PLAYER, hp: run.hp, maxHp: run.maxHp, block, armour, statuses },
    enemies: view.enemies.map((enemy) => rebuildEnemy(content, enemy, turn, stream)),
    fallen: [],
    draw,
    hand: view.hand.map(({ type: _type, cost: _cost, ...card }) => card),
    powers: [],
    inPlay,
    queue: inPlay ? ON_PLAY.jobs : [],
    choice: choice && { ...choice.question, depth: 0 },
    memory: memoryFrom(tellsOf(content), view.memory, view.thisTurn),
    wrongFootedOn:
      view.counters.wrongFootings || view.enemies.some(({ intent }) => intent.opening?.isMet) ? turn : undefined,
    playedBefore: undefined,
    bestTurn: undefined,
    deathblow: undefined,
    bolt: undefined,
    lastHurtBy: null,
    stream,
    nextUid: FIRST_IMAGINED_UID,
  };
  return { ...run, encounter: battle };
}
