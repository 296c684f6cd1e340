import type { ReactNode } from 'react';
import type { Card } from '../../engine/index.ts';
import { Browser } from '../details/browser.tsx';
import { cardItem, groupCards, makeUpPanel } from '../details/card-items.ts';
import { useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { usePaint } from '../theme/theme.ts';

interface CardPickerProps {
  readonly title: string;
  readonly verb: string;
  readonly cards: readonly Card[];
  readonly onPick: (uid: number) => void;
  /** Set when the player has to pick, or else undo the card that asked. */
  readonly isForced?: boolean;
}

export function CardPicker({ title, verb, cards, onPick, isForced }: CardPickerProps): ReactNode {
  const { content, session, canUndo, view, act } = useGame();
  const done: Binding[] = view.battle?.choice?.upTo
    ? [{ keys: ['e'], hint: ['E', 'done'], run: () => act({ type: 'leave' }) }]
    : [];
  const wayBack: Binding = canUndo
    ? { keys: ['escape'], hint: ['Esc', 'cancel'], run: session.undo }
    : { keys: ['escape'] };
  const paint = usePaint();
  const items = groupCards(content, cards).map((group) => ({
    ...cardItem(content, paint, group),
    choose: () => onPick(group.card.uid),
  }));
  return (
    <Browser
      areCards
      title={title}
      items={items}
      verb={verb}
      panels={[makeUpPanel(content, paint, cards)]}
      keys={isForced ? [...done, wayBack] : []}
    />
  );
}
