import type { ReactNode } from 'react';
import { type ChanceView, type DungeonDef, listed, lookUp, sentences } from '../../engine/index.ts';
import { habitName } from '../details/habits.ts';
import { rivalName } from '../details/rivals.ts';
import { type Game, useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { type Rect, within } from '../hooks/use-size.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { Draw, type Surface } from '../surface/index.ts';
import { centre, widthOf, wrap, wrapAll } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { Backdrop } from '../widgets/backdrop.tsx';
import { drawFigure, figureRect, sizeToFit } from '../widgets/figure.ts';
import { useCursor } from '../widgets/menu.tsx';
import { drawFrame } from '../widgets/panel.ts';
import { Print, Spoken } from '../widgets/print.tsx';
import { Caption, useRoomArea } from './room-parts.tsx';
import { UnlistedMenu } from './unlisted-menu.tsx';

/** Any more ways than fit at this width scroll sideways. */
const NARROWEST_DOOR = 24;
const LARGEST_DOOR = { width: 58, height: 24 };
const GAP = 2;
const KEYS: readonly Binding[] = [
  { keys: [], hint: ['←→', 'choose'] },
  { keys: [], hint: ['Enter', 'go'] },
];

/** What lies that way for this run in particular. */
function awaiting({ content, run, view }: Game, { id, gossip }: DungeonDef): string[] {
  const rivals = run.rules.grudges?.rivals.filter(({ dungeon }) => dungeon === id) ?? [];
  return [
    ...(gossip && view.gossip ? [`The gossip so far: ${habitName(content, view.gossip)}.`] : []),
    ...(rivals.length > 0 ? [`${listed(rivals.map(rivalName))} ${rivals.length > 1 ? 'wait' : 'waits'} here.`] : []),
  ];
}

const inside = ({ x, y, width, height }: Rect): Rect => ({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 });

interface ForkProps {
  readonly chance: ChanceView;
  readonly fork: readonly string[];
}

/** Each way on is a doorway into its own dungeon's light, and the player stands in the one that is selected. */
export function ForkScreen({ chance: { title, text }, fork }: ForkProps): ReactNode {
  const game = useGame();
  const { content, view, act } = game;
  const paint = usePaint();
  const room = useRoomArea();
  const [cursor, setCursor] = useCursor(fork.length, 0);
  const hero = content.characters.get(view.character);

  const count = Math.min(fork.length, Math.floor(room.width / (NARROWEST_DOOR + GAP)));
  const first = Math.max(0, cursor + 1 - count);
  const width = Math.min(LARGEST_DOOR.width, Math.floor((room.width + GAP) / count) - GAP);
  const ways = fork.map((id, index) => {
    const dungeon = lookUp(content.dungeons, id);
    const words = [dungeon.blurb ?? dungeon.motto, ...awaiting(game, dungeon).map((it) => paint[TELL_COLOUR](it))];
    const choose = (): boolean => act({ type: 'choose', index });
    return {
      dungeon,
      index,
      lines: wrapAll(words, width - 2),
      label: sentences([`${dungeon.name}.`, ...words]),
      choose,
    };
  });

  const heading = [paint.bold(paint.bright(title)), ...wrap(text, room.width).map((line) => paint.dim(line)), ''];
  const wordRows = heading.length + Math.max(...ways.map(({ lines }) => lines.length));
  const height = Math.max(3, Math.min(LARGEST_DOOR.height, room.height - wordRows - 1));
  const page = within(room, count * (width + GAP) - GAP, Infinity);
  const top = room.y + Math.max(0, Math.ceil((room.height - wordRows - height) / 2));
  const doors = ways.slice(first, first + count).map((way, place) => {
    const area = { x: page.x + place * (width + GAP), y: top + heading.length, width, height };
    const ground = area.y + height - 3;
    const size = hero && way.index === cursor ? (sizeToFit(hero, width - 2, height - 9) ?? 'small') : undefined;
    return { ...way, area, ground, stance: size && { x: area.x + width / 2, ground, size } };
  });
  useClicks(
    doors.map(({ area }) => area),
    (place) => doors[place]?.choose(),
  );

  const drawDoors = (surface: Surface): void => {
    for (const { dungeon, index, area, stance } of doors) {
      const isSelected = index === cursor;
      const name = ` ${index + 1} ${dungeon.name} `;
      drawFrame(surface.area(area), isSelected ? 'double' : 'round', isSelected ? dungeon.colour : 'faint');
      surface.text(area.x + ((width - widthOf(name)) >> 1), area.y, name, { fg: dungeon.colour, bold: isSelected });
      if (hero && stance) drawFigure(surface, hero, stance);
    }
  };
  return (
    <RunScreen keys={KEYS}>
      <Caption y={top} lines={heading} />
      {doors.map(({ dungeon, area, ground, stance }) => (
        <Backdrop
          key={dungeon.id}
          dungeon={dungeon}
          area={inside(area)}
          ground={ground}
          keepClear={hero && stance ? [figureRect(hero, stance)] : []}
        />
      ))}
      <Draw>{drawDoors}</Draw>
      {doors.map(({ dungeon, area, lines }) => (
        <Print key={dungeon.id} x={area.x} y={area.y + height} lines={lines.map((line) => centre(line, width))} />
      ))}
      <Spoken lines={() => [`${title}.`, text]} />
      <UnlistedMenu items={ways.map(({ label, choose }) => ({ label, choose }))} cursor={cursor} onCursor={setCursor} />
    </RunScreen>
  );
}
