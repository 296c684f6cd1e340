import { type Content, type ContentKind, type Transition, twistsOf } from '../../engine/index.ts';

/** The kinds of entry that a run can be seen to meet. The rest are words, numbers or a profile's affair. */
export const MET_KINDS = [
  'characters',
  'cards',
  'relics',
  'potions',
  'stamps',
  'statuses',
  'droids',
  'enemies',
  'encounters',
  'events',
  'offers',
  'dungeons',
  'tells',
  'twists',
  'modes',
] as const satisfies readonly ContentKind[];

export type MetKind = (typeof MET_KINDS)[number];

const SOLD = { card: 'cards', relic: 'relics', potion: 'potions' } as const;

/** What one run has held, faced or been offered. A tell is met when an enemy reacts to it. */
export class Met {
  readonly ids = Object.fromEntries(MET_KINDS.map((kind) => [kind, new Set()])) as Record<MetKind, Set<string>>;

  noteStart(content: Content, { state }: Transition): void {
    this.ids.modes.add(state.mode);
    if (state.character) this.ids.characters.add(state.character);
    this.#addEach('twists', twistsOf(content, state.rules));
  }

  note(transition: Transition): void {
    const { deck, relics, potions } = transition.state;
    this.#addEach('cards', deck);
    this.#add(
      'stamps',
      deck.flatMap(({ stamp }) => stamp ?? []),
    );
    this.#add('relics', relics);
    this.#add('potions', potions);
    this.#noteRoom(transition);
    this.#noteEvents(transition);
  }

  #noteRoom({ state: { encounter: room } }: Transition): void {
    if (room?.kind === 'battle') {
      this.#addEach('enemies', room.enemies);
      for (const { statuses } of [room.player, ...room.enemies]) this.#addEach('statuses', statuses);
      for (const { refits = [] } of room.droids) this.#addEach('statuses', refits);
    } else if (room?.kind === 'reward') {
      this.#add('cards', room.cards);
      this.#add('relics', room.relics);
      if (room.stamp) this.ids.stamps.add(room.stamp);
      if (room.potion) this.ids.potions.add(room.potion);
    } else if (room?.kind === 'shop') {
      for (const { kind, id } of room.items) this.ids[SOLD[kind]].add(id);
      this.#addEach('stamps', room.stamps ?? []);
    } else if (room?.kind === 'chance') {
      this.ids.events.add(room.event);
      this.#add('offers', room.offers ?? []);
    }
  }

  /** For what comes and goes within one move. */
  #noteEvents({ events }: Transition): void {
    const { ids } = this;
    for (const event of events) {
      if (event.type === 'cardAdded' || event.type === 'cardChanged') ids.cards.add(event.card.id);
      else if (event.type === 'statusChanged') ids.statuses.add(event.status);
      else if (event.type === 'droidDeployed') ids.droids.add(event.id);
      else if (event.type === 'enemySummoned' || event.type === 'enemyDied') ids.enemies.add(event.id);
      else if (event.type === 'battleStarted') ids.encounters.add(event.encounter);
      else if (event.type === 'dungeonEntered') ids.dungeons.add(event.dungeon);
      else if (event.type === 'tellNoticed') ids.tells.add(event.tell);
    }
  }

  #add(kind: MetKind, ids: readonly string[]): void {
    for (const id of ids) this.ids[kind].add(id);
  }

  #addEach(kind: MetKind, things: readonly { readonly id: string }[]): void {
    for (const { id } of things) this.ids[kind].add(id);
  }
}
