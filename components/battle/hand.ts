import { type HeldCard, OPTION, textAgainst } from '../details/situation.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import { type Rect, type Surface, widthOf, wrap } from '../surface/index.ts';
import type { Paint } from '../theme/palette.ts';
import { CARD_COLOURS } from '../theme/theme.ts';
import { drawCard, type Face, narrowestFace } from '../widgets/card-face.ts';
import type { Board } from './board-props.ts';
import { hiddenIn } from './coach/unveiling.ts';
import { liesOf } from './hand-layout.ts';
import { drawActing, fitting } from './lettering.ts';

export function faceOf(card: HeldCard, target: number | undefined, { width, height }: Rect): Face {
  const { def, price, isPlayable } = card;
  const text = textAgainst(card, target);
  return { card: def, price, text, width, height, isDimmed: !isPlayable, isUntyped: def.id === OPTION };
}

/** A face can spare its bottom edge for one more row. */
const isWordy = ({ card, text, height, price, width }: Face): boolean =>
  narrowestFace(card, text, height + 1, price) > width;

/** All that shows of a card that lies under another: its top edge, so that it is no heading for the card in front. */
function drawTitle(surface: Surface, paint: Paint, { def, isPlayable }: HeldCard, hotkey: string, area: Rect): void {
  const colour = isPlayable ? CARD_COLOURS[def.type] : 'grey';
  const [gold, edge] = [isPlayable ? paint.gold : paint.plain, paint[colour]];
  const [cost, bare] = def.unplayable ? ['', ''] : [gold(`${def.cost}◆`), gold(`${def.cost}`)];
  const [key, boxed] = [paint.inverse(hotkey), paint.dim(`[${hotkey}]`)];
  const ruled = (left: string, right: string): string =>
    left + edge('─'.repeat(Math.max(0, area.width - widthOf(left + right)))) + right;
  const seal = def.stamp ? paint[def.stamp.colour]('●') : '';
  const names = [def.name, ...def.name.split(' ')].map((name) => seal + name);
  const lines = names.flatMap((name) => [
    ruled(`${edge('╭')}${cost} ${name} `, boxed + edge('╮')),
    ruled(`${cost} ${name} `, boxed),
    ruled(cost + name, boxed),
    ruled(cost + name, key),
    ruled(bare + name, key),
    bare + name,
  ]);
  const strip = surface.area(area);
  strip.fill({ bg: `dark-${colour}` });
  strip.text(0, 0, fitting(lines, area.width), { fg: isPlayable ? 'text' : 'dim' });
}

/** A text that is too long for its face opens beside it, over its neighbours, while the card is selected. */
function drawLeaf(surface: Surface, text: string, card: Rect, hand: Rect): void {
  const [left, right] = [card.x - hand.x, hand.x + hand.width - card.x - card.width];
  const room = Math.max(left, right);
  const linesAt = (width: number): string[] => wrap(text, width - 2);
  let width = Math.min(room, card.width);
  while (width < room && linesAt(width).length > card.height - 2) width = Math.min(room, width + card.width);
  const leaf = surface.area({
    x: right >= left ? card.x + card.width : card.x - width,
    y: card.y + 2,
    width,
    height: card.height - 2,
  });
  leaf.fill({ bg: 'selection' });
  leaf.text(1, 0, linesAt(width).join('\n'), { fg: 'bright' });
}

export function drawHand(surface: Surface, board: Board): void {
  const { situation, layout, battle, selected, target, isAiming, lookingAt, cards } = board;
  const { row, hand } = situation;
  const isHeld = (card: HeldCard | undefined): boolean =>
    card !== undefined && (row !== hand || battle.hand.some(({ uid }) => uid === card.uid));
  const isUnlabelled = hiddenIn(situation).includes('types');
  const lies = liesOf(layout.hand, layout.cards, selected);
  for (const [index, { area, isCovered }] of lies.entries()) {
    const card = row[index];
    if (!card || !isHeld(card)) continue;
    const hotkey = DIGITS[index] ?? '';
    const face = { ...faceOf(card, target, area), isUnlabelled, hotkey, isSelected: index === selected };
    drawActing(surface, area, cards?.(card.uid), (on) => {
      if (isCovered) drawTitle(on, board.paint, card, hotkey, area);
      else drawCard(on, area.x, area.y, isWordy(face) ? { ...face, text: '' } : face);
    });
  }
  const [card, lie] = [row[selected ?? -1], lies[selected ?? -1]];
  if (!card || !lie) return;
  const face = faceOf(card, target, lie.area);
  if (isWordy(face)) drawLeaf(surface, face.text, lie.area, layout.hand);
  if (!isAiming && lookingAt === undefined) surface.restCursor(lie.area.x, lie.area.y);
}
