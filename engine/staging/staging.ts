import type { Frozen } from '../common/frozen.ts';
import type { BattleTier } from '../state/battle.ts';
import type { Rival } from '../state/grudges.ts';
import type { DeckPick, RunSetup } from '../state/run.ts';
import type { View } from '../view/view.ts';

/** Every field may be left out, or be undefined. */
type Given<Fields> = { readonly [Key in keyof Fields]?: Frozen<Fields[Key]> | undefined };

export type FighterStaging = Given<{ hp: number; block: number; armour: number; statuses: Record<string, number> }>;

/** `stage` counts from 1. */
export type EnemyStaging = FighterStaging & Given<{ stage: number }>;

export type RivalStaging = Pick<Rival, 'enemy'> &
  Given<
    Pick<Rival, 'name' | 'epithet' | 'dungeon' | 'rank' | 'habit' | 'relic' | 'cards' | 'scar'> & {
      readonly manner: string;
    }
  >;

export type BattleStaging = FighterStaging &
  Given<{
    turn: number;
    energy: number;
    hand: string[];
    discard: string[];
    droids: string[];
    tells: string[];
    enemies: EnemyStaging[];
  }>;

/** A moment of a run, declared and not played to. Its ids must be in the content. docs/scenes.md explains each field. */
export type Staging = BattleStaging &
  Given<Pick<RunSetup, 'mode' | 'character' | 'notoriety' | 'twists' | 'deck' | 'relics' | 'fight'>> &
  Given<{
    maxHp: number;
    gold: number;
    potions: string[];
    file: Given<{ marks: Record<string, number>; known: string[]; perks: string[]; cover: string }>;
    dungeon: string;
    gossip: string;
    floor: number;
    tier: BattleTier | 'rival';
    rivals: RivalStaging[];
    event: string;
    cards: string[];
    pick: Extract<DeckPick, string>;
    stamp: string;
    witnesses: { enemy: string; tell: string }[];
    evidence: { cards: string[]; damage: number };
  }> & { readonly screen: View['screen'] | 'bargain' | 'parley' | 'perk' | 'cover' | 'fork'; readonly seed: string };

/** The rules cannot bring about what a field asks for. */
export class StagingError extends Error {
  readonly path: readonly (string | number)[];

  constructor(path: readonly (string | number)[], message: string) {
    super(message);
    this.path = path;
  }
}
