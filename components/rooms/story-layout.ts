import { clamp } from '../../engine/index.ts';
import type { Rect } from '../hooks/use-size.ts';
import type { Figure } from '../widgets/figure.ts';
import { divide } from '../widgets/regions.ts';
import { type Block, placeOf } from './blocks.ts';
import { type Standing, standIn } from './standing.tsx';

const TEXT_WIDTH = { least: 44, most: 62, alone: 96 };
const HERO_WIDTH = 24;
/** Around a picture, and around the words on their plate. */
const MARGINS = { picture: 3, words: 2 };
/** The share of a large window's spare rows that goes to the wall. The rest is floor. */
const WALL_SHARE = 0.7;

/** One way to tell a story. */
export interface Telling {
  readonly picture: Figure | undefined;
  /** The title, if it is in large letters above the rest. */
  readonly banner?: Block | undefined;
  wordsIn(width: number): Block;
}

export interface StoryLayout {
  /** The first row of the floor. */
  readonly ground: number;
  readonly subject: Standing | undefined;
  readonly visitor: Standing | undefined;
  readonly plate: Rect;
  readonly words: Block;
  readonly sign: (Block & Rect) | undefined;
}

/** The hero, the picture and the words stand in a row on the ground. It gives nothing if the words do not fit. */
export function layOutStory(area: Rect, telling: Telling, hero: Figure | undefined): StoryLayout | undefined {
  const { picture, banner } = telling;
  const above = banner ? banner.height + 2 : 0;
  const forPicture = area.width - TEXT_WIDTH.least - MARGINS.words - MARGINS.picture;
  const size = standIn(picture, { ...area, width: forPicture, height: area.height - above })?.place;
  const [columns, pictureRows] = size ? [size.width + MARGINS.picture, size.height] : [0, 0];
  const forWords = area.width - columns - MARGINS.words;
  const most = size ? clamp(forWords - HERO_WIDTH, TEXT_WIDTH.least, TEXT_WIDTH.most) : TEXT_WIDTH.alone;
  const hasHero = hero && forWords - HERO_WIDTH >= TEXT_WIDTH.least;
  const words = telling.wordsIn(Math.min(forWords, hasHero ? most : Math.max(most, TEXT_WIDTH.most)));
  const used = above + Math.max(words.height, pictureRows);
  if (used > area.height) return undefined;

  const ground = area.y + used + Math.floor((area.height - used) * WALL_SHARE);
  const wall = { ...area, y: area.y + above, height: ground - area.y - above };
  const { left, middle, right } = divide(wall, 'columns', {
    before: { grows: Infinity },
    left: { art: hasHero ? HERO_WIDTH : undefined },
    approach: { grows: hasHero ? 10 : 0 },
    middle: { needs: columns },
    apart: { grows: 6 },
    right: { needs: words.width + MARGINS.words },
    after: { grows: Infinity },
  });
  const margin = Number(wall.height >= words.height + 3);
  const height = words.height + 2 * margin;
  const plate = { ...right, y: ground - height - Math.max(margin, (pictureRows - height) >> 1), height };
  const clear = Math.min(plate.y, ground - pictureRows) - area.y;
  return {
    ground,
    subject: standIn(picture, middle),
    visitor: standIn(hero, left),
    plate,
    words,
    sign: banner && { ...banner, ...placeOf(banner, area, area.y + Math.max(1, (clear - banner.height) >> 1)) },
  };
}
