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

interface CardInHandProps extends Rect {
  readonly card: CardDef;
  readonly text: string;
  readonly fullWidth: number;
  readonly hotkey: string | undefined;
  readonly isSelected: boolean;
  readonly isDimmed: boolean;
}

const CardInHand = memo(function CardInHand({ x, y, width, fullWidth, ...face }: CardInHandProps): ReactNode {
  const paint = usePaint();
  const isWhole = width >= NARROWEST_WHOLE_CARD;
  const lines = cardFace(paint, { ...face, width: isWhole ? width : fullWidth });
  return <Print x={x} y={y} lines={isWhole ? lines : lines.map((line) => crop(line, width))} />;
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
          fullWidth={layout.card.width}
          hotkey={DIGITS[index]}
          isSelected={index === selected}
          isDimmed={!held.isPlayable}
        />
      )
    );
  });
}
