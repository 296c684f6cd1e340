import type { ReactNode } from 'react';
import { DEMO_MODE } from '../../engine/index.ts';
import { paintLine } from '../animation/log-lines.ts';
import { tipOffWarning } from '../details/tip-off.ts';
import { freshLines, useGame } from '../game/game-context.ts';
import { Header } from '../game/header.tsx';
import type { Binding } from '../hooks/use-keys.ts';
import { bodyOf, type Rect, useSize } from '../hooks/use-size.ts';
import { MapViewer } from '../map/map-viewer.tsx';
import { Achievements } from '../profile/achievements.tsx';
import { flow } from '../theme/flow.ts';
import { wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { useHelpKey } from '../widgets/page.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { useFileKey } from './file.tsx';
import { Inspect } from './inspect.tsx';
import { PauseMenu } from './pause-menu.tsx';
import { Deck } from './viewers.tsx';

interface RunScreenProps {
  readonly keys: readonly Binding[];
  /** Set by a screen that shows refusals and the log itself. */
  readonly hasOwnMessages?: boolean;
  readonly children: ReactNode;
}

const MOST_NEWS_ROWS = 2;
const MOST_KEYS_IN_BATTLE = 7;

/** Why the last key did nothing, or else what it gained and who has informed, on the screens that do not show that themselves. */
function useMessage(): string[] {
  const game = useGame();
  const paint = usePaint();
  const { width } = bodyOf(useSize());
  if (game.refusal) return wrap(paint.bold(paint.orange(game.refusal)), width);
  const { screen, battle } = game.view;
  if (battle) return [];
  const listsNothing = screen === 'map' || screen === 'shop';
  const news = freshLines(game)
    .filter(({ isKey, isNews }) => isNews || (isKey && listsNothing))
    .map((line) => paintLine(paint, line));
  const warning = tipOffWarning(game.content, game.run);
  if (warning) news.push(...wrap(paint.bold(paint.red(warning)), width));
  const latest = news.map((_, from) => flow(news.slice(from), width, ' '));
  return latest.find(({ length }) => length <= MOST_NEWS_ROWS) ?? latest.at(-1) ?? [];
}

/** The body of the window, less the rows that a long message takes from its foot. */
export function useRunBody(): Rect {
  const body = bodyOf(useSize());
  return { ...body, height: body.height - Math.max(0, useMessage().length - 1) };
}

/** The keys that work on every screen of a run. */
export function useRunKeys(): Binding[] {
  const { view, session } = useGame();
  const { open } = useNavigation();
  const help = useHelpKey();
  const file = useFileKey();
  const hasMap = view.screen !== 'map' && view.map.nodes.length > 0;
  return [
    { keys: ['d'], hint: ['D', 'deck'], run: () => open(<Deck />) },
    ...file,
    { keys: ['i', 'p'], hint: ['I', 'inspect'], run: () => open(<Inspect />) },
    ...(hasMap ? [{ keys: ['m'], hint: ['M', 'map'] as const, run: () => open(<MapViewer />) }] : []),
    { keys: ['a'], hint: ['A', 'achievements'], run: () => open(<Achievements session={session} />) },
    { keys: ['escape'], hint: ['Esc', 'menu'], run: () => open(<PauseMenu />) },
    help,
  ];
}

const FIRST_KEYS = ['←→', '↓', 'Enter', 'E', 'Esc', '?'];

/** Every key works in the demo, but only the few that it needs are listed. */
export const forNewcomer = (binding: Binding): Binding =>
  FIRST_KEYS.includes(binding.hint?.[0] ?? '') ? binding : { ...binding, hint: undefined };

/** What every screen of a run shares: the header, the message line, and the keys that work everywhere. */
export function RunScreen({ keys, hasOwnMessages, children }: RunScreenProps): ReactNode {
  const game = useGame();
  const { view, refusal, isWatching } = game;
  const { rows } = useSize();
  const message = useMessage();
  const bindings = [...keys, ...useRunKeys()];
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
      {!hasOwnMessages && <Print x={1} y={rows - 1 - message.length} lines={message} />}
      {!isWatching && (
        <KeyLine
          bindings={game.run.mode === DEMO_MODE ? bindings.map(forNewcomer) : bindings}
          most={view.battle && MOST_KEYS_IN_BATTLE}
        />
      )}
    </>
  );
}
