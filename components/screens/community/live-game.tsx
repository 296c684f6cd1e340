import { type ReactNode, useContext, useEffect, useMemo, useState } from 'react';
import { lookUp } from '../../../engine/index.ts';
import type { Sight } from '../../community.ts';
import type { Detail } from '../../details/detail.ts';
import { cardDetail, potionDetail, relicDetail } from '../../details/things.ts';
import { type Game, GameContext, useGame } from '../../game/game-context.ts';
import { useCommunity } from '../../game/use-community.ts';
import { type Binding, ListeningContext } from '../../hooks/use-keys.ts';
import { RunContentContext } from '../../hooks/use-session.ts';
import { useSize } from '../../hooks/use-size.ts';
import { MapViewer } from '../../map/map-viewer.tsx';
import { roomDetail } from '../../map/room-words.ts';
import { sightings } from '../../map/sightings.ts';
import { FilePage } from '../../run/file.tsx';
import { Inspect } from '../../run/inspect.tsx';
import { BattleLog, Deck, Piles } from '../../run/viewers.tsx';
import type { Session } from '../../session.ts';
import { repeat } from '../../theme/text.ts';
import { KeyLine } from '../../widgets/key-line.tsx';
import { Stack, useNavigation } from '../../widgets/layers.tsx';
import { HelpContext } from '../../widgets/page.tsx';
import { Print } from '../../widgets/print.tsx';
import { Message, Prompt } from '../../widgets/prompt.tsx';
import { GameScreen } from '../game-screen.tsx';
import { Presented } from '../presented.tsx';
import { SpoilerPrompt } from './spoiler-prompt.tsx';

const CAPTIONS = { playing: '(live)', inMenus: '(in the menus)', gone: '(has left)', closed: '' } as const;

/** Whatever the room has for the player to choose from. */
function offersOf(game: Game): Detail[] {
  const { content, view } = game;
  const { reward, shop, map, screen } = view;
  const detailsOf = {
    card: (id: string): Detail => cardDetail(content, lookUp(content.cards, id)),
    relic: (id: string): Detail => relicDetail(content, id),
    potion: (id: string): Detail => potionDetail(content, id),
  };
  return [
    ...(reward?.cards.map(detailsOf.card) ?? []),
    ...(reward?.relics.map(detailsOf.relic) ?? []),
    ...(reward?.potion ? [detailsOf.potion(reward.potion)] : []),
    ...(shop?.items.filter(({ sold }) => !sold).map(({ kind, id }) => detailsOf[kind](id)) ?? []),
    ...(screen === 'map' ? sightings(game).map(({ node, fight }) => roomDetail(content, map, node, fight)) : []),
  ];
}

interface WatcherKeysProps {
  readonly sight: Sight;
  leave(): void;
}

/** Each page shows the game as it stood when the key was pressed, so that it holds still to be read. */
function WatcherKeys({ sight: { name, status }, leave }: WatcherKeysProps): ReactNode {
  const game = useGame();
  const { content, run, view } = game;
  const { columns, rows } = useSize();
  const { open } = useNavigation();
  const help = useContext(HelpContext);
  const page = (key: string, does: string, screen: () => ReactNode): Binding => ({
    keys: [key],
    hint: [key.toUpperCase(), does],
    run: () =>
      open(
        <RunContentContext value={content}>
          <GameContext value={game}>{screen()}</GameContext>
        </RunContentContext>,
      ),
  });
  return (
    <>
      <Print x={0} y={rows - 1} lines={[repeat(' ', columns)]} />
      <KeyLine
        bindings={[
          { keys: [], hint: [name, CAPTIONS[status]] },
          { keys: ['escape'], hint: ['Esc', 'back'], run: leave },
          page('i', 'inspect', () => <Inspect offers={offersOf(game)} />),
          page('d', 'deck', () => <Deck />),
          ...(view.screen === 'battle'
            ? [page('v', 'piles', () => <Piles />), page('g', 'log', () => <BattleLog />)]
            : []),
          ...(view.screen !== 'map' && view.map.nodes.length > 0 ? [page('m', 'map', () => <MapViewer />)] : []),
          ...(run.rules.tuning.file ? [page('f', 'File', () => <FilePage />)] : []),
          page('?', 'help', () => help),
        ]}
      />
    </>
  );
}

function Picture({ session, ...keys }: WatcherKeysProps & { readonly session: Session }): ReactNode {
  const isAnimated = useContext(ListeningContext) && keys.sight.isAnimated;
  // The steps come from the player, so there is none to take here.
  const autoplay = useMemo(() => ({ delayMs: null, isAnimated, step: () => {} }), [isAnimated]);
  return (
    <Presented session={session} side="watcher">
      <GameScreen session={session} autoplay={autoplay}>
        <WatcherKeys {...keys} />
      </GameScreen>
    </Presented>
  );
}

/** Another player's game, as they play it. */
export function LiveGame({ id }: { readonly id: string }): ReactNode {
  const { watch } = useCommunity();
  const { back } = useNavigation();
  const [sight, setSight] = useState<Sight>();
  useEffect(() => watch(id, setSight), [watch, id]);
  if (!sight) return null;

  const { name, status, game, spoiler } = sight;
  if (status === 'closed') return <Message title="Watching" text={`${name} has closed the game to watchers.`} />;
  if (spoiler) return <SpoilerPrompt daily={spoiler} />;
  if (!game) {
    const where = status === 'gone' ? 'has left' : 'is in the menus';
    const text = `${name} ${where}. The game will appear here when they play.`;
    return <Prompt title="Watching" text={text} items={[{ label: 'Stop watching', choose: back }]} />;
  }
  // A stack of its own, so that whatever is open over the game goes when the game is closed.
  return (
    <Stack>
      <Picture key={game.id} session={game.session} sight={sight} leave={back} />
    </Stack>
  );
}
