import {
  currentNode,
  type FightAhead,
  type MapGraph,
  type MapNode,
  type Rival,
  sentences,
  viewFightsAhead,
} from '../../engine/index.ts';
import type { Game } from '../game/game-context.ts';
import { occupantText, watchText } from './room-words.ts';
import { reachableFrom } from './routes.ts';

export interface Sighting {
  readonly node: MapNode;
  readonly fight: FightAhead;
}

/** The fights that can still be reached, of those that anything is known about. */
export function sightings({ content, run, view: { map, fightsAhead } }: Game): Sighting[] {
  const here = currentNode(map);
  const fights = fightsAhead ?? viewFightsAhead({ content, run });
  return [...reachableFrom(map, here ? [here] : [])].flatMap((node) =>
    fights.filter((fight) => fight.node === node.id).map((fight) => ({ node, fight })),
  );
}

/** The boss and the rivals, which are known from the entrance. */
export const notables = (seen: readonly Sighting[]): Sighting[] =>
  seen.filter(({ fight }) => fight.boss || fight.rival);

export const spokenNotables = ({ content }: Game, seen: readonly Sighting[]): string[] =>
  notables(seen).map(({ node, fight }) =>
    sentences([
      `${fight.rival ? 'Rival' : 'Boss'} on floor ${node.height}:`,
      occupantText(content, fight),
      watchText(content, fight),
    ]),
  );

/** The rivals that no route would reach after this step. */
export function rivalsLeftBehind(map: MapGraph, seen: readonly Sighting[], step: MapNode): Rival[] {
  const ahead = reachableFrom(map, [step]);
  return seen.flatMap(({ node, fight: { rival } }) =>
    rival && node.state !== 'COMPLETED' && !ahead.has(node) ? [rival] : [],
  );
}
