// Lights a wall and a floor. Light falls off in a few steps, so that neighbours share a colour and a frame stays small.
import type { Material, SceneryDef } from '../../../engine/index.ts';
import { type AnyColour, type CellColour, DEFAULT, mix, Surface, TEXTURE } from '../../surface/index.ts';
import { colourOfMaterial, MATERIAL_COLOURS } from '../../theme/materials.ts';
import { type Placed, placeProps, scaleOf, type Wall } from './props.ts';

/** How much of a light's colour the wall takes at each step. */
const STEPS = [0, 0.045, 0.095, 0.155, 0.22];
const USUAL_REACH = 20;
/** A cell is about twice as tall as it is wide. */
const ROW = 2.2;
const GLOOM = 0.05;
/** The floor's tint, from its edge towards the viewer. */
const FLOOR = [0.15, 0.11, 0.08, 0.055, 0.035, 0.02];
/** How plainly a prop that casts no light is drawn. It must never be taken for a figure. */
const PROP = 0.28;

interface Glow {
  readonly step: number;
  readonly material: Material;
}

type Lighting = (x: number, y: number) => Glow;

function lightingOf(placed: readonly Placed[], wall: Wall, shade: Material): Lighting {
  const lights = placed.flatMap(({ prop: { light, reach = USUAL_REACH, place, art = [] }, x, y, width, height }) => {
    const middle = place === 'ceiling' ? y + height - art.length / 2 : y + height / 2;
    return light ? [{ material: light, x: x + width / 2, y: middle, reach: reach * scaleOf(wall) }] : [];
  });
  return (x, y) => {
    let [most, material] = [0, shade];
    for (const light of lights) {
      // Light pools on the floor, however high it hangs.
      const down = y < wall.height ? (y + 0.5 - light.y) * ROW : light.reach * 0.45 + (y - wall.height) * ROW;
      const strength = 1 - Math.hypot(x + 0.5 - light.x, down) / light.reach;
      if (strength > most) [most, material] = [strength, light.material];
    }
    return { step: Math.min(STEPS.length - 1, Math.ceil(most * (STEPS.length - 0.7))), material };
  };
}

/** A dim yellow looks olive, so yellow lights are warmed. */
const castBy = (material: Material): AnyColour =>
  material === 'gold' || material === 'flame'
    ? mix(colourOfMaterial(material), colourOfMaterial('fire'), 0.45)
    : colourOfMaterial(material);

function patternAt(tile: readonly string[], x: number, y: number): string {
  const row = tile[y % tile.length] ?? ' ';
  return row[x % row.length] ?? ' ';
}

function drawProp(surface: Surface, { prop, rows, x, y }: Placed, phase: number, lighting: Lighting): void {
  const pictures = [prop.art ?? [], ...(prop.flicker ?? [])];
  // Neighbours are out of step with each other.
  const art = pictures[Math.abs(phase + x) % pictures.length] ?? [];
  for (const [down, row] of rows.entries()) {
    const text = art[row] ?? '';
    for (const [across, glyph] of [...text.trimEnd()].entries()) {
      if (across < text.search(/\S/)) continue;
      const { bg } = surface.cell(x + across, y + down);
      const painted = MATERIAL_COLOURS[prop.paint?.[row]?.[across] ?? ''];
      const lit = PROP + 0.05 * lighting(x + across, y + down).step;
      const share = prop.light ? (painted ? 0.95 : 0.55) : painted ? lit + 0.08 : lit;
      surface.text(x + across, y + down, glyph, {
        fg: mix(bg, painted ?? 'dim', share),
        bold: Boolean(prop.light && painted),
        texture: true,
      });
    }
  }
}

/** `phase` picks among the pictures of whatever flickers or flows. */
export function paintScenery(scenery: SceneryDef, wall: Wall, floorRows: number, phase: number): Surface {
  const { shade, floorShade = shade, floor = [], flows } = scenery;
  const surface = Surface.blank(wall.width, wall.height + floorRows);
  const placed = placeProps(scenery.props, wall);
  const lighting = lightingOf(placed, wall, shade);
  for (let y = 0; y < surface.height; y++) {
    const depth = y - wall.height;
    const tint = colourOfMaterial(depth < 0 ? shade : floorShade);
    const dark = mix(
      'night',
      tint,
      depth < 0 ? GLOOM : (FLOOR[Math.floor((depth * FLOOR.length) / Math.max(floorRows, 4))] ?? 0),
    );
    const drift = flows ? (phase % 2) * (depth % 2) : 0;
    let last: Glow | undefined;
    let [fg, bg]: [CellColour, CellColour] = [DEFAULT, DEFAULT];
    for (let x = 0; x < wall.width; x++) {
      const glow = lighting(x, y);
      if (glow.step !== last?.step || glow.material !== last.material) {
        const light = castBy(glow.material);
        bg = mix(dark, light, (STEPS[glow.step] ?? 0) * (depth < 0 ? 1 : 0.6));
        fg = mix(bg, depth < 0 ? light : tint, depth < 0 ? 0.07 + 0.04 * glow.step : flows ? 0.3 : 0.14);
      }
      last = glow;
      const glyph = depth < 0 ? patternAt(scenery.wall, x, -depth) : patternAt(floor, x + drift, depth);
      surface.put(x, y, glyph, { fg, bg, attributes: TEXTURE }, 1);
    }
  }
  for (const prop of placed) drawProp(surface, prop, phase, lighting);
  return surface;
}
