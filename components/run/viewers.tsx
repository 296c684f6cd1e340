import { type ReactNode, useState } from 'react';
import { type Card, plural } from '../../engine/index.ts';
import { recentRows } from '../animation/log-lines.ts';
import { Browser } from '../details/browser.tsx';
import { cardItem, groupCards } from '../details/card-items.ts';
import { useGame } from '../game/game-context.ts';
import { bodyOf, useSize } from '../hooks/use-size.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Reader } from '../widgets/reader.tsx';

export function Deck(): ReactNode {
  const { content, view } = useGame();
  const paint = usePaint();
  const { back } = useNavigation();
  const { deck } = view.player;
  const items = groupCards(content, deck).map((group) => cardItem(content, paint, group));
  return (
    <Browser
      areCards
      title="Your deck"
      aside={plural(deck.length, 'card')}
      items={items}
      keys={[{ keys: ['d'], run: back }]}
    />
  );
}

export function Piles(): ReactNode {
  const { content, view } = useGame();
  const paint = usePaint();
  const [shown, setShown] = useState(0);
  const piles: [string, readonly Card[]][] = [
    ['Draw pile', view.battle?.draw ?? []],
    ['Discards', view.battle?.discard ?? []],
    ['Exhausted', view.battle?.exhausted ?? []],
  ];
  const [title, cards] = piles[shown] ?? ['', []];
  return (
    <Browser
      key={shown}
      areCards
      title={shown === 0 ? `${title}, by name` : title}
      aside={piles.map(([name, { length }]) => `${name} ${length}`).join('   ')}
      items={groupCards(content, cards).map((group) => cardItem(content, paint, group))}
      whenEmpty="No cards."
      keys={[
        { keys: ['v'], hint: ['V', 'next pile'], run: () => setShown((shown + 1) % piles.length) },
        {
          keys: ['left', 'right'],
          run: (key) => setShown((shown + (key === 'right' ? 1 : piles.length - 1)) % piles.length),
        },
      ]}
    />
  );
}

export function BattleLog(): ReactNode {
  const { log } = useGame();
  const paint = usePaint();
  const { width } = bodyOf(useSize());
  return <Reader title="Log" lines={recentRows(paint, log, 0, width - 2, log.length + 2)} startsAtEnd />;
}
