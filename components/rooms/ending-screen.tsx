import { type ReactNode, useMemo } from 'react';
import {
  type Career,
  DEMO_MODE,
  dossierOf,
  highestNotoriety,
  isModded,
  ladderOf,
  listed,
  type Ranking,
  STANDARD_MODE,
  stepEarnedBy,
} from '../../engine/index.ts';
import { rivalName } from '../details/rivals.ts';
import { scoreTable } from '../details/score.ts';
import { DossierSheet, useDesk, useDossierKeys } from '../dossier/dossier-page.tsx';
import { SHEET } from '../dossier/sheet.ts';
import type { Filed } from '../dossier/words.ts';
import { type Game, useGame } from '../game/game-context.ts';
import { Scenery } from '../game/scenery.tsx';
import { usePlacing } from '../game/use-community.ts';
import { useLesson } from '../game/use-lesson.ts';
import { useParts } from '../hooks/use-parts.ts';
import { useQuit } from '../hooks/use-quit.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { useSize } from '../hooks/use-size.ts';
import { forNewcomer, useRunKeys } from '../run/run-screen.tsx';
import { withMore, wrap, wrapAll } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { Menu, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Print, Spoken } from '../widgets/print.tsx';
import { aftermathParagraphs, noRivalText } from './aftermath.ts';

const COLUMNS_FOR_SCENERY = 100;
const MENU_WIDTH = 16;
const NEWS_X = MENU_WIDTH + 2;
const NEWS_WIDTH = SHEET.width - NEWS_X;

/** What the run came to on its ladder, or as a daily. */
function standingText({ content, run }: Game, ranking: Ranking | null, career: Career): string {
  const { daily, notoriety = 0 } = run.rules;
  if (daily) return `The daily of ${daily}: ${ranking === 'daily' ? 'the attempt that counts' : 'practice'}.`;
  if (run.ending?.outcome !== 'victory' || run.mode !== STANDARD_MODE || highestNotoriety(content) === 0) return '';
  const next = stepEarnedBy(content, { state: run, ranking: ranking ?? undefined });
  const { opened } = ladderOf(career, run.character);
  if (next !== null) return next === opened ? `Notoriety ${next} is open to this character.` : '';
  if (ranking) return 'There is no higher Notoriety. They have run out of forms.';
  if (isModded(content)) return 'A modded run opens no step of Notoriety.';
  return notoriety > opened
    ? `Notoriety ${notoriety} was not open yet, so this opens no step.`
    : 'A seeded run opens no step of Notoriety.';
}

/** What the run has changed beyond itself: a board, a ladder and the grudges. */
function useNews(): string[] {
  const game = useGame();
  const { content, run, session, isWatching } = game;
  const { aftermath, settings, grudges, ranking, career } = useSessionState(session);
  const { placing } = usePlacing(session);
  const paint = usePaint();
  const isWon = run.ending?.outcome === 'victory';
  const left = settings.rivals ? aftermath : null;
  const rival = left?.made ?? left?.victor;
  const isTaught = useLesson('rival-made', rival !== undefined && !isWatching);
  // A replay has no profile behind it, and so nothing to say of these.
  if (isWatching) return [];
  const waiting = left && isWon ? grudges.rivals.map(rivalName) : [];
  const isUnclaimed = !isWon && !rival && run.rules.tuning.rivals !== undefined;
  return [
    ...[placing ?? '', standingText(game, ranking, career)].filter(Boolean).map(paint.gold),
    ...(isWon && run.mode === DEMO_MODE
      ? ['That was the demo. A real run has more tells, new cards to win, and three dungeons.']
      : []),
    ...(isUnclaimed ? [paint.grey(noRivalText(game, settings.rivals))] : []),
    ...(left ? aftermathParagraphs(content, paint, left) : []),
    ...(waiting.length > 0 ? [`Still waiting: ${listed(waiting)}.`] : []),
    ...(isTaught ? [paint.green('Beat it in a later run to settle the grudge.')] : []),
  ];
}

/** Every run ends on its dossier. */
export function EndingScreen(): ReactNode {
  const { content, run, session, isWatching, leave, playAgain } = useGame();
  const { notes } = useSessionState(session);
  const { profile, hasTitle } = usePlayer();
  const quit = useQuit(profile);
  const isDemo = run.mode === DEMO_MODE;
  const filed = useMemo((): Filed => {
    const dossier = dossierOf(content, run, notes);
    // The demo has not taught scores, seeds or relics.
    return isDemo
      ? { content, dossier: { ...dossier, score: undefined }, hidesSeed: true, hidesEffects: true }
      : { content, dossier, hidesSeed: session.isAnothers };
  }, [content, run, notes, session, isDemo]);
  const paint = usePaint();
  const news = useNews();
  const { keys, said } = useDossierKeys(filed, news);
  const again = isDemo ? 'Start a run' : hasTitle ? 'New run' : 'Play again';
  const items = isWatching
    ? []
    : [
        ...(playAgain ? [{ label: again, choose: playAgain }] : []),
        ...(hasTitle ? [{ label: 'Title screen', choose: leave }] : []),
        { label: 'Quit', choose: quit },
      ];
  const [cursor, setCursor] = useCursor(items.length);
  const { columns, rows } = useSize();
  const newsRows = Math.max(items.length, wrapAll(news, NEWS_WIDTH).length + 1);
  const { score } = filed.dossier;
  const table = score ? scoreTable(paint, score, SHEET.width, 2) : [];
  const sums = SHEET.height + newsRows + table.length + 4 <= rows ? table : [];
  const { sheet, beneath } = useDesk(newsRows + (sums.length > 0 ? sums.length + 1 : 0));
  const lines = [...said, ...news].flatMap((paragraph) => wrap(paragraph, NEWS_WIDTH));
  const everywhere = useRunKeys();
  useParts(() => [
    { name: 'your dossier', about: "The Keep's account of this run. C copies a few lines of it.", area: sheet },
    {
      name: 'what next',
      about: 'Beside it is whatever this run has changed for the next.',
      area: { ...beneath, width: MENU_WIDTH },
    },
  ]);
  // Digits do nothing here, so that the last keys of the fight cannot skip the ending.
  return (
    <>
      {columns >= COLUMNS_FOR_SCENERY && (
        <Scenery area={{ x: 0, y: 0, width: columns, height: beneath.y }} ground={beneath.y - 2} keepClear={[sheet]} />
      )}
      <DossierSheet filed={filed} area={sheet} />
      <Print x={beneath.x + NEWS_X} y={beneath.y} lines={withMore(lines, beneath.height, 'S')} />
      <Print x={beneath.x} y={beneath.y + newsRows + 1} lines={sums} />
      <Spoken lines={() => [...news, ...said]} />
      <Menu
        area={{ ...beneath, width: MENU_WIDTH }}
        items={items}
        cursor={cursor}
        onCursor={setCursor}
        isNumbered={false}
      />
      {!isWatching && (
        <KeyLine bindings={[...menuKeys('select'), ...keys, ...(isDemo ? everywhere.map(forNewcomer) : everywhere)]} />
      )}
    </>
  );
}
