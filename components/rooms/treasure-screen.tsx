import type { ReactNode } from 'react';
import { lookUp, type Treasure } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { StoryRoom } from './story-room.tsx';

export function TreasureScreen({ treasure: { gains } }: { readonly treasure: Treasure }): ReactNode {
  const { content, act } = useGame();
  const scene = lookUp(content.scenes, gains ? 'treasure-open' : 'treasure');
  const leave = { label: gains ? 'Continue' : 'Leave it shut', choose: () => act({ type: 'leave' }) };
  return (
    <StoryRoom
      title="Treasure"
      picture={scene}
      paragraphs={[scene.text]}
      gains={gains ?? []}
      items={gains ? [leave] : [{ label: 'Open the chest', choose: () => act({ type: 'openChest' }) }, leave]}
    />
  );
}
