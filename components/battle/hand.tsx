import { memo, type ReactNode } from 'react';
import { type CardDef, cardDef, type HandCard } from '../../engine/index.ts';
import { DIGITS } from '../hooks/use-keys.ts';
import { useContent } from '../hooks/use-session.ts';
import type { Rect } from '../hooks/use-size.ts';
import { crop } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { cardFace } from '../widgets/card-face.ts';
import { Print } from '../widgets/print.tsx';
import { type BattleLayout, layOutHand } from './layout.ts';

/** Any narrower, and a card is drawn as if the next one lay over it. */
const NARROWEST_WHOLE_CARD = 12;

const COVERED_CARD_WIDTH = 16;

/** Each number and the word after it, a line each, so that a covered card still shows what it is worth. */
const gistOf = (text: string): string =>
  (text.match(/\d+ \p{L}+/gu) ?? []).join('\n').replaceAll('damage', 'dmg').replaceAll('Block', 'Blk');

interface CardInHandProps extends Rect {
  readonly card: CardDef;
  readonly text: string;
  readonly hotkey: string | undefined;
  readonly isSelected: boolean;
  readonly isDimmed: boolean;
}

const CardInHand = memo(function CardInHand({ x, y, width, ...face }: CardInHandProps): ReactNode {
  const paint = usePaint();
  if (width >= NARROWEST_WHOLE_CARD) return <Print x={x} y={y} lines={cardFace(paint, { ...face, width })} />;
  const lines = cardFace(paint, { ...face, width: COVERED_CARD_WIDTH, text: gistOf(face.text), isBare: true });
  return <Print x={x} y={y} lines={lines.map((line) => crop(line, width))} />;
});

export interface HeldCard {
  readonly card: HandCard;
  readonly text: string;
  readonly isPlayable: boolean;
}

interface HandProps {
  readonly layout: BattleLayout;
  readonly cards: readonly HeldCard[];
  readonly selected: number | null;
}

export function Hand({ layout, cards, selected }: HandProps): ReactNode {
  const content = useContent();
  return layOutHand(layout, cards.length, selected).map((area, index) => {
    const held = cards[index];
    return (
      held && (
        <CardInHand
          key={held.card.uid}
          {...area}
          card={cardDef(content, held.card)}
          text={held.text}
          hotkey={DIGITS[index]}
          isSelected={index === selected}
          isDimmed={!held.isPlayable}
        />
      )
    );
  });
}
