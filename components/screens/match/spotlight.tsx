import type { ReactNode } from 'react';
import { type Colour, type Content, lookUp, type Pose, sum } from '../../../engine/index.ts';
import { useContent } from '../../hooks/use-session.ts';
import type { Foe, Spotlight } from '../../matches.ts';
import { Draw, type Rect, type Surface } from '../../surface/index.ts';
import { widthOf } from '../../theme/text.ts';
import { Backdrop } from '../../widgets/backdrop.tsx';
import { badgeWidth, drawBadge } from '../../widgets/badge.ts';
import { drawFigure, type Figure, figureRect, sizeToFit } from '../../widgets/figure.ts';
import { drawHealthBar } from '../../widgets/health-bar.ts';
import type { PictureSize } from '../../widgets/sprites.ts';
import { characterOf, drawCentred, drawHeadline, drawRight, largeName } from './pieces.ts';

const FLOOR_ROWS = 3;
const NUMERAL_ROWS = 3;
const SLOT_COLUMNS = 13;
const WIDEST_BAR = 24;
const CHEER = 'Wrong-footed!';

/** What the room sees of a fight that some racer has yet to reach. */
const SHADOW: Figure = {
  colour: 'violet',
  art: ['  .:::::.', ' ::(o:o)::', ' :::::::::', '.:::vvv:::.', ":':::::::':"],
  largeArt: [
    '    .           .',
    '    ::. .:::. .::',
    '    :::::::::::::',
    '   :::(o):::(o):::',
    '   :::::::::::::::',
    '  .::::\\/\\/\\/\\::::.',
    ' .:::::::::::::::::.',
    ".::' ::::::::::: '::.",
    ":'  .:::::::::::.  ':",
    "   .::' ':::' '::.",
  ],
};

interface Fighter extends Pick<Foe, 'hp' | 'maxHp'> {
  readonly figure: Figure;
  readonly name: string;
  readonly pose: Pose | undefined;
  readonly label?: string | undefined;
}

interface StageProps {
  readonly spotlight: Spotlight;
  /** In the place of the racer's name. */
  readonly headline?: string | undefined;
  readonly area: Rect;
}

interface Placed extends Fighter {
  readonly size: PictureSize;
  readonly left: number;
  readonly width: number;
}

function fightersOf(content: Content, { racer, foes, blow }: Spotlight): Fighter[] {
  const isFighting = foes.length > 0;
  const poseOf = (dealt: number, taken: number): Pose | undefined =>
    isFighting && taken > 0 ? 'flinch' : isFighting && dealt > 0 ? 'strike' : undefined;
  const hero = {
    ...racer,
    figure: characterOf(content, racer.character),
    name: racer.status === 'won' ? 'Finished' : `Floor ${racer.cleared + 1}`,
    pose: racer.status === 'fell' ? 'fall' : poseOf(blow.dealt, blow.taken),
  } as const;
  const pose = poseOf(blow.taken, blow.dealt);
  return [
    hero,
    ...foes.map(({ id, hp, maxHp }): Fighter => {
      const figure = id === null ? undefined : lookUp(content.enemies, id);
      if (figure) return { figure, name: figure.name, hp, maxHp, pose };
      return { figure: SHADOW, name: 'No spoilers', hp, maxHp, pose, label: `${hp}%` };
    }),
  ];
}

/** As many as fit side by side, each in a slot that is as wide as their figure and a share of what is left over. */
function lineUp(fighters: readonly Fighter[], columns: number, rows: number): Placed[] {
  const widthsAt = (size: PictureSize): number[] =>
    fighters.map(({ figure }) => Math.max(SLOT_COLUMNS, figureRect(figure, { x: 0, ground: 0, size }).width + 1));
  const isLarge =
    sum(widthsAt('large')) <= columns && fighters.every((it) => sizeToFit(it.figure, columns, rows) === 'large');
  const size = isLarge ? 'large' : 'small';
  const widths = widthsAt(size).filter((_, index, all) => sum(all.slice(0, index + 1)) <= columns);
  const spare = Math.floor((columns - sum(widths)) / widths.length);
  return fighters.slice(0, widths.length).map((fighter, index) => ({
    ...fighter,
    size,
    left: sum(widths.slice(0, index)) + index * spare,
    width: (widths[index] ?? 0) + spare,
  }));
}

/** Returns the row of its head. */
function drawFighter(area: Surface, fighter: Placed, colour: Colour): number {
  const { figure, name, pose, size, hp, maxHp, label, left, width } = fighter;
  const [x, ground] = [left + width / 2, area.height - FLOOR_ROWS];
  const bar = { width: Math.min(width - 2, WIDEST_BAR), hp, maxHp, label, colour };
  drawHealthBar(area, Math.ceil(x - bar.width / 2), ground + 1, bar);
  drawCentred(area, x, ground, widthOf(name) < width ? name : (name.split(' ').at(-1) ?? ''), { fg: 'text' });
  return drawFigure(area, figure, { x, ground, size, pose }).y;
}

function drawFight(area: Surface, content: Content, { spotlight, headline }: StageProps, titleRows: number): void {
  const { racer, foes, blow } = spotlight;
  const { width, height } = area;
  const title = area.area({ x: 1, y: 1, width: width - 2, height: titleRows - 1 });
  const fg = racer.status === 'won' ? 'gold' : racer.status === 'fell' ? 'red' : 'bright';
  drawHeadline(title, headline ?? racer.name, { fg }, largeName(headline ?? racer.name));

  const all = fightersOf(content, spotlight);
  const placed = lineUp(all, width, height - FLOOR_ROWS - titleRows - NUMERAL_ROWS);
  const top = Math.min(...placed.map((fighter, index) => drawFighter(area, fighter, index === 0 ? 'green' : 'red')));
  if (all.length > placed.length) drawRight(area, width, height - 1, `+${all.length - placed.length}`, { fg: 'dim' });
  if (foes.length === 0) return;

  const numeral = (x: number, columns: number, amount: number, fg: Colour): void => {
    const above = area.area({ x, y: top - NUMERAL_ROWS, width: columns, height: NUMERAL_ROWS });
    if (amount > 0) drawHeadline(above, `-${amount}`, { fg });
  };
  const split = placed[0]?.width ?? 0;
  numeral(0, split, blow.taken, 'red');
  numeral(split, width - split, blow.dealt, 'gold');
  if (blow.isWrongFooting)
    drawBadge(area, Math.floor((width - badgeWidth(CHEER)) / 2), height - 1, CHEER, 'pink', 'loud');
}

/** The game of the moment, drawn to be read from across a room. */
export function SpotlightStage(props: StageProps): ReactNode {
  const { spotlight, area } = props;
  const content = useContent();
  const titleRows = area.height >= 26 ? 6 : 4;
  return (
    <>
      <Backdrop
        dungeon={lookUp(content.dungeons, spotlight.dungeon)}
        area={area}
        ground={area.y + area.height - FLOOR_ROWS}
        keepClear={[{ ...area, height: titleRows }]}
      />
      <Draw>{(surface) => drawFight(surface.area(area), content, props, titleRows)}</Draw>
    </>
  );
}
