import type { Picture, Pose } from '../../engine/index.ts';
import type { Sprite } from '../surface/index.ts';
import { MATERIAL_COLOURS } from '../theme/materials.ts';

export type PictureSize = 'small' | 'large';

const layersOf = (picture: Picture | undefined, size: PictureSize): Pick<Picture, 'art' | 'paint'> =>
  size === 'large' ? { art: picture?.largeArt, paint: picture?.largePaint } : (picture ?? {});

/** A picture with no such pose stands as usual, and one with no large form is small. */
export function spriteOf(picture: Picture, size: PictureSize = 'small', pose?: Pose): Sprite {
  const drawnSize = picture.largeArt ? size : 'small';
  const posed = layersOf(pose && picture.poses?.[pose], drawnSize);
  const { art = [], paint } = posed.art ? posed : layersOf(picture, drawnSize);
  return { rows: art, colours: paint, materials: MATERIAL_COLOURS };
}
