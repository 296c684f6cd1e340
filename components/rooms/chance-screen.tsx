import type { ReactNode } from 'react';
import {
  type ChanceView,
  type Choice,
  choicesOf,
  costText,
  deedsIn,
  isAnEnd,
  lookUp,
  marksToKnown,
} from '../../engine/index.ts';
import { threadNews } from '../details/threads.ts';
import { type Game, useGame } from '../game/game-context.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { useFileLesson } from './gains.ts';
import { StoryRoom } from './story-room.tsx';

function isEnoughToBeKnown(game: Game, change: Choice['outcomes'][number]['changes'][number]): boolean {
  if (change.type !== 'MARK' || !change.tell) return false;
  const needed = marksToKnown(game, change.tell) ?? 0;
  return needed > 0 && change.value >= needed;
}

export function ChanceScreen({ chance }: { readonly chance: ChanceView }): ReactNode {
  const { event: id, title, text, result, choices } = chance;
  const game = useGame();
  const { content, view, act } = game;
  const paint = usePaint();
  const event = lookUp(content.events, id);
  const lesson = useFileLesson(result?.gains ?? []);
  if (result) {
    const deed = result.deed && deedsIn(content).get(result.deed);
    const news = deed ? ['', paint.violet(threadNews(isAnEnd(content, deed)))] : [];
    return (
      <StoryRoom
        key="result"
        title={title}
        picture={event}
        paragraphs={[result.text, ...news, ...lesson]}
        gains={result.gains}
        items={[{ label: result.fight ? 'Fight' : 'Continue', choose: () => act({ type: 'leave' }) }]}
      />
    );
  }
  const items = choicesOf(content, chance).map((choice, index) => {
    const { disabled, odds = [] } = choices[index] ?? {};
    const cost = costText(choice);
    const makesKnown = choice.outcomes.every(({ changes }) =>
      changes.some((change) => isEnoughToBeKnown(game, change)),
    );
    const terms = [cost && paint.orange(`costs ${cost}`), makesKnown && paint[TELL_COLOUR]('makes you Known')];
    return {
      label: choice.label,
      aside: disabled ? `(${disabled})` : terms.filter(Boolean).join(', '),
      below: view.lesson ? undefined : (disabled ? paint.grey : paint.teal)(odds.map(({ text }) => text).join('   ')),
      isDisabled: Boolean(disabled),
      choose: () => act({ type: 'choose', index }),
    };
  });
  return <StoryRoom title={title} picture={event} paragraphs={[text]} items={items} />;
}
