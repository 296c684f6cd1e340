import { canHaveDroids, clamp, type EnemyDef, type Picture, PLAYER } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import type { Rect } from '../surface/index.ts';
import { widest } from '../theme/text.ts';
import { figureRect } from '../widgets/figure.ts';
import { type PictureSize, spriteOf } from '../widgets/sprites.ts';
import type { Berth } from './lettering.ts';
import { type Seat, seatsOf } from './seats.ts';

/** Where one fighter is drawn, from the top down. */
export interface Place {
  /** An empty seat has none, and nor has a droid's place, which goes by its order in the squad. */
  readonly uid: number | undefined;
  /** Undefined if there is no room for its picture. */
  readonly size: PictureSize | undefined;
  /** All of the rest. */
  readonly column: Rect;
  readonly intent: Berth;
  readonly figure: Rect;
  readonly name: Berth;
  readonly bar: Rect;
  /** Its defences and statuses. */
  readonly held: Berth;
}

export interface Places {
  readonly hero: Place;
  readonly droids: readonly Place[];
  readonly enemies: readonly Place[];
}

/** The rows that the fighters have. */
export interface Room {
  readonly columns: number;
  readonly top: number;
  /** The row under their feet. */
  readonly floor: number;
  readonly heldRows: number;
}

/** A badge stands this far over a figure's head, and rises for a long intent where there is room. */
export const INTENT_ROWS = 3;
const MOST_INTENT_ROWS = 5;
const FIGURE_ROWS = { small: 5, large: 10 } as const;
/** A fighter's words can just be read in the least width, are whole in the easy one, and drift apart past the most. */
const WIDTHS = { least: 10, hero: 13, easy: 16, minion: 20, most: 30, bar: 22 } as const;
const NO_MANS_LAND = { least: 2, most: 30 } as const;
/** From the middle of the hero to that of the first enemy. Any closer, and a narrow window would crowd them. */
const CLOSEST_SIDES = 40;
const DROID = { width: 5, height: 3, named: 12 } as const;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const widthAt = (picture: Picture, size: PictureSize): number => widest(spriteOf(picture, size).rows);

/** Content need not define any character, and then the player has no picture. */
export const heroOf = ({ content, view }: Pick<Situation, 'content' | 'view'>): Picture =>
  content.characters.get(view.character) ?? {};

const allSmall = (): boolean => false;

/** Who is drawn large, from the grandest staging to the plainest. The hero has no definition. */
const STAGINGS: readonly ((def?: EnemyDef) => boolean)[] = [
  () => true,
  (def) => def?.tier !== 'minion',
  (def) => def?.tier === 'boss',
  allSmall,
];

interface Squad {
  readonly across: number;
  readonly pitch: number;
}

/** From a named row on the floor to two close ranks. */
function squadsFor(slots: number): Record<'named' | 'row' | 'ranks' | 'close', Squad> {
  const half = Math.ceil(slots / 2);
  return {
    named: { across: slots, pitch: DROID.named },
    row: { across: slots, pitch: DROID.width + 1 },
    ranks: { across: half, pitch: DROID.width + 1 },
    close: { across: half, pitch: DROID.width },
  };
}

const spanOf = ({ across, pitch }: Squad): number => across * pitch;

/** Widens the narrowest first, a column at a time, until the room or every limit is reached. */
function widen(widths: readonly number[], limits: readonly number[], room: number): number[] {
  const grown = [...widths];
  for (let spare = room - sum(widths); spare > 0; spare--) {
    const open = grown.map((width, index) => (width < (limits[index] ?? 0) ? width : Infinity));
    const narrowest = Math.min(...open);
    if (narrowest === Infinity) break;
    grown[open.indexOf(narrowest)] = narrowest + 1;
  }
  return grown;
}

function placeAt(room: Room, x: number, width: number, picture: Picture, size: PictureSize): Omit<Place, 'uid'> {
  const { top, floor, heldRows } = room;
  const figure = figureRect(picture, { x: x + Math.floor(width / 2), ground: floor, size });
  const head = floor - Math.max(figure.height, FIGURE_ROWS[size]);
  const y = Math.max(top, head - MOST_INTENT_ROWS);
  const row = (at: number, height = 1): Rect => ({ x, y: at, width: width - 1, height });
  const barWidth = Math.min(width - (width > WIDTHS.hero ? 2 : 1), Math.max(WIDTHS.bar, figure.width - 6));
  return {
    size: figure.width <= width ? size : undefined,
    column: { x, y, width, height: floor + 2 + heldRows - y },
    intent: row(y, figure.width <= width ? Math.max(INTENT_ROWS, head - y) : floor - y),
    figure,
    name: row(floor),
    bar: { x: x + Math.floor((width - barWidth) / 2), y: floor + 1, width: barWidth, height: 1 },
    held: row(floor + 2, heldRows),
  };
}

/** A droid with no room for its name stands a row nearer, so that a second rank fits behind it. */
function droidPlace({ floor, top }: Room, left: number, { across, pitch }: Squad, order: number, count: number): Place {
  const isNamed = pitch === DROID.named;
  const x = left + (order % across) * pitch;
  const barRow = floor + 1 - Math.floor(order / across) * (DROID.height + 2);
  const y = barRow - Number(isNamed) - DROID.height;
  const width = Math.max(DROID.width, pitch - 1);
  const inset = Math.floor((width - DROID.width) / 2);
  // Its words have a second row if nobody stands behind it, and a column parts them from its neighbour's.
  const rows = !isNamed && order + across >= count && y - 2 >= top && pitch > width ? 2 : 1;
  return {
    uid: undefined,
    size: 'small',
    column: { x, y: y - rows, width: pitch, height: barRow - y + 1 + rows },
    intent: { x, y: y - rows, width, height: rows },
    figure: { x: x + inset, y, width: DROID.width, height: DROID.height },
    name: { x, y: barRow - 1, width, height: Number(isNamed) },
    bar: { x: x + inset, y: barRow, width: DROID.width - Number(pitch === DROID.width), height: 1 },
    held: { x, y: barRow + 1, width, height: 0 },
  };
}

/** One way to stand everyone: the hero first, and then each seat. */
interface Casting {
  readonly seats: readonly Seat[];
  readonly sizes: readonly PictureSize[];
  /** The widths that just hold the pictures. */
  readonly least: readonly number[];
}

const easyWidths = ({ least, seats }: Casting): number[] =>
  least.map((width, index) => Math.max(WIDTHS.easy, width + 2, widest([seats[index - 1]?.title ?? '']) + 3));

/** The grandest that fits. Spare seats go before pictures shrink, and the gaps of the dead close only to keep them. */
function castingFor(situation: Situation, { floor, top }: Room, columns: number): Casting {
  const hero = heroOf(situation);
  const cast = (isLarge: (typeof STAGINGS)[number], seats: readonly Seat[]): Casting => {
    const defs = seats.map(({ def }) => def);
    const sizes = [undefined, ...defs].map((def): PictureSize => (isLarge(def) ? 'large' : 'small'));
    const least = [hero, ...defs].map((picture, index) =>
      Math.max(index === 0 ? WIDTHS.hero : WIDTHS.least, widthAt(picture, sizes[index] ?? 'small')),
    );
    return { seats, sizes, least };
  };
  const seats = seatsOf(situation);
  const needed = seats.filter(({ isSpare }) => !isSpare);
  for (const isLarge of floor - top >= FIGURE_ROWS.large + INTENT_ROWS ? STAGINGS : [allSmall]) {
    const [roomy, close] = [cast(isLarge, seats), cast(isLarge, needed)];
    if (sum(easyWidths(roomy)) <= columns) return roomy;
    if (sum(close.least) + (isLarge === allSmall ? 0 : close.least.length) <= columns) return close;
  }
  return cast(
    allSmall,
    seats.filter(({ uid }) => uid !== undefined),
  );
}

/** The hero's width and each seat's. If the pictures cannot all fit, the seats share what there is. */
function widthsFor(casting: Casting, columns: number): number[] {
  const { seats, least } = casting;
  const share = Math.min(WIDTHS.least, Math.floor((columns - WIDTHS.hero) / seats.length));
  const [hero = 0, ...line] = least;
  const limits = [
    Math.max(WIDTHS.easy, hero) + 4,
    ...seats.map(({ def, title, isForSummons }, seat) =>
      isForSummons
        ? WIDTHS.easy
        : Math.max(def.tier === 'minion' ? WIDTHS.minion : WIDTHS.most, (line[seat] ?? 0) + 8, widest([title]) + 3),
    ),
  ];
  const fewest = [easyWidths(casting), least].find((widths) => sum(widths) <= columns);
  return widen(fewest ?? [WIDTHS.hero, ...seats.map(() => share)], limits, columns);
}

/** A survivor's words may spread over the empty seats beside it: half way to the next enemy, or to the line's end. */
export function withRoomOfTheDead({ enemies }: Places, place: Place): Place {
  const seat = enemies.indexOf(place);
  const roomIn = (side: readonly Place[]): number => {
    const next = side.findIndex(({ uid }) => uid !== undefined);
    const gap = sum(side.slice(0, next < 0 ? undefined : next).map(({ column }) => column.width));
    return next < 0 ? gap : Math.floor(gap / 2);
  };
  const [left, right] = [roomIn(enemies.slice(0, seat).toReversed()), roomIn(enemies.slice(seat + 1))];
  const spread = (home: Rect): Berth => {
    const gained = clamp(WIDTHS.most - 1 - home.width, 0, left + right);
    if (gained === 0) return home;
    // It keeps a column further from a neighbour, since its longer phrases would run into theirs.
    const [x, width] = [home.x - clamp(gained >> 1, gained - right, left), home.width + gained - Number(right === 0)];
    return { ...home, x, width, home };
  };
  return { ...place, intent: spread(place.intent), name: spread(place.name), held: spread(place.held) };
}

/** Stands everyone on the floor: the hero and its squad on the left, and the line on the right. */
export function placeFighters(situation: Situation, room: Room): Places {
  const { battle, board } = situation;
  const slots = Math.max(battle.droids.length, canHaveDroids(board) ? battle.droidSlots : 0);
  const { named, row, ranks, close } = squadsFor(slots);
  const casting = castingFor(situation, room, room.columns - spanOf(ranks));
  const fits = (widths: readonly number[], squad: Squad): boolean => sum(widths) + spanOf(squad) <= room.columns;
  const summons = casting.seats.filter(({ isForSummons }) => isForSummons).length;
  const squad =
    (summons > 0 ? [row] : [named, row]).find((it) => fits(easyWidths(casting), it)) ??
    (fits(casting.least, ranks) ? ranks : close);

  const [heroWidth = 0, ...widths] = widthsFor(casting, room.columns - spanOf(squad));
  const [heroSize = 'small', ...sizes] = casting.sizes;
  const spare = room.columns - spanOf(squad) - heroWidth - sum(widths);
  // The two sides stand a third in from the edges. What is kept for droids and summons is part of the gap.
  const apart = spanOf(squad) + sum(widths.slice(0, summons)) + (heroWidth + (widths[summons] ?? 0)) / 2;
  const wanted = clamp(
    Math.round(Math.max(room.columns / 3, CLOSEST_SIDES) - apart),
    NO_MANS_LAND.least,
    NO_MANS_LAND.most,
  );
  const between = Math.min(wanted, Math.floor(spare / 2));
  const left = Math.floor((spare - between) / 2);
  const lineLeft = left + heroWidth + spanOf(squad) + between;

  const own = placeAt(room, left, heroWidth, heroOf(situation), heroSize);
  // The hero holds the most, so its list runs on under the squad.
  const held = { ...own.held, x: own.bar.x, width: Math.min(lineLeft - 1 - own.bar.x, WIDTHS.most + 10) };
  return {
    hero: { ...own, uid: PLAYER, held },
    droids: Array.from({ length: slots }, (_, order) =>
      droidPlace(room, left + heroWidth, squad, order, battle.droids.length),
    ),
    enemies: casting.seats.map(({ def, uid }, seat) => ({
      uid,
      ...placeAt(room, lineLeft + sum(widths.slice(0, seat)), widths[seat] ?? 0, def, sizes[seat] ?? 'small'),
    })),
  };
}
