import type { ReactNode } from 'react';
import { type ChanceView, choicesOf, costText, lookUp, oddsText } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { usePaint } from '../theme/theme.ts';
import { gainParagraphs, useFileLesson } from './gains.ts';
import { StoryRoom } from './story-room.tsx';

export function ChanceScreen({ chance }: { readonly chance: ChanceView }): ReactNode {
  const { event: id, title, text, result, choices } = chance;
  const game = useGame();
  const { content, act } = game;
  const paint = usePaint();
  const event = lookUp(content.events, id);
  const lesson = useFileLesson(result?.gains ?? []);
  if (result) {
    return (
      <StoryRoom
        key="result"
        title={title}
        picture={event}
        paragraphs={[result.text, '', ...gainParagraphs(game, paint, result.gains), ...lesson]}
        items={[{ label: result.fight ? 'Fight' : 'Continue', choose: () => act({ type: 'leave' }) }]}
      />
    );
  }
  const items = choicesOf(content, chance).map((choice, index) => {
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
  return <StoryRoom title={title} picture={event} paragraphs={[text]} items={items} />;
}
