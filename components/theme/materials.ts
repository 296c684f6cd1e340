import { MATERIALS, type Material } from '../../engine/index.ts';
import type { AnyColour } from '../surface/index.ts';

const COLOURS: Readonly<Record<Material, AnyColour>> = {
  bone: '#e8dfc4',
  steel: '#b4c4d8',
  stone: '#8a8698',
  gold: '#ffc850',
  wood: '#c08a54',
  flesh: '#f2c4a0',
  blood: '#ff5c5c',
  fire: '#ff9040',
  flame: '#ffe98a',
  leaf: '#62b868',
  venom: '#9cff6a',
  teal: '#3fd0bc',
  ice: '#a0e8ff',
  water: '#5c9cff',
  violet: '#b48cff',
  pink: '#ff78c0',
  white: '#ffffff',
};

export const colourOfMaterial = (material: Material): AnyColour => COLOURS[material];

/** By the letter that a colour layer uses. */
export const MATERIAL_COLOURS: Readonly<Record<string, AnyColour>> = Object.fromEntries(
  Object.entries(MATERIALS).map(([letter, material]) => [letter, COLOURS[material]]),
);
