import type { Colour, MapNode, RoomType } from '../../engine/index.ts';
import { TELL_COLOUR } from '../theme/theme.ts';

export interface RoomLook {
  readonly glyph: string;
  /** For a large window. It has the glyph in its middle, so that one legend serves. */
  readonly picture: readonly string[];
  readonly name: string;
  readonly colour: Colour;
  readonly promise: string;
}

const room = (name: string, colour: Colour, promise: string, ...picture: string[]): RoomLook => ({
  glyph: picture[1]?.charAt(3) ?? ' ',
  picture,
  name,
  colour,
  promise,
});

export const ROOMS: Readonly<Record<RoomType | 'RIVAL' | 'YOU', RoomLook>> = {
  START: room('Entrance', 'grey', '', ' .---. ', ' | > | ', '_|___|_'),
  COMBAT: room('Fight', 'grey', 'Gold and a card.', '  .-.  ', ' | † | ', ' |___| '),
  ELITE: room('Elite', 'red', 'Danger, and a relic.', '(\\___/)', ' \\ E / ', '  vvv  '),
  EVENT: room('Chance', 'violet', 'A choice in the dark.', '  .-.  ', ' ( ? ) ', ' /___\\ '),
  SHOP: room('Shop', 'gold', 'Buy, or drop a card.', '/|||||\\', '|  $  |', '|=====|'),
  REST: room('Rest', 'green', 'Heal, or upgrade.', '  ) (  ', ' ( ♥ ) ', ' =#=#= '),
  TREASURE: room('Treasure', 'teal', 'A relic and gold.', ' .---. ', '|==■==|', '|_____|'),
  FINAL: room('Boss', 'red', 'It is waiting.', '', '   B   ', ''),
  RIVAL: room('Rival', TELL_COLOUR, 'A grudge to settle.', '\\ ^^^ /', ' { & } ', '/ vvv \\'),
  YOU: room('You', 'gold', '', '   o   ', '  /@\\  ', '  / \\  '),
};

export const roomLook = ({ roomType, rival }: MapNode): RoomLook => ROOMS[rival ? 'RIVAL' : roomType];
