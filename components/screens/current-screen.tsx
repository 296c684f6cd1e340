import { memo, type ReactNode, useContext } from 'react';
import { BattleScreen } from '../battle/battle-screen.tsx';
import { asksOfPile, situationOf } from '../details/situation.ts';
import { useGame } from '../game/game-context.ts';
import { RaceContext } from '../game/race-context.ts';
import { ChanceScreen } from '../rooms/chance-screen.tsx';
import { CoverScreen } from '../rooms/cover-screen.tsx';
import { EndingScreen } from '../rooms/ending-screen.tsx';
import { ForkScreen } from '../rooms/fork-screen.tsx';
import { MapScreen } from '../rooms/map-screen.tsx';
import { ParleyScreen } from '../rooms/parley-screen.tsx';
import { PerkScreen } from '../rooms/perk-screen.tsx';
import { floorWithPrelude, PreludeScreen } from '../rooms/prelude-screen.tsx';
import { RestScreen } from '../rooms/rest-screen.tsx';
import { RewardScreen } from '../rooms/reward-screen.tsx';
import { ShopScreen } from '../rooms/shop-screen.tsx';
import { TreasureScreen } from '../rooms/treasure-screen.tsx';
import { CardPicker } from '../run/card-picker.tsx';
import { StampPicker } from '../run/stamp-picker.tsx';
import { Story } from '../story/story.tsx';

function RoomScreen(): ReactNode {
  const game = useGame();
  const { content, run, view, act, isWatching } = game;
  const sidelines = useContext(RaceContext);
  const situation = view.screen === 'battle' && situationOf(content, run);
  const onPick = (card: number): boolean => act({ type: 'pickCard', card });
  const { battle, pick, reward, chance, shop, rest, treasure } = view;
  const next = floorWithPrelude(game);
  if (next) return <PreludeScreen floor={next} />;
  switch (view.screen) {
    case 'map':
      return <MapScreen />;
    case 'battle':
      if (battle?.choice && asksOfPile(battle.choice)) {
        return (
          <CardPicker title={battle.choice.prompt} verb="take" cards={battle.choice.cards} onPick={onPick} isForced />
        );
      }
      return situation && <BattleScreen situation={situation} />;
    case 'pick':
      if (pick?.stamp) {
        const decline = { keys: ['n'], hint: ['N', 'no stamp'], run: () => act({ type: 'leave' }) } as const;
        return <StampPicker stamp={pick.stamp} onPick={onPick} keys={[decline, { keys: ['escape'] }]} />;
      }
      return (
        pick && (
          <CardPicker
            title={`Choose a card to ${pick.verb}`}
            verb={pick.verb}
            cards={pick.cards}
            onPick={onPick}
            isForced
          />
        )
      );
    case 'reward':
      return reward && <RewardScreen key={`${reward.cards} ${reward.relics}`} reward={reward} />;
    case 'chance':
      if (chance?.question) {
        const { about, tell } = chance.question;
        const Screen = about === 'perk' ? PerkScreen : CoverScreen;
        return <Screen key={tell} chance={chance} tell={tell} />;
      }
      if (chance?.fork) return <ForkScreen chance={chance} fork={chance.fork} />;
      return (
        chance &&
        (chance.speaker ? <ParleyScreen chance={chance} speaker={chance.speaker} /> : <ChanceScreen chance={chance} />)
      );
    case 'shop':
      return shop && <ShopScreen shop={shop} />;
    case 'rest':
      return rest && <RestScreen {...rest} />;
    case 'treasure':
      return treasure && <TreasureScreen key={String(treasure.gains === null)} treasure={treasure} />;
    case 'victory':
    case 'defeat':
      return sidelines && !isWatching ? sidelines : <EndingScreen />;
  }
}

/** It is not drawn again for the frames of an animation that covers it. */
export const CurrentScreen = memo(function CurrentScreen(): ReactNode {
  return (
    <Story>
      <RoomScreen />
    </Story>
  );
});
