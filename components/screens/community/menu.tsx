import { type ReactNode, useContext } from 'react';
import { CommunityContext } from '../../community.ts';
import { useCommunity, useCommunityState, useWatchersItem } from '../../game/use-community.ts';
import type { Binding } from '../../hooks/use-keys.ts';
import type { Matches } from '../../matches.ts';
import { usePaint } from '../../theme/theme.ts';
import { useNavigation, useOpenWhenReady } from '../../widgets/layers.tsx';
import type { MenuItem } from '../../widgets/menu.tsx';
import { Prompt } from '../../widgets/prompt.tsx';
import { Boards } from './boards.tsx';
import { NameScreen } from './name.tsx';
import { OpenGames } from './open-games.tsx';

function OtherPlayers(): ReactNode {
  const { features, matches } = useCommunity();
  const name = useCommunityState('name');
  const paint = usePaint();
  const { open } = useNavigation();
  const page = (isOn: boolean, label: string, about: string, screen: ReactNode): MenuItem[] =>
    isOn ? [{ label, below: paint.grey(about), choose: () => open(screen) }] : [];
  const openWhenReady = useOpenWhenReady();
  // Only a server loads a match's screens.
  const race = (ways: Matches): MenuItem => ({
    label: 'Matches',
    below: paint.grey('Race the others through one dungeon.'),
    choose: () => openWhenReady(import('../match/ways-in.tsx').then(({ WaysIn }) => <WaysIn matches={ways} />)),
  });
  const opening = useWatchersItem().map((item) => ({
    ...item,
    below: paint.grey('Anyone here may then see what you play.'),
  }));
  return (
    <Prompt
      title="Other players"
      text={`They know you as ${paint.bold(name ?? '')}`}
      items={[
        ...page(features.watching, 'Watch a game', 'See another player live.', <OpenGames />),
        ...opening,
        ...page(features.boards, 'Boards', 'The best of the daily and of all time, with replays.', <Boards />),
        ...page(features.names, 'Change your name', 'It changes everywhere at once.', <NameScreen />),
        ...(matches ? [race(matches)] : []),
      ]}
    />
  );
}

/** The title screen's way here. Local play has none, nor has a server with all of it switched off. */
export function useOtherPlayers(): {
  readonly items: (MenuItem & { readonly about: string })[];
  readonly keys: Binding[];
} {
  const features = useContext(CommunityContext)?.features;
  const { open } = useNavigation();
  if (!features || !(features.watching || features.boards || features.names || features.matches))
    return { items: [], keys: [] };
  const choose = (): void => open(<OtherPlayers />);
  return {
    items: [{ label: 'Other players', about: 'Who else is here, and how they know you.', choose }],
    keys: [{ keys: ['o'], hint: ['O', 'other players'], run: choose }],
  };
}
