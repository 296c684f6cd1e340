import type { ReactNode } from 'react';
import { type ChanceView, cardText, lookUp, type TellId } from '../../engine/index.ts';
import { coverDetail } from '../details/cover.ts';
import { useGame } from '../game/game-context.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { StoryRoom } from './story-room.tsx';

/** The forger's offer, once he has moved marks to a tell that had none. */
export function CoverScreen({ chance, tell }: { readonly chance: ChanceView; readonly tell: TellId }): ReactNode {
  const { content, act } = useGame();
  const paint = usePaint();
  const { text, card } = coverDetail(content, tell);
  const payoff = card ? [`${paint.gold(`${card.name}:`)} ${cardText(content, card)}`] : [];
  const items = chance.choices.map(({ label, cost, disabled, odds }, index) => ({
    label,
    aside: disabled ? `(${disabled})` : cost ? paint.orange(`costs ${cost.gold} gold`) : undefined,
    below: (disabled ? paint.grey : paint.teal)(odds.map((it) => it.text).join()),
    isDisabled: Boolean(disabled),
    choose: () => act({ type: 'choose', index }),
  }));
  return (
    <StoryRoom
      title={chance.title}
      picture={lookUp(content.events, chance.event)}
      paragraphs={[chance.text, paint[TELL_COLOUR](text), ...payoff]}
      items={items}
    />
  );
}
