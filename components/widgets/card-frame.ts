// The edge of a card, and all that is written on it. Its lines tell the card's state even with no colour.
import type { CardDef } from '../../engine/index.ts';
import { type AnyColour, mix, type Rect, type Style, type Surface } from '../surface/index.ts';
import { widthOf } from '../theme/text.ts';
import { CARD_COLOURS } from '../theme/theme.ts';
import type { Face } from './card-face.ts';
import { drawFrame, type Edge } from './panel.ts';
import { priceTag } from './price-tag.ts';

// No frame is gold, which would pass for the selection.
const RARITIES: Readonly<Record<NonNullable<CardDef['rarity']>, { edge: Edge; stars: string; fg?: AnyColour }>> = {
  common: { edge: 'round', stars: '' },
  uncommon: { edge: 'round', stars: '★', fg: 'text' },
  rare: { edge: 'heavy', stars: '★★' },
};

export const costLabel = ({ cost }: Pick<CardDef, 'cost'>, price: string | undefined): string =>
  price ? `${cost}◆ ${price}` : `${cost}◆`;

type Span = Pick<Rect, 'x' | 'width'>;

const firstWithin = (room: number, ...texts: string[]): string => texts.find((text) => widthOf(text) <= room) ?? '';

/** Returns the columns that lie between the cost and the price. */
function drawTop(surface: Surface, { card, cost, price, gold, isDimmed }: Face, stars: string, fg: AnyColour): Span {
  const { width } = surface;
  const asked = gold === undefined ? '' : priceTag(gold, isDimmed, width - 8);
  const room = width - 2 - widthOf(asked);
  const [open, close] = isDimmed && gold === undefined ? '()' : '  ';
  // A card's text gives its price too, so a narrow face can do without.
  const labels = [price, undefined].map((it) => `${open}${costLabel({ cost: cost ?? card.cost }, it)}${close}`);
  const energy = card.unplayable ? '' : firstWithin(room, ...labels);
  surface.text(1, 0, energy, isDimmed ? { fg: 'dim', bg: 'track' } : { fg: 'ink', bg: 'gold', bold: true });
  const shown = card.stamp ? '' : firstWithin(room - widthOf(energy), stars && ` ${stars} `, stars);
  surface.text(1 + room - widthOf(shown), 0, shown, { fg });
  surface.text(1 + room, 0, asked, { fg: 'bright', bg: isDimmed ? 'deep-grey' : 'deep-gold', bold: true });
  return { x: 1 + widthOf(energy), width: room - widthOf(energy) };
}

/** A stamp's name takes the place of the stars. Where that is too short for it, it runs down the right edge. */
function drawStamp(surface: Surface, { card: { stamp }, isDimmed }: Face, top: Span): void {
  if (!stamp) return;
  const style: Style = {
    fg: isDimmed ? 'text' : 'ink',
    bg: isDimmed ? `deep-${stamp.colour}` : stamp.colour,
    bold: true,
  };
  const name = stamp.name.toUpperCase();
  const across = firstWithin(top.width, ` ${name} `, name);
  if (across) surface.text(top.x + top.width - widthOf(across), 0, across, style);
  else surface.text(surface.width - 1, 1, [...name].slice(0, surface.height - 2).join('\n'), style);
}

/** Returns the columns of the edge that it leaves. */
function drawKey(surface: Surface, y: number, { hotkey, isSelected }: Face): number {
  const key = hotkey ? ` ${hotkey} ` : '';
  const room = surface.width - 2 - widthOf(key);
  surface.text(1 + room, y, key, isSelected ? { fg: 'ink', bg: 'bright', bold: true } : { fg: 'dim' });
  return room;
}

function drawFoot(surface: Surface, face: Face): readonly string[] {
  const { card, isDimmed, isUntyped } = face;
  const { height } = surface;
  const room = drawKey(surface, height - 1, face);
  if (isUntyped || face.isUnlabelled) return [];
  const type = card.type.toLowerCase();
  const tagged = firstWithin(room, ` ${[type, ...card.tags].join(', ')} `);
  const fg = isDimmed ? 'dim' : CARD_COLOURS[card.type];
  surface.text(1, height - 1, tagged || firstWithin(room, ` ${type} `, type), { fg });
  return tagged ? [] : card.tags;
}

/** Returns the card's tags if the frame has no room for them. */
export function drawCardFrame(surface: Surface, face: Face, isFootTaken: boolean): readonly string[] {
  const { card, isSelected, isDimmed, isUntyped } = face;
  const colour = CARD_COLOURS[card.type];
  const { edge, stars, fg = mix(`deep-${colour}`, colour, 0.3) } = RARITIES[(!isUntyped && card.rarity) || 'common'];
  if (isSelected) drawFrame(surface, 'double', 'bright');
  else drawFrame(surface, isDimmed ? 'dashed' : edge, isDimmed ? 'faint' : fg);
  const keyOnTop = isFootTaken && face.gold === undefined && face.hotkey;
  const top = drawTop(surface, face, keyOnTop ? '' : stars, isDimmed ? 'dim' : card.rarity === 'rare' ? 'gold' : fg);
  if (keyOnTop) drawKey(surface, 0, face);
  drawStamp(surface, face, keyOnTop ? { ...top, width: 0 } : top);
  if (!isFootTaken) return drawFoot(surface, face);
  surface.text(1, surface.height - 1, ' '.repeat(surface.width - 2));
  return card.tags;
}
