import { type ReactNode, useState } from 'react';
import {
  capitalise,
  easedTellsOn,
  type FightAhead,
  listed,
  type MapNode,
  markedHabits,
  sentences,
} from '../../engine/index.ts';
import { habitName, standingOf } from '../details/habits.ts';
import { rivalName } from '../details/rivals.ts';
import { useGame } from '../game/game-context.ts';
import { useLesson } from '../game/use-lesson.ts';
import { useParts } from '../hooks/use-parts.ts';
import { within } from '../hooks/use-size.ts';
import { legend, MapPicture } from '../map/map-picture.tsx';
import { occupantText, roomDetail, watchText } from '../map/room-words.ts';
import { ROOMS, roomLook } from '../map/rooms.ts';
import { countBeyond, LANDMARKS, openRooms, spokenRoutes, whatFollows } from '../map/routes.ts';
import { notables, rivalsLeftBehind, sightings, spokenNotables } from '../map/sightings.ts';
import { RunScreen } from '../run/run-screen.tsx';
import { widest, wrapAll } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { menuKeys, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { Caption, useRoomArea } from './room-parts.tsx';
import { UnlistedMenu } from './unlisted-menu.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';

/** Enough for most rooms, which keeps the map still from floor to floor. */
const CAPTION_ROWS = 4;

const RIVAL_LESSON = `A rival waits at the ${ROOMS.RIVAL.glyph}. Beat it to win back what it took, or walk around it.`;

export function MapScreen(): ReactNode {
  const game = useGame();
  const { content, run, view, act, refuse } = game;
  const paint = usePaint();
  const room = useRoomArea();
  const { map } = view;
  const choices = openRooms(map);
  const seen = sightings(game);
  const towardsRivals = choices.findIndex((node) => rivalsLeftBehind(map, seen, node).length === 0);
  const [cursor, setCursor] = useCursor(choices.length, towardsRivals);
  const [warnedOf, setWarnedOf] = useState<number>();
  const chosen = choices[cursor];
  const isTaught = useLesson(
    'rival-room',
    seen.some(({ fight }) => fight.rival && !fight.rival.victim),
  );

  const fightIn = (node: MapNode): FightAhead | undefined => seen.find((it) => it.node === node)?.fight;
  const warningOf = (node: MapNode): string => {
    const lost = rivalsLeftBehind(map, seen, node);
    return lost.length > 0 ? `This way leaves ${listed(lost.map(rivalName))} behind.` : '';
  };
  const enter = (node: MapNode): void => {
    if (choices.includes(node) && warningOf(node) && warnedOf !== node.id) {
      setCursor(choices.indexOf(node));
      setWarnedOf(node.id);
      refuse('That would lose the way to a rival. Choose it again to go.');
    } else act({ type: 'enterNode', node: node.id });
  };
  const aboutRoom = (node: MapNode): string => {
    const fight = fightIn(node);
    const who = fight && occupantText(content, fight);
    return sentences([who || roomLook(node).promise, fight && paint[TELL_COLOUR](watchText(content, fight))]);
  };
  const beyond = (node: MapNode): string => {
    const counts = LANDMARKS.map((type) => ({ ...ROOMS[type], count: countBeyond(map, node, type) }))
      .filter(({ count }) => count !== '0')
      .map(({ count, name, colour }) => paint[colour](`${count} ${name.toLowerCase()}${count === '1' ? '' : 's'}`));
    const isNeeded = easedTellsOn(run, node.height) === undefined;
    return isNeeded && counts.length > 0 ? `${paint.dim('Beyond:')} ${counts.join(paint.dim(', '))}` : '';
  };
  const captions = choices.map((node, index) => {
    const warning = warningOf(node);
    const paragraphs = [
      `${paint.dim(`${index + 1}`)} ${paint.bold(paint.bright(roomLook(node).name))}  ${aboutRoom(node)}`,
      beyond(node),
      isTaught && paint.green(RIVAL_LESSON),
      warning && paint.bold(paint[TELL_COLOUR](warning)),
    ];
    return wrapAll(
      paragraphs.flatMap((it) => it || []),
      room.width,
    );
  });
  const items = choices.map((node) => {
    const follows = whatFollows(map, node);
    const words = [aboutRoom(node), warningOf(node), follows && `${capitalise(follows)}.`, beyond(node)];
    return {
      label: sentences([`${roomLook(node).name}, lane ${node.lane + 1}.`, ...words]),
      choose: () => enter(node),
    };
  });
  const rooms = [...new Set([...choices, ...notables(seen).map(({ node }) => node)])];
  const details = rooms.map((node) => roomDetail(content, map, node, fightIn(node)));
  const marks = markedHabits(run).map((tell) => `${habitName(content, tell)}, ${standingOf(run, tell)}`);

  const foot = room.y + room.height - 1;
  const ground = foot - Math.max(CAPTION_ROWS, ...captions.map(({ length }) => length));
  useParts(() => [
    {
      name: 'what it holds',
      about: 'A fight lists the tells that it will look for.',
      area: { ...room, y: ground, height: foot - ground },
    },
  ]);
  return (
    <RunScreen keys={[...menuKeys('go'), ...useOfferKeys(details, cursor, false)]}>
      <MapPicture area={{ ...room, height: ground - room.y }} chosen={chosen} onClick={enter} />
      <Print x={within(room, widest(captions.flat()), Infinity).x} y={ground} lines={captions[cursor] ?? []} />
      <Caption y={foot} lines={[legend(paint, map)]} />
      <Spoken
        lines={() => [
          'Map. Choose a room.',
          ...spokenNotables(game, seen),
          marks.length > 0 && `Your File: ${marks.join('; ')}.`,
          isTaught && RIVAL_LESSON,
        ]}
      />
      <UnlistedMenu items={items} cursor={cursor} onCursor={setCursor} />
      <Spoken lines={() => ['Routes from the selected room:', ...spokenRoutes(map, chosen ? [chosen] : [])]} />
    </RunScreen>
  );
}
