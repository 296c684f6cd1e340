import type { ReactNode } from 'react';
import { type Content, plural } from '../../../engine/index.ts';
import type { OpenGame } from '../../community.ts';
import { Browser } from '../../details/browser.tsx';
import type { Detail } from '../../details/detail.ts';
import { sitterNamed } from '../../details/portrait.tsx';
import { useCommunity } from '../../game/use-community.ts';
import { usePlayer } from '../../hooks/use-session.ts';
import { usePaint } from '../../theme/theme.ts';
import { useNavigation } from '../../widgets/layers.tsx';
import { LiveGame } from './live-game.tsx';
import { usePolled } from './use-polled.ts';

const keyOf = (game: OpenGame): string => JSON.stringify(game);
const floorText = (floor: number): string => (floor > 0 ? `floor ${floor}` : 'entrance');

function gameDetail(content: Content, { name, watchers, run }: OpenGame): Detail {
  const kind = `${watchers} watching`;
  if (!run) return { title: name, kind, text: 'In the menus.' };
  const { character, dungeon, floor, hp, maxHp, isDaily } = run;
  return {
    title: name,
    kind,
    text: `${dungeon}, ${floorText(floor)}. HP ${hp}/${maxHp}.`,
    ...sitterNamed(content, character, dungeon),
    notes: [
      ...(character ? [{ term: 'Character', text: character }] : []),
      ...(isDaily ? [{ text: 'A daily run.' }] : []),
    ],
  };
}

/** The games that are open to watchers. */
export function OpenGames(): ReactNode {
  const community = useCommunity();
  const { content } = usePlayer().profile;
  const paint = usePaint();
  const { open } = useNavigation();
  const games = usePolled(community.openGames, keyOf);
  return (
    <Browser
      title="Watch a game"
      aside={plural(games.length, 'open game')}
      items={games.map((game) => ({
        label: game.name,
        aside: paint.grey(game.run ? floorText(game.run.floor) : 'menus'),
        detail: () => gameDetail(content, game),
        choose: () => open(<LiveGame id={game.id} />),
      }))}
      tiles="figures"
      verb="watch"
      whenEmpty="Nobody has opened their game to watchers. One that opens will appear here."
    />
  );
}
