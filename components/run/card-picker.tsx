import type { ReactNode } from 'react';
import type { Card } from '../../engine/index.ts';
import { Browser } from '../details/browser.tsx';
import { cardItem, groupCards, makeUpPanel } from '../details/card-items.ts';
import { incomingText } from '../details/outlook-words.ts';
import { hostOf } from '../details/portrait.tsx';
import { situationOf } from '../details/situation.ts';
import { useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Inspect } from './inspect.tsx';

interface CardPickerProps {
  readonly title: string;
  readonly verb: string;
  readonly cards: readonly Card[];
  readonly onPick: (uid: number) => void;
  /** Set when the player has to pick, or else undo the card that asked. */
  readonly isForced?: boolean;
  readonly keys?: readonly Binding[];
}

export function CardPicker({ title, verb, cards, onPick, isForced, keys = [] }: CardPickerProps): ReactNode {
  const { content, session, canUndo, view, run, act } = useGame();
  const done: Binding[] = view.battle?.choice?.upTo
    ? [{ keys: ['n'], hint: ['N', 'no more'], run: () => act({ type: 'leave' }) }]
    : [];
  const wayBack: Binding = canUndo
    ? { keys: ['escape'], hint: ['Esc', 'cancel'], run: session.undo }
    : { keys: ['escape'] };
  const paint = usePaint();
  const { open } = useNavigation();
  const situation = situationOf(content, run);
  const inspect: Binding[] = situation
    ? [{ keys: ['i'], hint: ['I', 'inspect the battle'], run: () => open(<Inspect />) }]
    : [];
  const items = groupCards(content, cards).map((group) => ({
    ...cardItem(content, paint, group),
    choose: () => onPick(group.card.uid),
  }));
  return (
    <Browser
      tiles="cards"
      isSearchable
      host={hostOf(content, view)}
      title={title}
      aside={situation && `Energy ${situation.battle.energy}, ${incomingText(situation.outlook.forecast)}`}
      items={items}
      verb={verb}
      panels={[makeUpPanel(content, paint, cards)]}
      keys={isForced ? [...done, ...inspect, wayBack] : keys}
    />
  );
}
