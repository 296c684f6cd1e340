import type { ReactNode } from 'react';
import { clock, DEMO_MODE, listed, lookUp, PRACTICE_MODE, plural } from '../../engine/index.ts';
import { rivalName } from '../details/rivals.ts';
import { useGame } from '../game/game-context.ts';
import { useLesson } from '../game/use-lesson.ts';
import { useQuit } from '../hooks/use-quit.ts';
import { usePlayer, useSessionState } from '../hooks/use-session.ts';
import { habitsCaught } from '../run/summary.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { aftermathParagraphs, noRivalText } from './aftermath.ts';
import { StoryRoom } from './story-room.tsx';

/** The smallest window has no room for the habits as well as more paragraphs about grudges than this. */
const MOST_NEWS_WITH_HABITS = 3;

export function EndingScreen({ outcome }: { readonly outcome: 'victory' | 'defeat' }): ReactNode {
  const game = useGame();
  const { content, run, view, session, isWatching, leave, playAgain } = game;
  const { aftermath, settings, grudges } = useSessionState(session);
  const paint = usePaint();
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
  const news = [
    ...(isUnclaimed ? [paint.grey(noRivalText(game, settings.rivals))] : []),
    ...(left ? aftermathParagraphs(content, paint, left) : []),
    ...(waiting.length > 0 ? [`Still waiting: ${listed(waiting)}.`] : []),
    ...(isTaught ? [paint.green('Beat it in a later run to settle the grudge.')] : []),
  ];
  const facts = `${session.isAnothers ? '' : `Seed "${run.seed}", `}${clock(run.totalMs)}, ${plural(run.deck.length, 'card')}, ${plural(run.relics.length, 'relic')}.`;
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
    <StoryRoom
      title={outcome === 'victory' ? 'Victory' : 'Defeat'}
      picture={content.enemies.get(rival?.enemy ?? '') ?? scene}
      paragraphs={[
        ...(outcome === 'defeat' && !rival ? [scene.text] : []),
        story,
        '',
        ...(news.length > 0 ? [...news, ''] : []),
        ...(news.length > MOST_NEWS_WITH_HABITS ? [] : [caught, ...habits, '']),
        paint.grey(facts),
      ]}
      items={items}
      isNumbered={false}
    />
  );
}
