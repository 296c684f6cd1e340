import type { ReactNode } from 'react';
import { type ChanceView, currentNode, lookInto, lookUp, sentences } from '../../engine/index.ts';
import { comingSentence } from '../details/court.ts';
import { kitText, rivalDetail, rivalFigure } from '../details/rivals.ts';
import { useGame } from '../game/game-context.ts';
import { useVictimName } from '../game/use-community.ts';
import { watchText } from '../map/room-words.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { StoryRoom } from './story-room.tsx';
import { useOfferKeys } from './use-offer-keys.tsx';

/** Each thing said, and what is done between, is a paragraph. */
const speechesIn = (text: string): string[] => (text.match(/"[^"]*"?|[^"\s][^"]*/g) ?? []).map((part) => part.trim());

interface ParleyProps {
  readonly chance: ChanceView;
  readonly speaker: string;
}

/** A rival or a boss has its say before the fight. */
export function ParleyScreen({ chance: { title, text, choices }, speaker }: ParleyProps): ReactNode {
  const { content, run, view, act } = useGame();
  const paint = usePaint();
  const enemy = lookUp(content.enemies, speaker);
  const node = currentNode(view.map);
  const fight = node && lookInto({ content, run }, node);
  const rival = fight?.rival;
  const slain = useVictimName(rival);
  const stakes = sentences([
    slain && `It slew ${slain}, who will hear if you avenge them.`,
    rival && `Rank ${rival.rank} ${enemy.name}, ${rival.hp} HP.`,
    comingSentence(content, run, enemy),
    rival && kitText(content, rival),
    fight && watchText(content, fight),
  ]);
  const keys = useOfferKeys(rival ? [rivalDetail(content, rival, 'here', slain)] : [], 0, false);
  return (
    <StoryRoom
      title={title}
      picture={(rival && rivalFigure(content, rival)) ?? enemy}
      paragraphs={[...speechesIn(text), '', paint[TELL_COLOUR](stakes)]}
      items={choices.map(({ label }, index) => ({ label, choose: () => act({ type: 'choose', index }) }))}
      keys={keys}
    />
  );
}
