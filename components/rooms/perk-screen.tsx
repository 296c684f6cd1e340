import type { ReactNode } from 'react';
import { type ChanceView, lookUp, perkOf, perkText, type TellId } from '../../engine/index.ts';
import { spokenNote } from '../details/detail.ts';
import { deepeningNotes, habitName, perkDetail, priceNotes, whoPrepares } from '../details/habits.ts';
import { useGame } from '../game/game-context.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { useParts } from '../hooks/use-parts.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { Draw, type Rect, type Surface } from '../surface/index.ts';
import { withMore, wrapAll } from '../theme/text.ts';
import { TELL_COLOUR, useTheme } from '../theme/theme.ts';
import { useCursor } from '../widgets/menu.tsx';
import { drawPanel } from '../widgets/panel.ts';
import { Cursor, Spoken } from '../widgets/print.tsx';
import { bannerBlock, placeOf, stack, textBlock } from './blocks.ts';
import { RoomScenery, useRoomArea } from './room-parts.tsx';
import { shelfKeys } from './shelf.tsx';
import { LitFigure, standIn } from './standing.tsx';
import { UnlistedMenu } from './unlisted-menu.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';

const WIDEST_PANEL = 39;
const WIDEST_PRICE = 110;
const ROWS_FOR_BANNER = 28;
/** A panel's frame and padding. */
const FRAME = { columns: 4, rows: 2 };

/** The clerk holds up two stamps: the perks lie either side of him, and the price of being Known below. */
export function PerkScreen({ chance, tell }: { readonly chance: ChanceView; readonly tell: TellId }): ReactNode {
  const { content, run, act } = useGame();
  const theme = useTheme();
  const { paint } = theme;
  const room = useRoomArea();
  const perks = chance.choices.flatMap(({ perk }) => perk ?? []);
  const [cursor, setCursor] = useCursor(perks.length);
  const stacks = perkOf(content, run, tell)?.stacks;
  const choose = (index: number): boolean => act({ type: 'choose', index });

  const title = `You are Known for ${habitName(content, tell)}. Choose its perk.`;
  const banner =
    room.height >= ROWS_FOR_BANNER && bannerBlock(theme, habitName(content, tell), TELL_COLOUR, room.width);
  const told = textBlock([chance.text, paint.bold(paint.bright(title))], room.width, 'centre');
  const heading = stack(banner ? [banner, told] : [told], 'centre', 1);
  const words = placeOf(heading, room, room.y + Number(room.height >= ROWS_FOR_BANNER));

  const width = Math.min(WIDEST_PANEL, (room.width - 2) >> 1);
  const faces = perks.map((perk) =>
    wrapAll(
      [
        paint.bright(perkText(content, perk, stacks)),
        '',
        ...deepeningNotes(content, tell, perk).map((note) => paint.dim(spokenNote(note))),
      ],
      width - FRAME.columns,
    ),
  );
  const height = Math.max(...faces.map((face) => face.length)) + FRAME.rows;

  const prices = [
    `From now on, ${whoPrepares(run.rules)} come prepared for ${habitName(content, tell)}.`,
    `${priceNotes(content, tell).length > 0 ? 'A deeper perk costs more. ' : ''}I gives the rules.`,
  ];
  const priceWidth = Math.min(room.width, WIDEST_PRICE);
  const priceLines = withMore(
    wrapAll(prices, priceWidth - FRAME.columns),
    Math.max(1, room.y + room.height - (words.y + words.height) - height - FRAME.rows),
    'I',
  );
  const priceSize = { width: priceWidth, height: priceLines.length + FRAME.rows };
  const price = placeOf(priceSize, room, room.y + room.height - priceSize.height);

  const wall = { y: words.y + words.height, height: price.y - words.y - words.height };
  const across = Math.min(room.width, price.width + FRAME.columns);
  const left = room.x + ((room.width - across) >> 1);
  const y = wall.y + ((wall.height - height) >> 1);
  const places = [left, left + across - width].map((x): Rect => ({ x, y, width, height }));
  const between = { ...wall, x: left + width, width: across - 2 * width, height: wall.height - 1 };
  const clerk = standIn(lookUp(content.events, chance.event), between);
  useClicks(places, choose);
  useParts(() => [
    {
      name: 'the perks',
      about: 'You keep one for as long as the tell has its marks.',
      area: { x: left, y, width: across, height },
    },
    { name: 'the price', about: 'It is the same for either perk, and rises as the perk deepens.', area: price },
  ]);

  const draw = (surface: Surface): void => {
    heading.draw(surface, words.x, words.y);
    for (const [index, place] of places.entries()) {
      const isSelected = index === cursor;
      const look = { title: `${index + 1} ${chance.choices[index]?.label}`, isSelected };
      drawPanel(surface, place, { ...look, colour: isSelected ? 'gold' : undefined }).text(
        0,
        0,
        faces[index]?.join('\n') ?? '',
      );
    }
    drawPanel(surface, price, { title: 'The price', colour: TELL_COLOUR }).text(0, 0, priceLines.join('\n'));
  };
  const details = perks.map((perk) => perkDetail(content, tell, perk, stacks));
  const items = details.map(({ title: name, text }, index) => ({
    label: `${name}: ${text}`,
    choose: () => choose(index),
  }));
  const selected = places[cursor];
  return (
    <RunScreen keys={[...shelfKeys('take'), ...useOfferKeys(details, cursor, false)]}>
      <RoomScenery ground={price.y - 1} keepClear={[words, ...places, clerk?.place]} />
      <LitFigure standing={clerk} />
      <Draw>{draw}</Draw>
      {selected && <Cursor x={selected.x} y={selected.y} />}
      <Spoken lines={() => [chance.text, title, ...prices]} />
      <UnlistedMenu items={items} cursor={cursor} onCursor={setCursor} />
    </RunScreen>
  );
}
