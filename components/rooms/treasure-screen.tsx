import type { ReactNode } from 'react';
import { lookUp, type Treasure } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { usePaint } from '../theme/theme.ts';
import { gainParagraphs } from './gains.ts';
import { StoryRoom } from './story-room.tsx';

export function TreasureScreen({ treasure: { gains } }: { readonly treasure: Treasure }): ReactNode {
  const game = useGame();
  const { content, act } = game;
  const paint = usePaint();
  const scene = lookUp(content.scenes, gains ? 'treasure-open' : 'treasure');
  const leave = { label: gains ? 'Continue' : 'Leave it shut', choose: () => act({ type: 'leave' }) };
  return (
    <StoryRoom
      title="Treasure"
      picture={scene}
      paragraphs={gains ? [scene.text, '', ...gainParagraphs(game, paint, gains)] : [scene.text]}
      items={gains ? [leave] : [{ label: 'Open the chest', choose: () => act({ type: 'openChest' }) }, leave]}
    />
  );
}
