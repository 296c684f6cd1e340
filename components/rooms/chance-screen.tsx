import type { ReactNode } from 'react';
import { type ChanceView, costText, lookUp, oddsText } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { usePaint } from '../theme/theme.ts';
import { gainParagraphs } from './gains.ts';
import { StoryRoom } from './story-room.tsx';

export function ChanceScreen({ chance: { event: id, result, choices } }: { readonly chance: ChanceView }): ReactNode {
  const { content, act } = useGame();
  const paint = usePaint();
  const event = lookUp(content.events, id);
  if (result) {
    return (
      <StoryRoom
        key="result"
        title={event.name}
        picture={event}
        paragraphs={[result.text, '', ...gainParagraphs(content, paint, result.gains)]}
        items={[{ label: result.fight ? 'Fight' : 'Continue', choose: () => act({ type: 'leave' }) }]}
      />
    );
  }
  const items = event.choices.map((choice, index) => {
    const disabled = choices[index]?.disabled;
    const cost = costText(choice);
    return {
      label: choice.label,
      aside: disabled ? `(${disabled})` : cost && paint.orange(`costs ${cost}`),
      below: (disabled ? paint.grey : paint.teal)(oddsText(content, choice).join('   ')),
      isDisabled: Boolean(disabled),
      choose: () => act({ type: 'choose', index }),
    };
  });
  return <StoryRoom title={event.name} picture={event} paragraphs={[event.text]} items={items} />;
}
