import type * as z from 'zod';
import { achievement } from './schemas/achievements.ts';
import { card } from './schemas/cards.ts';
import { encounter, enemy } from './schemas/enemies.ts';
import { event, offer } from './schemas/events.ts';
import { droid, potion, relic, status } from './schemas/items.ts';
import { reputation } from './schemas/reputations.ts';
import { stamp } from './schemas/stamps.ts';
import { tellDef } from './schemas/tells.ts';
import { twist } from './schemas/twists.ts';
import { character, dungeon, lines, mode, scene, tuning } from './schemas/world.ts';

/** The schema of one entry, for each kind of content. A kind is also the name of its file or folder. */
export const CONTENT_SCHEMAS = {
  cards: card,
  statuses: status,
  droids: droid,
  relics: relic,
  potions: potion,
  stamps: stamp,
  tells: tellDef,
  reputations: reputation,
  enemies: enemy,
  encounters: encounter,
  events: event,
  offers: offer,
  dungeons: dungeon,
  scenes: scene,
  lines,
  characters: character,
  modes: mode,
  twists: twist,
  tuning,
  achievements: achievement,
} as const;

export type ContentKind = keyof typeof CONTENT_SCHEMAS;
export type Entry<Kind extends ContentKind> = z.infer<(typeof CONTENT_SCHEMAS)[Kind]>;
export type ContentEntries = { readonly [Kind in ContentKind]: readonly Entry<Kind>[] };
