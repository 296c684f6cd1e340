import {
  type BattleView,
  type Card,
  type Content,
  lookUp,
  PLAYER,
  type ProfileEvent,
  type View,
} from '../../engine/index.ts';

/** What surrounds one event, for the words that the event cannot give by itself. */
export interface Scene {
  readonly content: Content;
  readonly before: BattleView | undefined;
  readonly after: BattleView | undefined;
  /** All the events of the action. */
  readonly events: readonly ProfileEvent[];
  /** Whose card, potion or move is under way. Nobody's, while a turn starts or ends. */
  readonly actor: number | undefined;
  nameOf(uid: number): string;
  /** A card as it was until this event. */
  formerly(card: Card): Card | undefined;
}

/** Names everyone who takes part, those who arrive and leave within the one action included. */
function namesIn(content: Content, views: readonly View[], events: readonly ProfileEvent[]): Map<number, string> {
  const names = new Map([[PLAYER, 'You']]);
  for (const { battle } of views) {
    for (const { uid, name } of battle?.enemies ?? []) names.set(uid, name);
    for (const { uid, id } of battle?.droids ?? []) names.set(uid, lookUp(content.droids, id).name);
  }
  for (const event of events) {
    if ((event.type === 'enemySummoned' || event.type === 'enemyDied') && !names.has(event.enemy))
      names.set(event.enemy, lookUp(content.enemies, event.id).name);
    if (event.type === 'droidDeployed') names.set(event.droid, lookUp(content.droids, event.id).name);
  }
  return names;
}

function actorAt(event: ProfileEvent, actor: number | undefined): number | undefined {
  if (event.type === 'enemyActed') return event.enemy;
  if (['cardPlayed', 'potionUsed', 'cardPicked', 'optionChosen'].includes(event.type)) return PLAYER;
  return event.type === 'phaseChanged' && event.to !== 'CARD_RESOLVING' ? undefined : actor;
}

/** Tells each event of an action in its scene. */
export function inScenes<Told>(
  content: Content,
  views: readonly [before: View, after: View],
  events: readonly ProfileEvent[],
  tell: (scene: Scene, event: ProfileEvent) => Told,
): Told[] {
  const [{ battle: before }, { battle: after }] = views;
  const names = namesIn(content, views, events);
  const piles = before
    ? [...before.played, ...before.hand, ...before.draw, ...before.discard, ...before.exhausted]
    : [];
  const cards = new Map(piles.map((card) => [card.uid, card]));
  const nameOf = (uid: number): string => names.get(uid) ?? 'Something';
  let actor: number | undefined;
  return events.map((event) => {
    actor = actorAt(event, actor);
    const told = tell({ content, before, after, events, actor, nameOf, formerly: ({ uid }) => cards.get(uid) }, event);
    if ('card' in event) cards.set(event.card.uid, event.card);
    return told;
  });
}
