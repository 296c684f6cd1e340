import { type Content, type FightAhead, lookUp, type MapGraph, type MapNode, sentences } from '../../engine/index.ts';
import type { Detail } from '../details/detail.ts';
import { habitName } from '../details/habits.ts';
import { holdingText, kitText, rivalDetail, rivalName } from '../details/rivals.ts';
import { ROOMS, roomLook } from './rooms.ts';
import { firstBeyond, LANDMARKS } from './routes.ts';

/** What a fight will look for, as in "Looks for Flurry (prepared), Hexer." */
export function watchText(content: Content, { watches, prepared, watchesMoreLater }: FightAhead): string {
  const names = watches.map((tell) => `${habitName(content, tell)}${prepared.includes(tell) ? ' (prepared)' : ''}`);
  return `Looks for ${names.join(', ') || 'nothing'}${watchesMoreLater ? ', and more later' : ''}.`;
}

/** Who waits in a room, if it is anyone in particular. */
export function occupantText(content: Content, { boss, rival }: FightAhead): string {
  if (rival)
    return sentences([
      `${rivalName(rival)}, rank ${rival.rank}.`,
      holdingText(content, rival),
      kitText(content, rival),
    ]);
  return boss ? `${lookUp(content.enemies, boss).name}.` : '';
}

/** All that is known of a room before it is entered. */
export function roomDetail(content: Content, map: MapGraph, node: MapNode, fight?: FightAhead): Detail {
  const { name, promise } = roomLook(node);
  const soonest = LANDMARKS.flatMap((type) => {
    const floor = firstBeyond(map, node, type);
    return floor === undefined ? [] : [{ floor, name: ROOMS[type].name.toLowerCase() }];
  }).sort((a, b) => a.floor - b.floor);
  const text = `${soonest.map((it) => `${it.name} on ${it.floor}`).join(', ')}.`;
  const notes = [
    ...(fight ? [{ text: watchText(content, fight) }] : []),
    ...(soonest.length > 0 ? [{ term: 'Soonest', text }] : []),
  ];
  const kind = `floor ${node.height}`;
  const rival = fight?.rival && rivalDetail(content, fight.rival, `on ${kind}, with ${fight.rival.hp} HP`);
  if (rival) return { ...rival, notes: [...(rival.notes ?? []), ...notes] };
  return { title: fight?.boss ? lookUp(content.enemies, fight.boss).name : name, kind, text: promise, notes };
}
