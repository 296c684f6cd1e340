import type { ReactNode } from 'react';
import { canUpgrade, lookUp, markedHabits, type View } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { CardPicker } from '../run/card-picker.tsx';
import { LieLow, NO_MARKS } from '../run/file.tsx';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { useInformItem } from './inform.tsx';
import { StoryRoom } from './story-room.tsx';

export function RestScreen({ healing, lieLowHealing }: NonNullable<View['rest']>): ReactNode {
  const { content, run, view, act, refuse } = useGame();
  const paint = usePaint();
  const { open, back } = useNavigation();
  const scene = lookUp(content.scenes, 'rest');
  const { hp, maxHp, deck } = view.player;
  const cards = deck.filter((card) => canUpgrade(content, card));
  const upgrade = (card: number): void => {
    back();
    act({ type: 'upgradeCard', card });
  };
  const hasMarks = markedHabits(run).length > 0;
  const lieLow = {
    label: 'Lie low',
    aside: hasMarks ? undefined : `(${NO_MARKS})`,
    below: (hasMarks ? paint.teal : paint.grey)(
      `Strike out every mark on one tell${lieLowHealing > 0 ? `, and heal ${lieLowHealing} HP` : ''}.`,
    ),
    isDisabled: !hasMarks,
    choose: () => (hasMarks ? open(<LieLow />) : refuse(NO_MARKS)),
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
    ...(run.rules.tuning.file ? [lieLow] : []),
    ...useInformItem(),
  ];
  return <StoryRoom title="A place to rest" picture={scene} paragraphs={[scene.text]} items={items} />;
}
