import { hashValue } from '../common/hash.ts';
import { Dice, deriveStream } from '../common/random.ts';
import { type Content, cardDef } from '../content/content.ts';
import { encounterAt } from '../rooms/flow.ts';
import { type RunContext, roomKey } from '../run/context.ts';
import type { BattleState } from '../state/battle.ts';
import type { EnemyState } from '../state/fighters.ts';
import type { MapNode } from '../state/map.ts';
import type { Card } from '../state/primitives.ts';
import type { RunState } from '../state/run.ts';
import { lookInto, roomsInSight } from './map-view.ts';

const MOST_DRAWS = 100;

/** Draws a room's fight again, until it looks from the map as it did. */
function lookalikeFight({ content, run }: RunContext, node: MapNode, seed: string): string {
  const looksOf = (state: RunState): number => hashValue(0, lookInto({ content, run: state }, node));
  const shown = looksOf(run);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const redrawn = { ...run, seed: `${seed} ${draw}`, foretold: undefined };
    if (looksOf(redrawn) === shown) return encounterAt({ content, run: redrawn }, node);
  }
  return encounterAt({ content, run }, node);
}

/** Cards that are being looked at keep their places, and so do openers before the first hand is drawn. */
function reshuffleDraw(content: Content, { draw, choice, turn, phase }: BattleState, dice: Dice): Card[] {
  const isBeforeFirstHand = turn === 0 || (turn === 1 && phase === 'PLAYER_START');
  const staysPut = (card: Card): boolean =>
    choice?.among?.includes(card.uid) || (isBeforeFirstHand && cardDef(content, card).opener === true);
  const hidden = dice.shuffle(draw.filter((card) => !staysPut(card)).sort((a, b) => a.uid - b.uid));
  return draw.map((card) => (staysPut(card) ? card : (hidden.pop() ?? card)));
}

function reshuffleBattle(content: Content, battle: BattleState, seed: string): BattleState {
  const dice = new Dice(deriveStream(seed, 'battle'));
  const withNewStream = (enemy: EnemyState): EnemyState => ({
    ...enemy,
    stream: deriveStream(seed, `enemy ${enemy.uid}`),
  });
  return {
    ...battle,
    draw: reshuffleDraw(content, battle, dice),
    enemies: battle.enemies.map(withNewStream),
    fallen: battle.fallen.map(withNewStream),
    stream: dice.stream(),
  };
}

/** A run that looks the same to the player, in which all that is hidden comes from `text` and not from the seed. */
export function reshuffle(content: Content, run: RunState, text: string): RunState {
  const context = { content, run };
  const seed = `reshuffle\n${text}`;
  const { encounter } = run;
  const fights = roomsInSight(run).map((node) => [roomKey(run, node.id), lookalikeFight(context, node, seed)]);
  return {
    ...run,
    seed,
    foretold: Object.fromEntries(fights),
    encounter: encounter?.kind === 'battle' ? reshuffleBattle(content, encounter, seed) : encounter,
  };
}
