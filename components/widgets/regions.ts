import type { Rect } from '../hooks/use-size.ts';

/** What a region can do without, in the order that room is given to it. So art is the first to go. */
const EXTRAS = ['frames', 'flavour', 'art'] as const;
export type Extra = (typeof EXTRAS)[number];

/** The rows or columns that one region asks for. Each of the extras is granted whole or not at all. */
export interface Claim extends Partial<Readonly<Record<Extra, number | undefined>>> {
  /** The least that it can be drawn in. */
  readonly needs?: number;
  /** More for information. It may get only part, and must then end its list with "+2 more". */
  readonly information?: number;
  /** The most that it can use of what is left at the end. */
  readonly grows?: number;
}

export interface Region extends Rect {
  /** The extras that it asked for and was given. */
  readonly has: Readonly<Record<Extra, boolean>>;
  /** How much of its `needs` and `information` it had to do without. */
  readonly shortBy: number;
}

/**
 * Cuts an area into rows or columns, which lie in the order of the claims and never overlap or leave the area.
 * Room goes to needs, information, frames, flavour, art and growth, in that order. Within each, it goes to the
 * regions named in `first`, and then to the rest as they lie.
 */
export function divide<Name extends string>(
  area: Rect,
  into: 'rows' | 'columns',
  claims: Readonly<Record<Name, Claim>>,
  first: readonly NoInfer<Name>[] = [],
): Record<Name, Region> {
  const shares = (Object.entries(claims) as [Name, Claim][]).map(([name, claim]) => ({
    name,
    claim,
    size: 0,
    shortBy: 0,
    has: { frames: false, flavour: false, art: false },
  }));
  const rankOf = (name: Name): number => (first.includes(name) ? first.indexOf(name) : first.length);
  const ranked = shares.toSorted((a, b) => rankOf(a.name) - rankOf(b.name));
  let left = Math.max(0, into === 'rows' ? area.height : area.width);
  const grant = (share: { size: number }, asked: number): number => {
    const given = Math.max(0, Math.min(asked, left));
    share.size += given;
    left -= given;
    return given;
  };

  for (const kind of ['needs', 'information'] as const) {
    for (const share of ranked) {
      const asked = Math.max(0, share.claim[kind] ?? 0);
      share.shortBy += asked - grant(share, asked);
    }
  }
  for (const extra of EXTRAS) {
    for (const share of ranked) {
      const asked = share.claim[extra];
      share.has[extra] = asked !== undefined && asked <= left;
      if (share.has[extra]) grant(share, asked ?? 0);
    }
  }
  // Shared evenly. The modest go first, so that what they cannot use passes to the others.
  const growing = ranked.filter(({ claim }) => claim.grows).sort((a, b) => (a.claim.grows ?? 0) - (b.claim.grows ?? 0));
  for (const [index, share] of growing.entries()) {
    grant(share, Math.min(share.claim.grows ?? 0, Math.floor(left / (growing.length - index))));
  }

  const { x, y, width, height } = area;
  let offset = 0;
  const regions = shares.map(({ name, size, has, shortBy }) => {
    const rect =
      into === 'rows' ? { x, y: y + offset, width, height: size } : { x: x + offset, y, width: size, height };
    offset += size;
    return [name, { ...rect, has, shortBy }];
  });
  return Object.fromEntries(regions);
}

/** Shares rows or columns among the items of a list. None gets more than it wants, or less than one that wants less. */
export function shareEvenly(room: number, wants: readonly number[]): number[] {
  const claims = Object.fromEntries(wants.map((want, index) => [index, { needs: Math.min(want, 1), grows: want - 1 }]));
  return Object.values(divide({ x: 0, y: 0, width: 1, height: room }, 'rows', claims)).map(({ height }) => height);
}

/** Moves rows that do not fill their area to the middle of it. */
export function centred<Name extends string>(area: Rect, rows: Record<Name, Region>): Record<Name, Region> {
  const regions = Object.entries<Region>(rows);
  const above = Math.floor(regions.reduce((left, [, { height }]) => left - height, area.height) / 2);
  const moved = regions.map(([name, region]) => [name, { ...region, y: region.y + above }]);
  return Object.fromEntries(moved);
}
