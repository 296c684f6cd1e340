import type { ReactNode } from 'react';
import {
  capitalise,
  type FightAhead,
  LANES,
  type MapNode,
  markedHabits,
  type RoomType,
  sentences,
} from '../../engine/index.ts';
import { habitName, standingOf } from '../details/habits.ts';
import { useGame } from '../game/game-context.ts';
import { Ground } from '../game/scenery.tsx';
import { useLesson } from '../game/use-lesson.ts';
import { within } from '../hooks/use-size.ts';
import { legend, MapPicture } from '../map/map-picture.tsx';
import {
  countBeyond,
  firstBeyond,
  LANDMARKS,
  lookOf,
  occupantText,
  openRooms,
  ROOMS,
  roomDetail,
  spokenRoutes,
  watchText,
  whatFollows,
} from '../map/rooms.ts';
import { notables, sightings, spokenNotables } from '../map/side.ts';
import { RunScreen, useRunBody } from '../run/run-screen.tsx';
import { centre, sized, spread, wrap } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { Menu, type MenuItem, menuKeys, menuRows, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { divide } from '../widgets/regions.ts';
import { useOfferKeys } from './use-offer-keys.tsx';

const WIDEST_MENU = 150;
const NAME_WIDTH = 9;
const CHART_ROWS = 2 * LANES - 1;

const RIVAL_LESSON = `A rival waits at the ${ROOMS.RIVAL.glyph}. Beat it to win back what it took, or walk around it.`;

/** What a fight watches is always said. Short of rows, it takes the place of the counts, and then of what follows. */
type Wording = 'full' | 'brief' | 'bare';

const headerRows = (wording: Wording): number => (wording === 'full' ? 1 : 0);

export function MapScreen(): ReactNode {
  const game = useGame();
  const { content, run, view, act } = game;
  const paint = usePaint();
  const body = useRunBody();
  const { map } = view;
  const choices = openRooms(map);
  const [cursor, setCursor] = useCursor(choices.length);
  const chosen = choices[cursor];
  const enter = ({ id }: MapNode): boolean => act({ type: 'enterNode', node: id });

  const { x, width } = within(body, WIDEST_MENU, Infinity);
  const isWide = width >= 130;
  const cells = (texts: readonly string[]): string => texts.map((text) => `  ${sized(text, isWide ? 18 : 7)}`).join('');
  const beyond = (node: MapNode, type: RoomType): string => {
    const floor = isWide ? firstBeyond(map, node, type) : undefined;
    return countBeyond(map, node, type) + (floor === undefined ? '' : paint.grey(` from floor ${floor}`));
  };
  const seen = sightings(game);
  const fightIn = (node: MapNode): FightAhead | undefined => seen.find((it) => it.node === node)?.fight;
  const itemsFor = (wording: Wording): MenuItem[] =>
    choices.map((node) => {
      const { name, promise, colour } = lookOf(node);
      const counts = LANDMARKS.map((type) => `${countBeyond(map, node, type)} ${ROOMS[type].name.toLowerCase()}`);
      const follows = whatFollows(map, node);
      const fight = fightIn(node);
      const [who, watch] = fight ? [occupantText(content, fight), watchText(content, fight)] : [];
      const tinted = sentences([who && paint.bold(paint.gold(who)), watch && paint[TELL_COLOUR](watch)]);
      const labels = {
        full: `${isWide ? sized(promise, 23) : ''}${follows}`,
        brief: sentences([tinted, follows && `${capitalise(follows)}.`]),
        bare: tinted || follows,
      };
      return {
        label: paint[colour](sized(name, NAME_WIDTH)) + labels[wording],
        ...(wording === 'full' && { aside: cells(LANDMARKS.map((type) => beyond(node, type))), below: tinted }),
        spoken: sentences([
          `${name}, lane ${node.lane + 1}.`,
          promise,
          tinted,
          follows && `${capitalise(follows)}. Beyond: ${counts.join(', ')}.`,
        ]),
        choose: () => enter(node),
      };
    });
  const isTaught = useLesson(
    'rival-room',
    seen.some(({ fight }) => fight.rival && !fight.rival.victim),
  );
  const lesson = isTaught ? wrap(paint.green(RIVAL_LESSON), body.width) : [];
  const spare = body.height - CHART_ROWS - lesson.length;
  const wording =
    (['full', 'brief'] as const).find((it) => menuRows(itemsFor(it), width) + headerRows(it) <= spare) ?? 'bare';
  const items = itemsFor(wording);
  const rooms = [...new Set([...choices, ...notables(seen).map(({ node }) => node)])];
  const marks = markedHabits(run).map((tell) => `${habitName(content, tell)}, ${standingOf(run, tell)}`);
  const titles = cells(LANDMARKS.map((type) => paint[ROOMS[type].colour](`${ROOMS[type].name}s`)));

  const listRows = menuRows(items, width);
  const { picture, ground, header, menu, hint, key } = divide(body, 'rows', {
    picture: { needs: CHART_ROWS, grows: Infinity },
    ground: { frames: 1 },
    header: { needs: headerRows(wording) },
    // Room for the most choices there can be keeps the chart still from floor to floor.
    menu: { information: listRows, art: Math.max(0, LANES - listRows) },
    hint: { information: lesson.length },
    key: { flavour: 1 },
  });
  return (
    <RunScreen
      keys={[
        ...menuKeys('go'),
        ...useOfferKeys(
          rooms.map((node) => roomDetail(content, map, node, fightIn(node))),
          cursor,
          false,
        ),
      ]}
    >
      <MapPicture area={picture} chosen={chosen} onClick={enter} />
      {ground.has.frames && <Ground y={ground.y} />}
      <Spoken
        lines={() => [
          'Map. Choose a room.',
          ...spokenNotables(game, seen),
          marks.length > 0 && `Your File: ${marks.join('; ')}.`,
          isTaught && RIVAL_LESSON,
        ]}
      />
      {header.height > 0 && (
        <Print x={x} y={header.y} lines={[spread('', paint.grey('Beyond it, by any one route:') + titles, width)]} />
      )}
      <Print x={hint.x} y={hint.y} lines={lesson.slice(0, hint.height).map((line) => centre(line, hint.width))} />
      <Menu area={{ ...menu, x, width }} items={items} cursor={cursor} onCursor={setCursor} isWordy />
      {key.has.flavour && <Print x={key.x} y={key.y} lines={[centre(legend(paint, map).join('  '), key.width)]} />}
      <Spoken lines={() => ['Routes from the selected room:', ...spokenRoutes(map, chosen ? [chosen] : [])]} />
    </RunScreen>
  );
}
