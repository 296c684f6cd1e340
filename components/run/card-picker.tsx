import type { ReactNode } from 'react';
import type { Card } from '../../engine/index.ts';
import { Browser } from '../details/browser.tsx';
import { cardItem, groupCards } from '../details/card-items.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { usePaint } from '../theme/theme.ts';
import { useGame } from './game-context.ts';

interface CardPickerProps {
  readonly title: string;
  readonly verb: string;
  readonly cards: readonly Card[];
  readonly onPick: (uid: number) => void;
  /** Set when the player has to pick, and cannot go back. */
  readonly isForced?: boolean;
}

const NO_WAY_BACK: readonly Binding[] = [{ keys: ['escape'] }];

export function CardPicker({ title, verb, cards, onPick, isForced }: CardPickerProps): ReactNode {
  const { content } = useGame();
  const paint = usePaint();
  const items = groupCards(content, cards).map((group) => ({
    ...cardItem(content, paint, group),
    choose: () => onPick(group.card.uid),
  }));
  return <Browser title={title} items={items} verb={verb} keys={isForced ? NO_WAY_BACK : []} />;
}
