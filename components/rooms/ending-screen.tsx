import type { ReactNode } from 'react';
import { clock, DEMO_MODE, lookUp, PRACTICE_MODE, plural } from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import { useQuit } from '../hooks/use-quit.ts';
import { usePlayer } from '../hooks/use-session.ts';
import { habitsCaught } from '../run/summary.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { StoryRoom } from './story-room.tsx';

export function EndingScreen({ outcome }: { readonly outcome: 'victory' | 'defeat' }): ReactNode {
  const { content, run, view, leave, playAgain } = useGame();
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
  const story =
    outcome === 'victory' ? [won] : [scene.text, `Slain${run.ending?.cause ? ` by ${run.ending.cause}` : ''}${where}.`];
  const facts = `Seed "${run.seed}", ${clock(run.totalMs)}, ${plural(run.deck.length, 'card')}, ${plural(run.relics.length, 'relic')}.`;
  const habits = habitsCaught(content, paint, run);
  const items = [
    ...(playAgain ? [{ label: hasTitle ? 'New run' : 'Play again', choose: playAgain }] : []),
    ...(hasTitle ? [{ label: 'Title screen', choose: leave }] : []),
    { label: 'Quit', choose: quit },
  ];
  // Digits do nothing here, so that the last keys of the fight cannot skip the ending.
  return (
    <StoryRoom
      title={outcome === 'victory' ? 'Victory' : 'Defeat'}
      picture={scene}
      paragraphs={[
        ...story,
        '',
        paint[TELL_COLOUR](
          habits.length > 0 ? 'The habits they caught most:' : 'They never caught a single habit of yours.',
        ),
        ...habits,
        '',
        paint.grey(facts),
      ]}
      items={items}
      isNumbered={false}
    />
  );
}
