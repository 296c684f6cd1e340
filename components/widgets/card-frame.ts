// The edge of a card, and all that is written on it. Its lines tell the card's state even with no colour.
import type { CardDef } from '../../engine/index.ts';
import { type AnyColour, mix, type Surface } from '../surface/index.ts';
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

const firstWithin = (room: number, ...texts: string[]): string => texts.find((text) => widthOf(text) <= room) ?? '';

function drawTop(surface: Surface, { card, cost, price, gold, isDimmed }: Face, stars: string, fg: AnyColour): void {
  const { width } = surface;
  const asked = gold === undefined ? '' : priceTag(gold, isDimmed, width - 8);
  const room = width - 2 - widthOf(asked);
  const [open, close] = isDimmed && gold === undefined ? '()' : '  ';
  // A card's text gives its price too, so a narrow face can do without.
  const labels = [price, undefined].map((it) => `${open}${costLabel({ cost: cost ?? card.cost }, it)}${close}`);
  const energy = card.unplayable ? '' : firstWithin(room, ...labels);
  surface.text(1, 0, energy, isDimmed ? { fg: 'dim', bg: 'track' } : { fg: 'ink', bg: 'gold', bold: true });
  const shown = firstWithin(room - widthOf(energy), stars && ` ${stars} `, stars);
  surface.text(1 + room - widthOf(shown), 0, shown, { fg });
  surface.text(1 + room, 0, asked, { fg: 'bright', bg: isDimmed ? 'deep-grey' : 'deep-gold', bold: true });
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
  drawTop(surface, face, keyOnTop ? '' : stars, isDimmed ? 'dim' : card.rarity === 'rare' ? 'gold' : fg);
  if (keyOnTop) drawKey(surface, 0, face);
  if (!isFootTaken) return drawFoot(surface, face);
  surface.text(1, surface.height - 1, ' '.repeat(surface.width - 2));
  return card.tags;
}
