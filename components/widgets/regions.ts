import { clamp } from '../../engine/index.ts';
import type { Rect } from '../hooks/use-size.ts';

/** What a region can do without, in the order that room is given to it. So art is the first to go. */
export type Extra = 'frames' | 'flavour' | 'art';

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
  // Claims come in many shapes, which V8 is slow to read, so each is read once.
  const shares = (Object.keys(claims) as Name[]).map((name) => {
    const { needs = 0, information = 0, frames, flavour, art, grows = 0 }: Claim = claims[name];
    const has = { frames: false, flavour: false, art: false };
    return { name, needs, information, frames, flavour, art, grows, size: 0, shortBy: 0, has };
  });
  const ranked = [
    ...first.flatMap((name) => shares.filter((share) => share.name === name)),
    ...shares.filter(({ name }) => !first.includes(name)),
  ];
  let left = Math.max(0, into === 'rows' ? area.height : area.width);
  const grant = (share: { size: number }, asked: number): number => {
    const given = Math.max(0, Math.min(asked, left));
    share.size += given;
    left -= given;
    return given;
  };
  const insist = (share: { size: number; shortBy: number }, asked: number): void => {
    share.shortBy += Math.max(0, asked) - grant(share, asked);
  };
  const offer = (share: { size: number }, asked: number | undefined): boolean => {
    const fits = asked !== undefined && asked <= left;
    if (fits) grant(share, asked);
    return fits;
  };

  for (const share of ranked) insist(share, share.needs);
  for (const share of ranked) insist(share, share.information);
  for (const share of ranked) share.has.frames = offer(share, share.frames);
  for (const share of ranked) share.has.flavour = offer(share, share.flavour);
  for (const share of ranked) share.has.art = offer(share, share.art);
  // Shared evenly. The modest go first, so that what they cannot use passes to the others.
  const growing = ranked.filter(({ grows }) => grows).sort((a, b) => a.grows - b.grows);
  growing.forEach((share, index) => {
    grant(share, Math.min(share.grows, Math.floor(left / (growing.length - index))));
  });

  const { x, y, width, height } = area;
  const regions = {} as Record<Name, Region>;
  let offset = 0;
  for (const { name, size, has, shortBy } of shares) {
    regions[name] =
      into === 'rows'
        ? { x, y: y + offset, width, height: size, has, shortBy }
        : { x: x + offset, y, width: size, height, has, shortBy };
    offset += size;
  }
  return regions;
}

/** Shares rows or columns among the items of a list. None gets more than it wants, or less than one that wants less. */
export function shareEvenly(room: number, wants: readonly number[]): number[] {
  let left = Math.max(0, room);
  const shares = wants.map((want) => {
    const first = clamp(Math.min(want, 1), 0, left);
    left -= first;
    return { want, size: first };
  });
  const growing = shares.filter(({ want }) => want > 1).sort((a, b) => a.want - b.want);
  growing.forEach((share, index) => {
    const more = Math.min(share.want - 1, Math.floor(left / (growing.length - index)));
    share.size += more;
    left -= more;
  });
  return shares.map(({ size }) => size);
}

/** Moves rows that do not fill their area to the middle of it. */
export function centred<Name extends string>(area: Rect, rows: Record<Name, Region>): Record<Name, Region> {
  const regions = Object.entries<Region>(rows);
  const above = Math.floor(regions.reduce((left, [, { height }]) => left - height, area.height) / 2);
  const moved = regions.map(([name, region]) => [name, { ...region, y: region.y + above }]);
  return Object.fromEntries(moved);
}
