import type { ReactNode } from 'react';
import { type Content, lookUp, type Pose } from '../../../engine/index.ts';
import { useContent } from '../../hooks/use-session.ts';
import type { Foe, Spotlight } from '../../matches.ts';
import { Draw, type Rect, type Surface } from '../../surface/index.ts';
import { widthOf } from '../../theme/text.ts';
import { Backdrop } from '../../widgets/backdrop.tsx';
import { badgeWidth, drawBadge } from '../../widgets/badge.ts';
import { drawFigure, type Figure, sizeToFit } from '../../widgets/figure.ts';
import { drawHealthBar } from '../../widgets/health-bar.ts';
import { characterOf, drawCentred, drawHeadline, largeName } from './pieces.ts';

const FLOOR_ROWS = 3;
const NUMERAL_ROWS = 3;
const SLOT_COLUMNS = 13;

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

function drawFight(area: Surface, content: Content, spotlight: Spotlight, titleRows: number): void {
  const { racer, foes, blow } = spotlight;
  const { width, height } = area;
  const ground = height - FLOOR_ROWS;
  const title = area.area({ x: 1, y: 1, width: width - 2, height: titleRows - 1 });
  drawHeadline(title, racer.name, { fg: 'bright' }, largeName(racer.name));

  const all = fightersOf(content, spotlight);
  const fighters = all.slice(0, Math.floor(width / SLOT_COLUMNS));
  const slot = width / fighters.length;
  const room = ground - titleRows;
  const sizes = fighters.map(({ figure }) => sizeToFit(figure, slot + 4, room));
  const size = sizes.every((it) => it === 'large') ? 'large' : 'small';
  const tops = fighters.map(({ figure, name, pose, hp, maxHp, label }, index) => {
    const x = slot * (index + 0.5);
    const barWidth = Math.min(Math.floor(slot) - 2, 24);
    const bar = { width: barWidth, hp, maxHp, label, colour: index === 0 ? 'green' : 'red' } as const;
    drawHealthBar(area, Math.ceil(x - barWidth / 2), ground + 1, bar);
    drawCentred(area, x, ground, widthOf(name) < slot ? name : (name.split(' ').at(-1) ?? ''), { fg: 'text' });
    return drawFigure(area, figure, { x, ground, size, pose }).y;
  });
  if (all.length > fighters.length) area.text(width - 3, ground + 2, `+${all.length - fighters.length}`, { fg: 'dim' });
  if (foes.length === 0) return;

  const top = Math.min(...tops);
  const y = Math.max(titleRows, top - NUMERAL_ROWS);
  const numeral = (x: number, columns: number, amount: number, fg: 'red' | 'gold'): void => {
    if (amount > 0)
      drawHeadline(area.area({ x, y, width: columns, height: Math.max(1, top - y) }), `-${amount}`, { fg });
  };
  numeral(0, Math.floor(slot), blow.taken, 'red');
  numeral(Math.floor(slot), width - Math.floor(slot), blow.dealt, 'gold');
  const cheer = 'Wrong-footed!';
  if (blow.isWrongFooting)
    drawBadge(area, Math.floor((width - badgeWidth(cheer)) / 2), ground + 2, cheer, 'pink', 'loud');
}

/** The game of the moment, drawn to be read from across a room. */
export function SpotlightStage({ spotlight, area }: { readonly spotlight: Spotlight; readonly area: Rect }): ReactNode {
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
      <Draw>{(surface) => drawFight(surface.area(area), content, spotlight, titleRows)}</Draw>
    </>
  );
}
