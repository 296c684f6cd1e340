import * as z from 'zod';
import type { Frozen } from '../../common/frozen.ts';
import { art, MATERIALS, smallPicture } from './art.ts';
import { line, whole } from './primitives.ts';

const material = z.enum(Object.values(MATERIALS));
const tile = z.array(line(40).regex(/^[ -~]+$/, 'a pattern is plain ASCII')).max(8);

const prop = z.strictObject({
  ...smallPicture,
  place: z
    .enum(['ceiling', 'wall', 'floor', 'pillar'])
    .describe('On a tall stage, what hangs from the ceiling repeats its first row, and a pillar its middle one.'),
  every: whole(8, 240).optional().describe('Columns from one to the next. Without it, there is only one.'),
  shift: whole(-120, 120).optional().describe('Columns from the middle of the stage to the first.'),
  light: material.optional().describe('The colour that it casts.'),
  reach: whole(4, 60).optional().describe('How many columns its light carries.'),
  flicker: z.array(art).max(3).optional().describe('Other pictures of it, shown in turn under the same paint.'),
});
export type PropDef = Frozen<z.infer<typeof prop>>;

export const scenery = z.strictObject({
  shade: material.describe('The tint of the dark.'),
  wall: tile.describe('A pattern that covers the wall, and shows most where the light falls.'),
  floorShade: material.optional(),
  floor: tile.optional().describe('A pattern that covers the floor.'),
  flows: z.boolean().optional().describe('The floor is water, and its pattern moves.'),
  props: z.array(prop).max(8).describe('Later ones stand in front.'),
});
export type SceneryDef = Frozen<z.infer<typeof scenery>>;
