// What makes one rival unlike another of its kind. A rival outlives the content that it was made under, so whatever it
// names may be missing.
import { cardAsMove } from '../battle/card-moves.ts';
import type { Content } from '../content/content.ts';
import type { Move } from '../content/schemas/enemies.ts';
import type { StatusDef } from '../content/schemas/items.ts';
import type { Wound } from '../content/schemas/rivals.ts';
import type { Status } from '../state/fighters.ts';
import type { Rival } from '../state/grudges.ts';

/** The damage that it should deal in a turn. */
export function powerOf({ dungeons, tuning }: Content, { dungeon, rank }: Rival): number {
  const ranks = tuning.rivals?.ranks ?? [];
  return (dungeons.get(dungeon)?.rival?.damage ?? 1) * (ranks[Math.min(rank, ranks.length) - 1]?.damage ?? 1);
}

export function traitOf({ statuses }: Content, { death }: Rival): StatusDef | undefined {
  const after = (manner: string): StatusDef | undefined =>
    [...statuses.values()].find(({ trait }) => trait?.manner === manner);
  return after(death.manner) ?? after('plain');
}

export const scarFrom = ({ statuses }: Content, wound: Wound | undefined): StatusDef | undefined =>
  wound && [...statuses.values()].find(({ scar }) => scar?.wound === wound);

/** Its trait, and then any scar. */
export function statusesOfRival(content: Content, rival: Rival): Status[] {
  return [traitOf(content, rival), scarFrom(content, rival.scar)].flatMap((def) => {
    const share = (def?.trait ?? def?.scar)?.share ?? 0;
    return def ? { id: def.id, stacks: Math.max(1, Math.round(share * powerOf(content, rival))) } : [];
  });
}

/** The player's cards as it plays them. Each is worth its damage a turn, with the `strength` that it starts with. */
export function movesOfRival(content: Content, rival: Rival, strength = 0): Move[] {
  return (rival.cards ?? [])
    .flatMap((id) => content.cards.get(id) ?? [])
    .flatMap((card) => cardAsMove(content, card, powerOf(content, rival), strength) ?? [])
    .slice(0, content.tuning.rivals?.cards ?? 0);
}
