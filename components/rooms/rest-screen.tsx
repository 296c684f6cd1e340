import type { ReactNode } from 'react';
import { canUpgrade, lookUp } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { CardPicker } from '../run/card-picker.tsx';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { StoryRoom } from './story-room.tsx';

export function RestScreen({ healing }: { readonly healing: number }): ReactNode {
  const { content, view, act, refuse } = useGame();
  const paint = usePaint();
  const { open, back } = useNavigation();
  const scene = lookUp(content.scenes, 'rest');
  const { hp, maxHp, deck } = view.player;
  const cards = deck.filter((card) => canUpgrade(content, card));
  const upgrade = (card: number): void => {
    back();
    act({ type: 'upgradeCard', card });
  };
  const items = [
    {
      label: 'Rest',
      below: paint.teal(healing > 0 ? `Heal ${healing} HP, to ${hp + healing}/${maxHp}.` : 'You would heal nothing.'),
      choose: () => act({ type: 'rest' }),
    },
    {
      label: 'Upgrade a card',
      below: paint.teal('It stays better for the rest of the run.'),
      isDisabled: cards.length === 0,
      choose: () =>
        cards.length === 0
          ? refuse('No card is left to upgrade.')
          : open(<CardPicker title="Choose a card to upgrade" verb="upgrade" cards={cards} onPick={upgrade} />),
    },
  ];
  return <StoryRoom title="A place to rest" picture={scene} paragraphs={[scene.text]} items={items} />;
}
