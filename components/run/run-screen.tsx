import type { ReactNode } from 'react';
import { summarise } from '../animation/log-lines.ts';
import { freshLines, useGame } from '../game/game-context.ts';
import { Header } from '../game/header.tsx';
import type { Binding } from '../hooks/use-keys.ts';
import { useSize } from '../hooks/use-size.ts';
import { MapViewer } from '../map/map-viewer.tsx';
import { Achievements } from '../profile/achievements.tsx';
import { clip } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { useHelpKey } from '../widgets/page.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { Inspect } from './inspect.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { Deck } from './viewers.tsx';

interface RunScreenProps {
  readonly keys: readonly Binding[];
  /** Set by a screen that shows refusals and the log itself. */
  readonly hasOwnMessages?: boolean;
  /** Whether the message line says what the last action gained, for a screen that does not show it. */
  readonly showsNews?: boolean;
  readonly children: ReactNode;
}

/** What every screen of a run shares: the header, the message line, and the keys that work everywhere. */
export function RunScreen({ keys, hasOwnMessages, showsNews, children }: RunScreenProps): ReactNode {
  const game = useGame();
  const { view, refusal, session, isWatching } = game;
  const { columns, rows } = useSize();
  const paint = usePaint();
  const { open } = useNavigation();
  const help = useHelpKey();
  const hasMap = view.screen !== 'map' && view.map.nodes.length > 0;
  const everywhere: Binding[] = [
    { keys: ['d'], hint: ['D', 'deck'], run: () => open(<Deck />) },
    { keys: ['i', 'p'], hint: ['I', 'inspect'], run: () => open(<Inspect />) },
    ...(hasMap ? [{ keys: ['m'], hint: ['M', 'map'] as const, run: () => open(<MapViewer />) }] : []),
    { keys: ['a'], hint: ['A', 'achievements'], run: () => open(<Achievements session={session} />) },
    { keys: ['escape'], hint: ['Esc', 'menu'], run: () => open(<PauseMenu />) },
    help,
  ];
  const news = showsNews
    ? summarise(
        paint,
        freshLines(game).filter(({ isKey }) => isKey),
        columns - 2,
      )
    : '';
  return (
    <>
      <Spoken
        lines={() => [
          refusal ??
            freshLines(game)
              .map(({ text }) => text)
              .join(' '),
        ]}
      />
      <Header view={view} />
      {children}
      {!hasOwnMessages && (
        <Print x={1} y={rows - 2} lines={[refusal ? paint.bold(paint.orange(clip(refusal, columns - 2))) : news]} />
      )}
      {!isWatching && <KeyLine bindings={[...keys, ...everywhere]} />}
    </>
  );
}
