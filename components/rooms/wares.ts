import { type CardDef, type Colour, type Content, lookUp, memoizePair } from '../../engine/index.ts';
import type { Detail } from '../details/detail.ts';
import { cardDetail, potionDetail, relicDetail, stampDetail } from '../details/things.ts';
import type { Rect, Style, Surface } from '../surface/index.ts';
import { widest, widthOf, wrap } from '../theme/text.ts';
import { drawCard } from '../widgets/card-face.ts';
import { drawIcon, type Figure, ICON } from '../widgets/figure.ts';
import { drawFrame } from '../widgets/panel.ts';
import { priceTag } from '../widgets/price-tag.ts';

/** A card, a relic, a potion or a stamp that a room shows. */
export interface Ware {
  readonly sort: 'card' | 'relic' | 'potion' | 'stamp';
  readonly detail: Detail;
  readonly icon?: Figure;
  readonly gold?: number;
  /** Set for one that costs more than the player has. */
  readonly isDimmed?: boolean;
  readonly isSold?: boolean;
}

export const cardWare: (content: Content, card: CardDef) => Ware = memoizePair((content, card) => ({
  sort: 'card',
  detail: cardDetail(content, card),
}));

export const relicWare = (content: Content, id: string): Ware => ({
  sort: 'relic',
  detail: relicDetail(content, id),
  icon: lookUp(content.relics, id),
});

export const potionWare = (content: Content, id: string): Ware => ({
  sort: 'potion',
  detail: potionDetail(content, id),
  icon: lookUp(content.potions, id),
});

export const stampWare = (content: Content, id: string): Ware => ({
  sort: 'stamp',
  detail: stampDetail(content, id),
  icon: lookUp(content.stamps, id),
});

export const WARE_COLOURS = { card: 'grey', relic: 'orange', potion: 'green', stamp: 'pink' } as const satisfies Record<
  string,
  Colour
>;

/** The frame, an icon, and a name of two lines. */
export const SHORTEST_WARE = ICON.height + 4;
const NARROWEST_CARD = 14;

export const narrowestWare = ({ sort, detail }: Ware): number =>
  sort === 'card'
    ? NARROWEST_CARD
    : Math.max(ICON.width + 2, widest(detail.title.split(' ')), (widthOf(detail.title) >> 1) + 1) + 2;

interface Showing {
  readonly hotkey?: string | undefined;
  readonly isSelected?: boolean;
}

function centreOn(surface: Surface, y: number, lines: readonly string[], style: Style): void {
  for (const [row, line] of lines.entries()) surface.text((surface.width - widthOf(line)) >> 1, y + row, line, style);
}

/** A relic, a potion or a stamp in a case of its own, with its icon and its text if there is room for them. */
function drawCase(surface: Surface, { sort, detail, icon = {}, gold, isDimmed }: Ware, showing: Showing): void {
  const { width, height } = surface;
  const colour = isDimmed ? 'grey' : WARE_COLOURS[sort];
  surface.fill({ bg: `dark-${colour}` });
  drawFrame(
    surface,
    showing.isSelected ? 'double' : isDimmed ? 'dashed' : 'round',
    showing.isSelected ? 'bright' : `deep-${colour}`,
  );
  const name = wrap(detail.title, width - 2);
  const iconRows = height - 2 - name.length >= ICON.height ? ICON.height : 0;
  const rows = height - 2 - iconRows - name.length;
  const text = [wrap(detail.text, width - 4), wrap(detail.text, width - 2)].find(({ length }) => length <= rows) ?? [];
  const air = Math.max(0, rows - text.length) >> 1;
  const top = 1 + (text.length > 0 ? Math.min(1, air) : air);
  if (iconRows > 0) drawIcon(surface, (width - ICON.width) >> 1, top, icon);
  centreOn(surface, top + iconRows, name, { fg: isDimmed ? 'dim' : 'bright', bold: true });
  centreOn(surface, top + iconRows + name.length, text, { fg: isDimmed ? 'dim' : 'text' });
  // The edge reads as a card's does.
  const key = showing.hotkey ? ` ${showing.hotkey} ` : '';
  const price = gold === undefined ? '' : priceTag(gold, isDimmed, width - 8);
  surface.text(1, height - 1, sort.length + key.length + 4 <= width ? ` ${sort} ` : sort, { fg: colour });
  surface.text(
    width - 1 - key.length,
    height - 1,
    key,
    showing.isSelected ? { fg: 'ink', bg: 'bright', bold: true } : { fg: 'dim' },
  );
  surface.text(width - 1 - price.length, 0, price, {
    fg: 'bright',
    bg: isDimmed ? 'deep-grey' : 'deep-gold',
    bold: true,
  });
}

export function drawWare(surface: Surface, place: Rect, ware: Ware, showing: Showing = {}): void {
  const { detail, gold, isDimmed, isSold } = ware;
  const { card, text, price } = detail;
  const { x, y, width, height } = place;
  if (isSold) {
    surface.area(place).fill({});
    drawFrame(surface.area(place), showing.isSelected ? 'double' : 'dashed', showing.isSelected ? 'bright' : 'faint');
    centreOn(surface.area(place), height >> 1, ['sold'], { fg: 'dim' });
  } else if (card) drawCard(surface, x, y, { card, text, price, gold, width, height, isDimmed, ...showing });
  else drawCase(surface.area(place), ware, showing);
}
