import { FRESH_AI_STATE } from '../../engine/ai/context.ts';
import { watchedBy } from '../../engine/ai/watching.ts';
import { createSnapshot } from '../../engine/index.ts';
import { memoryFrom, tallyOf } from '../../engine/memory/memory.ts';
import { contentWith, Game, shipped, TELLS } from '../support/game.ts';

export const ENEMIES = [...shipped.enemies.values()];
export const ENCOUNTERS = [...shipped.encounters.values()];

const tool = (id, effect, type = 'SKILL') => ({ id, name: id, type, cost: 0, effects: [effect] });
const TOOLS = [
  tool('test-tap', { type: 'DAMAGE', value: 10, pierce: true }),
  tool('test-slay', { type: 'LOSE_HP', value: 9999, target: 'target' }),
  tool('test-jab', { type: 'DAMAGE', value: 1 }, 'ATTACK'),
  tool('test-hex', { type: 'STATUS', status: 'weak', value: 1, target: 'target' }),
];
const withTools = contentWith({ cards: TOOLS });

/** A fight that the player outlasts, holding each of the tools each turn. */
export const arena = (fight, content = withTools, seed = 'test') =>
  new Game(
    { seed, fight, hp: 9000, relics: [], deck: content === withTools ? TOOLS.map(({ id }) => id) : [] },
    content,
  );

/** Sets the scene by changing a copy of the battle. */
export function arrange(game, change) {
  game.state = structuredClone(game.state);
  change(game.state.encounter);
}

export const stacks = ({ statuses }, id) => statuses.find((status) => status.id === id)?.stacks ?? 0;
export const given = (enemy, status) => stacks(shipped.enemies.get(enemy), status);
export const ofType = (events, type) => events.filter((event) => event.type === type);
export const moveOf = (enemy, id) => enemy.moves.find((move) => move.id === id);

/** What the enemies remember of a player who shows this tell and no other. */
export function memoryShowing(tell, cardType = 'ATTACK') {
  const { counters, threshold } = TELLS.get(tell);
  const { field } = counters.find(({ where }) => where?.cardType === cardType) ?? counters[0];
  return createSnapshot(TELLS, { [field]: threshold });
}

const LAST_TURN = [...TELLS.values()]
  .flatMap(({ counters }) => counters)
  .filter(({ lifetime, events }) => lifetime === 'turn' && !events.includes('turnEnded'));

/** Ends the turn so that it settles into `memory`, whatever was played. */
export function endTurnShowing(game, memory = createSnapshot(TELLS)) {
  arrange(game, (battle) => {
    const undefended = memory.consecutiveTurnsWithoutBlock > 0;
    battle.energy = memory.energyUnusedLastTurn;
    battle.player.hp = battle.player.maxHp * (memory.consecutiveTurnsAtLowHp > 0 ? shipped.tuning.lowHp / 2 : 1);
    battle.memory = memoryFrom(TELLS, memory, {
      ...tallyOf(TELLS, battle.memory),
      ...Object.fromEntries(LAST_TURN.map(({ field, thisTurn }) => [thisTurn, memory[field]])),
      defended: !undefended,
    });
  });
  return game.endTurn();
}

/** Lets turns pass until some enemy means to use a move. */
export function waitFor(game, name) {
  const isDue = () => game.battle.enemies.some(({ intent }) => intent.name === name);
  for (let turn = 0; turn < 8 && !isDue(); turn++) endTurnShowing(game);
  if (!isDue()) throw new Error(`Nobody used ${name}`);
}

/** Hits an enemy for 10, keeps the card in hand, and gives the damage dealt. */
export function tap(game, place = 0) {
  const [{ amount }] = ofType(game.play('test-tap', place), 'damaged');
  arrange(game, ({ hand, discard }) => hand.push(discard.pop()));
  return amount;
}

/** Ends the turn with an opening on that enemy, which ending the turn meets. */
export function wrongFoot(game, id) {
  arrange(game, ({ enemies }) => {
    const opening = { type: 'change', tell: 'flurry', value: 0, progress: 0, isMet: false };
    Object.assign(
      enemies.find((enemy) => enemy.id === id),
      { opening },
    );
  });
  return endTurnShowing(game);
}

export const stagesOf = ({ ai }) => (ai.type === 'staged' ? ai.stages : [undefined]);

export const allReactions = (enemy) => [...enemy.reactions, ...stagesOf(enemy).flatMap((it) => it?.reactions ?? [])];

export const tellsInStage = (enemy, phase) => watchedBy(enemy, { ...FRESH_AI_STATE, phase }).map(({ tell }) => tell);

/** The enemies that one can bring into the fight during a stage: by a move, a reaction or a trait. */
export function summonsOf(enemy, stage) {
  const reactions = [...enemy.reactions, ...(stage?.reactions ?? [])];
  const moves = stage ? stage.cycle.map((id) => moveOf(enemy, id)) : enemy.moves;
  const triggers = enemy.statuses.flatMap(({ id }) => shipped.statuses.get(id).triggers);
  return [
    ...[...moves, ...triggers].flatMap(({ effects }) => effects),
    ...reactions.flatMap(({ extra = [], atOnce = [] }) => [...atOnce, ...extra]),
    ...(stage?.onEnter ?? []),
  ]
    .filter(({ type }) => type === 'SUMMON')
    .map((effect) => shipped.enemies.get(effect.enemy));
}
