import type { Detail } from '../details/detail.ts';
import { useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { Inspect } from '../run/inspect.tsx';
import { PotionBelt } from '../run/potion-belt.tsx';
import { useNavigation } from '../widgets/layers.tsx';

/** For a room that offers things: read the selected one in full, and make room for a potion. */
export function useOfferKeys(offers: readonly Detail[], selected: number, offersPotion: boolean): Binding[] {
  const { view, act } = useGame();
  const { open } = useNavigation();
  const inspect: Binding = {
    keys: ['i'],
    hint: ['I', 'inspect'],
    run: () => open(<Inspect offers={offers} selected={selected < offers.length ? selected : 0} />),
  };
  if (!offersPotion || view.player.potions.length < view.player.potionSlots) return [inspect];
  const belt = <PotionBelt verb="pour away" onPick={(slot) => act({ type: 'discardPotion', slot })} />;
  return [{ keys: ['p'], hint: ['P', 'pour away a potion'], run: () => open(belt) }, inspect];
}
