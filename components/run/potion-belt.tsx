import type { ReactNode } from 'react';
import { Browser, itemFor } from '../details/browser.tsx';
import { hostOf } from '../details/portrait.tsx';
import { potionDetail } from '../details/things.ts';
import { useGame } from '../game/game-context.ts';
import { useNavigation } from '../widgets/layers.tsx';

interface PotionBeltProps {
  readonly verb: string;
  readonly onPick: (slot: number) => void;
}

export function PotionBelt({ verb, onPick }: PotionBeltProps): ReactNode {
  const { content, view } = useGame();
  const { back } = useNavigation();
  const items = view.player.potions.map((id, slot) => ({
    ...itemFor(potionDetail(content, id)),
    choose: () => {
      back();
      onPick(slot);
    },
  }));
  return (
    <Browser
      title={`Choose a potion to ${verb}`}
      items={items}
      verb={verb}
      tiles="icons"
      host={hostOf(content, view)}
      whenEmpty="Your belt is empty."
      keys={[{ keys: ['p'], run: back }]}
    />
  );
}
