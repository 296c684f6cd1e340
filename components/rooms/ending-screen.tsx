import type { ReactNode } from 'react';
import {
  type Career,
  clock,
  DEMO_MODE,
  highestNotoriety,
  isModded,
  ladderOf,
  listed,
  lookUp,
  PRACTICE_MODE,
  plural,
  type Ranking,
  runScore,
  STANDARD_MODE,
  stepEarnedBy,
} from '../../engine/index.ts';
import { rivalName } from '../details/rivals.ts';
import { scoreTable, spokenScore } from '../details/score.ts';
import { type Game, useGame } from '../game/game-context.ts';
import { usePlacing } from '../game/use-community.ts';
import { useLesson } from '../game/use-lesson.ts';
import { useQuit } from '../hooks/use-quit.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { useSize } from '../hooks/use-size.ts';
import { habitsCaught } from '../run/summary.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { Spoken } from '../widgets/print.tsx';
import { aftermathParagraphs, noRivalText } from './aftermath.ts';
import { StoryRoom } from './story-room.tsx';

/** The smallest window has no room for the habits as well as more paragraphs about grudges than this. */
const MOST_NEWS_WITH_HABITS = 3;
const ROOMY_ROWS = 30;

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

export function EndingScreen({ outcome }: { readonly outcome: 'victory' | 'defeat' }): ReactNode {
  const game = useGame();
  const { content, run, view, session, isWatching, leave, playAgain } = game;
  const { aftermath, settings, grudges, ranking, career } = useSessionState(session);
  const paint = usePaint();
  const { rows } = useSize();
  const quit = useQuit(usePlayer().profile);
  const { hasTitle } = usePlayer();
  const scene = lookUp(content.scenes, outcome);
  const isPractice = run.mode === PRACTICE_MODE;
  const isDemo = run.mode === DEMO_MODE;
  const where = isPractice ? '' : ` on floor ${view.floor} of ${lookUp(content.dungeons, view.dungeon).name}`;
  const won = isPractice
    ? 'The field is yours.'
    : isDemo
      ? 'That was the demo. A real run goes three dungeons deep.'
      : scene.text;
  const story = outcome === 'victory' ? won : `Slain${run.ending?.cause ? ` by ${run.ending.cause}` : ''}${where}.`;

  // A replay has no profile behind it, and so nothing to say of grudges.
  const left = settings.rivals && !isWatching ? aftermath : null;
  const rival = left?.made ?? left?.victor;
  const isUnclaimed = outcome === 'defeat' && !rival && !isWatching && run.rules.tuning.rivals !== undefined;
  const waiting = left && outcome === 'victory' ? grudges.rivals.map(rivalName) : [];
  const isTaught = useLesson('rival-made', rival !== undefined);
  const score = runScore(content, run);
  const standing = isWatching ? '' : standingText(game, ranking, career);
  const { placing } = usePlacing(session);
  const news = [
    ...(standing ? [paint.gold(standing)] : []),
    ...(isUnclaimed ? [paint.grey(noRivalText(game, settings.rivals))] : []),
    ...(left ? aftermathParagraphs(content, paint, left) : []),
    ...(waiting.length > 0 ? [`Still waiting: ${listed(waiting)}.`] : []),
    ...(isTaught ? [paint.green('Beat it in a later run to settle the grudge.')] : []),
  ];
  const facts = `${session.isAnothers ? '' : `Seed "${run.seed}", `}${clock(run.totalMs)}, ${plural(run.deck.length, 'card')}, ${plural(run.relics.length, 'relic')}.`;
  const isCramped = rows < ROOMY_ROWS && news.length > MOST_NEWS_WITH_HABITS;
  const habits = habitsCaught(content, paint, run);
  const caught = paint[TELL_COLOUR](
    habits.length > 0 ? 'The habits they caught most:' : 'They never caught a single habit of yours.',
  );
  const items = [
    ...(playAgain ? [{ label: hasTitle ? 'New run' : 'Play again', choose: playAgain }] : []),
    ...(hasTitle ? [{ label: 'Title screen', choose: leave }] : []),
    { label: 'Quit', choose: quit },
  ];
  // Digits do nothing here, so that the last keys of the fight cannot skip the ending.
  return (
    <>
      <StoryRoom
        title={outcome === 'victory' ? 'Victory' : 'Defeat'}
        picture={content.enemies.get(rival?.enemy ?? '') ?? scene}
        paragraphs={[
          ...(outcome === 'defeat' && !rival ? [scene.text] : []),
          story,
          // In place of a blank line, so that the smallest window still has room for the habits.
          placing ? paint.gold(placing) : '',
          ...(news.length > 0 ? [...news, ''] : []),
          ...(isCramped ? [] : [caught, ...habits, '']),
          paint.grey(facts),
        ]}
        items={isWatching ? [] : items}
        besideMenu={
          score
            ? (width, isTall) => scoreTable(paint, score, Math.min(width, isTall ? 36 : 64), isTall ? 1 : 2)
            : undefined
        }
        isNumbered={false}
      />
      <Spoken lines={() => (score ? spokenScore(score) : [])} />
    </>
  );
}
