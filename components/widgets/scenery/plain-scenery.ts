import { type Colour, type DungeonDef, type Material, memoize, type SceneryDef } from '../../../engine/index.ts';
import { tile } from '../../theme/text.ts';

const SHADES: Readonly<Record<Colour, Material>> = {
  red: 'blood',
  orange: 'fire',
  gold: 'gold',
  green: 'leaf',
  teal: 'teal',
  blue: 'water',
  violet: 'violet',
  pink: 'pink',
  grey: 'stone',
};

const WIDEST_STAGE = 240;

/** A dungeon with no scenery of its own is lit by lamps of its colour, under its backdrop. */
export const sceneryOf = memoize(
  ({ scenery, colour, backdrop }: DungeonDef): SceneryDef =>
    scenery ?? {
      shade: SHADES[colour],
      wall: ['___|____', '_______|'],
      props: [
        { place: 'ceiling', art: backdrop.map((row) => tile(row, WIDEST_STAGE)) },
        { place: 'wall', art: [' )', '(^)', ' Y'], paint: [' y', 'oyo'], every: 40, shift: 20, light: SHADES[colour] },
      ],
    },
);
