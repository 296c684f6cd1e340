import { currentNode, type FightAhead, type MapNode, sentences, viewFightsAhead } from '../../engine/index.ts';
import { detailLines } from '../details/detail-pane.tsx';
import { fileLines } from '../details/habits.ts';
import { grudgeText, holdingText, rivalName } from '../details/rivals.ts';
import type { Game } from '../game/game-context.ts';
import type { Rect } from '../hooks/use-size.ts';
import type { Paint } from '../theme/palette.ts';
import { hanging, withMore } from '../theme/text.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { occupantText, ROOMS, reachableFrom, roomDetail, watchText } from './rooms.ts';

const HABITS_SHOWN = 3;
const FILE_WIDTH = 24;

export interface Sighting {
  readonly node: MapNode;
  readonly fight: FightAhead;
}

/** The fights that can still be reached, of those that anything is known about. */
export function sightings({ content, run, view: { map, fightsAhead } }: Game): Sighting[] {
  const here = currentNode(map);
  const fights = fightsAhead ?? viewFightsAhead({ content, run });
  return [...reachableFrom(map, here ? [here] : [])].flatMap((node) =>
    fights.filter((fight) => fight.node === node.id).map((fight) => ({ node, fight })),
  );
}

/** The boss and the rivals, which are known from the entrance. */
export const notables = (seen: readonly Sighting[]): Sighting[] =>
  seen.filter(({ fight }) => fight.boss || fight.rival);

export const spokenNotables = ({ content }: Game, seen: readonly Sighting[]): string[] =>
  notables(seen).map(({ node, fight }) =>
    sentences([
      `${fight.rival ? 'Rival' : 'Boss'} on floor ${node.height}:`,
      occupantText(content, fight),
      watchText(content, fight),
    ]),
  );

/** The rivals ahead, the File and the chosen room, in the fullest wording that fits. */
export function sideLines(
  game: Game,
  paint: Paint,
  seen: readonly Sighting[],
  chosen: MapNode | undefined,
  { width, height }: Pick<Rect, 'width' | 'height'>,
): string[] {
  const { content, view } = game;
  const rivals = (isFull: boolean): string[] =>
    seen.flatMap(({ node, fight: { rival } }) => {
      if (!rival) return [];
      const name = paint.bold(paint[TELL_COLOUR](isFull ? rivalName(rival) : rival.name));
      const more = isFull
        ? [`rank ${rival.rank},`, `floor ${node.height}.`, holdingText(content, rival), grudgeText(content, rival)]
        : [`floor ${node.height}`];
      return hanging(paint[TELL_COLOUR](`${ROOMS.RIVAL.glyph} `), sentences([`${name},`, ...more]), width);
    });
  const marked = fileLines(content, game.run, paint, Math.min(width, FILE_WIDTH));
  const file = (rows: number): string[] =>
    marked.length > 0 ? [`${paint.gold('Your File')} ${paint.grey('(F)')}`, ...withMore(marked, rows)] : [];
  // The list of choices says what each one watches.
  const room = chosen ? detailLines(paint, roomDetail(content, view.map, chosen), width, false) : [];
  const airy = (...parts: string[][]): string[] =>
    parts.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
  const least = [...rivals(false), ...file(2)];
  const wordings = [
    airy(rivals(true), file(HABITS_SHOWN), room),
    airy(rivals(true), file(HABITS_SHOWN)),
    airy(rivals(false), file(HABITS_SHOWN)),
  ];
  return wordings.find(({ length }) => length <= height) ?? withMore(least, height, 'I');
}
