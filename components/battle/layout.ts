import { type BattleView, type Content, clamp, lookUp } from '../../engine/index.ts';
import type { Rect, Size } from '../hooks/use-size.ts';
import { widest } from '../theme/text.ts';
import { cardSizeFor } from '../widgets/card-face.ts';

/** An enemy's intent and reason above its art, and its name, HP and statuses below. */
export const ROWS_AROUND_ART = 5;
export const SQUAD_WIDTH = 15;
const HERO_WIDTH = 16;
const NARROWEST_ENEMY = 13;
const WIDEST_ENEMY = 46;

export interface EnemySlot extends Rect {
  readonly art: readonly string[];
}

export interface BattleLayout {
  readonly stage: Rect;
  readonly squad: Rect;
  /** In a wide window the hero has a column apart from the droids. */
  readonly hero: Rect | null;
  readonly enemies: readonly EnemySlot[];
  /** Null when the line needs its room, and the memory shrinks to a strip. */
  readonly memory: Rect | null;
  readonly groundY: number | null;
  readonly playerY: number;
  readonly hand: Rect;
  readonly card: { readonly width: number; readonly height: number };
  readonly previewY: number;
  readonly log: Rect;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const widthFor = (art: readonly string[]): number => Math.max(NARROWEST_ENEMY, widest(art) + 1);

/** The largest art that fits: everyone's, then only a boss's, then no one's. Null if even that is too wide. */
function chooseArt(content: Content, { enemies }: BattleView, { width, height }: Rect): (readonly string[])[] | null {
  const defs = enemies.map(({ id }) => lookUp(content.enemies, id));
  const largeFor = (tiers: readonly string[]): (readonly string[])[] =>
    defs.map(({ art, largeArt, tier }) =>
      largeArt && tiers.includes(tier) && largeArt.length + ROWS_AROUND_ART <= height ? largeArt : art,
    );
  const options = [largeFor(['boss', 'elite', 'normal', 'minion']), largeFor(['boss']), largeFor([])];
  return options.find((arts) => sum(arts.map(widthFor)) <= width) ?? null;
}

function lineUp(arts: readonly (readonly string[])[], area: Rect): EnemySlot[] {
  const needed = arts.map(widthFor);
  const spare = Math.floor((area.width - sum(needed)) / Math.max(1, arts.length));
  const widths = needed.map((width) =>
    spare < 0 ? Math.floor(area.width / arts.length) : Math.min(width + spare, WIDEST_ENEMY),
  );
  const left = area.x + Math.floor((area.width - sum(widths)) / 2);
  return arts.map((art, place) => ({ ...area, x: left + sum(widths.slice(0, place)), width: widths[place] ?? 0, art }));
}

export function layOutBattle(content: Content, battle: BattleView, size: Size): BattleLayout {
  const { columns, rows } = size;
  const card = cardSizeFor(size);
  const logRows = clamp(Math.floor((rows - 24) / 4) + 1, 1, 9);
  const log = { x: 1, y: rows - 1 - logRows, width: columns - 2, height: logRows };
  const handRows = card.height + (rows >= 28 ? 1 : 0);
  const hand = { x: 0, y: log.y - 1 - handRows, width: columns, height: handRows };
  const playerY = hand.y - 1;
  const groundY = rows >= 26 ? playerY - 1 : null;
  const stage = { x: 0, y: 2, width: columns, height: (groundY ?? playerY) - 2 };

  const hero = columns >= 140 ? { ...stage, x: 2, width: HERO_WIDTH } : null;
  const squad = { ...stage, x: hero ? hero.x + HERO_WIDTH : 0, width: SQUAD_WIDTH };
  const memoryWidth = clamp(Math.floor(columns / 4), 25, 46);
  const whole = { ...stage, x: squad.x + SQUAD_WIDTH, width: columns - squad.x - SQUAD_WIDTH };
  const besideMemory = { ...whole, width: whole.width - memoryWidth };
  const roomy = chooseArt(content, battle, besideMemory);
  const arts =
    roomy ?? chooseArt(content, battle, whole) ?? battle.enemies.map(({ id }) => lookUp(content.enemies, id).art);
  return {
    stage,
    squad,
    hero,
    enemies: lineUp(arts, roomy ? besideMemory : whole),
    memory: roomy && { ...stage, x: columns - memoryWidth, width: memoryWidth },
    groundY,
    playerY,
    hand,
    card,
    previewY: log.y - 1,
    log,
  };
}

/** Where each card lies. When they cannot all be whole, the selected one is and the others share what is left. */
export function layOutHand({ hand, card }: BattleLayout, count: number, selected: number | null): Rect[] {
  const whole = selected ?? count - 1;
  const share = Math.min(card.width, Math.floor((hand.width - card.width) / Math.max(1, count - 1)));
  const widths = Array.from({ length: count }, (_, index) => (index === whole ? card.width : share));
  const left = hand.x + Math.floor((hand.width - sum(widths)) / 2);
  const lift = hand.height - card.height;
  return widths.map((width, index) => ({
    x: left + sum(widths.slice(0, index)),
    y: hand.y + (index === selected ? 0 : lift),
    width,
    height: card.height,
  }));
}
