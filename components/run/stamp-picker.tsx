import type { ReactNode } from 'react';
import { type Action, checkAction, lookUp, pickableCards, stampFitText } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { CardPicker } from './card-picker.tsx';

interface StampPickerProps {
  readonly stamp: string;
  readonly price?: number | undefined;
  readonly onPick: (uid: number) => void;
  readonly keys?: readonly Binding[];
}

/** Shows each card as it would be with the stamp on it. */
export function StampPicker({ stamp, price, ...rest }: StampPickerProps): ReactNode {
  const game = useGame();
  const { name } = lookUp(game.content.stamps, stamp);
  const cards = pickableCards(game, { stamp }).map((card) => ({ ...card, stamp }));
  const title = `Choose a card to stamp ${name}${price === undefined ? '' : ` for ${price} gold`}`;
  return <CardPicker title={title} verb="stamp" cards={cards} {...rest} />;
}

/** For a room that offers stamps. Nothing is paid or given up until a card is picked. */
export function useStampOffer(): (stamp: string, index: number, price?: number) => void {
  const { content, run, act, refuse } = useGame();
  const { open, back } = useNavigation();
  return (stamp, index, price) => {
    const stamping = (card: number): Action => ({ type: 'stampCard', index, card });
    const onPick = (card: number): void => {
      back();
      act(stamping(card));
    };
    const [first] = pickableCards({ content, run }, { stamp });
    const refusal = first
      ? checkAction(content, run, stamping(first.uid))?.message
      : `No card of yours can take it. It goes on ${stampFitText(lookUp(content.stamps, stamp))}.`;
    if (refusal) refuse(refusal);
    else open(<StampPicker stamp={stamp} price={price} onPick={onPick} />);
  };
}
