import { type ReactNode, useContext } from 'react';
import { PLAYER } from '../../engine/index.ts';
import { recentRows } from '../animation/log-lines.ts';
import { PlayheadContext } from '../animation/playhead.ts';
import type { Situation } from '../details/situation.ts';
import { subjectWords } from '../details/subject-words.ts';
import { useFreshWarning } from '../details/tip-off.ts';
import { choiceWords } from '../details/words.ts';
import { type Game, useGame } from '../game/game-context.ts';
import { Scenery } from '../game/scenery.tsx';
import { type Binding, ListeningContext } from '../hooks/use-keys.ts';
import { useParts } from '../hooks/use-parts.ts';
import { usePresented } from '../hooks/use-presented.ts';
import { Inspect } from '../run/inspect.tsx';
import { PotionBelt } from '../run/potion-belt.tsx';
import { RunScreen } from '../run/run-screen.tsx';
import { BattleLog, Piles } from '../run/viewers.tsx';
import { Draw, type Surface } from '../surface/index.ts';
import { usePaint } from '../theme/theme.ts';
import { drawCallouts } from '../widgets/callout.ts';
import { Deferrable } from '../widgets/deferrable.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { Spoken } from '../widgets/print.tsx';
import { clearings } from './board.ts';
import type { Board, Subject } from './board-props.ts';
import { adviceFor } from './coach/advice.ts';
import { useBattleLesson } from './coach/first-lessons.ts';
import { hiddenIn } from './coach/unveiling.ts';
import { useCoach } from './coach/use-coach.ts';
import { isCrowd } from './crowd.ts';
import { useBattleLayout } from './layout.ts';
import { drawCentred } from './lettering.ts';
import { useViewport } from './marks.ts';
import { drawMovingBoard } from './moving-board.ts';
import { partsOf } from './parts.ts';
import { adviceLines, drawRemarks, MOST_PARTS } from './remarks.ts';
import { spokenBattle } from './spoken-battle.ts';
import { type BattleControls, useBattleControls } from './use-battle-controls.ts';
import { useBattleMouse } from './use-battle-mouse.ts';

function fatalWarning({ outlook }: Situation): string {
  const verdict = outlook.forecast.fatal === 'yes' ? 'is' : 'may be';
  return `Ending the turn now ${verdict} fatal, and you can still play. E again ends it.`;
}

interface PictureProps {
  readonly game: Game;
  readonly situation: Situation;
  readonly lesson: string | null;
  readonly controls: BattleControls;
  inspect(subject: Subject | undefined): void;
}

/** It is given the game as a prop, since reading the context would draw it again even while it is deferred. */
function BattlePicture({ game, situation, lesson, controls, inspect }: PictureProps): ReactNode {
  const { log, fresh, refusal } = game;
  // A bot or a replay selects nothing, but a player who is being watched does.
  const isWatching = usePresented('isUnattended', game.isWatching);
  const { content, view, battle, outlook, row } = situation;
  const { aiming, target, pending, cursor, lookingAt } = controls;
  const paint = usePaint();
  const size = useViewport();
  const playhead = useContext(PlayheadContext);
  const layout = useBattleLayout(situation);
  // The coach makes way for the guide.
  const isListening = useContext(ListeningContext) || game.isWatching;
  useParts(() => Object.values(partsOf(situation, layout)));

  const isOnPlay = !isWatching && lookingAt === undefined;
  const selected = isOnPlay && aiming?.type !== 'usePotion' && row.length > 0 ? cursor : null;
  const prospect = isOnPlay && pending ? situation.consider(pending) : undefined;
  // Three enemies leave enough to read already, and Inspect has the sum.
  const workings = prospect?.workings && battle.enemies.length < 3 ? [paint.dim(prospect.workings)] : [];
  // With no card to play, the turn's end is what is selected.
  const subject = lookingAt ?? (isOnPlay && !pending ? PLAYER : undefined);
  const words = subject === undefined ? (prospect?.words ?? []) : subjectWords(situation, subject);
  const sentence =
    subject === undefined ? [...words.slice(0, MOST_PARTS - Number(isCrowd(battle))), ...workings] : words;
  const warning = controls.isWarned ? fatalWarning(situation) : null;
  const tipOff = useFreshWarning(content, game.run, battle.turn);
  const coach = adviceFor(situation);
  const coaching = coach?.line ?? (isWatching || battle.choice ? null : tipOff ? paint.red(tipOff) : lesson);
  const question = choiceWords(content, battle, isCrowd(battle));
  const advice = adviceLines(paint, layout, question, isListening ? coaching : null);
  const board: Board = {
    situation,
    layout,
    paint,
    battle,
    hp: view.player.hp,
    outlook,
    after: prospect?.outlook,
    selected,
    target,
    isAiming: aiming !== null,
    lookingAt,
    adviceRows: advice.length,
  };
  const draw = (surface: Surface): void => {
    drawMovingBoard(surface, board, playhead, size);
    drawRemarks(surface, paint, layout, {
      alert: refusal ?? warning,
      sentence: lookingAt === undefined && hiddenIn(situation).includes('sentence') ? [] : sentence,
      isLooking: lookingAt !== undefined,
      advice,
    });
    const part = coach?.pointsAt && isListening && partsOf(situation, layout)[coach.pointsAt];
    if (part) drawCallouts(surface, [part]);
    if (layout.log.height > 0 && !coach)
      drawCentred(surface, layout.log, recentRows(paint, log, fresh, layout.log.width, layout.log.height));
  };

  useBattleMouse(board, controls, inspect);
  return (
    <>
      <Scenery area={layout.stage} ground={layout.floor} keepClear={clearings(layout)} />
      <Draw>{draw}</Draw>
      <Spoken lines={() => [...spokenBattle(board, words), warning, coaching]} />
    </>
  );
}

export function BattleScreen({ situation }: { readonly situation: Situation }): ReactNode {
  const game = useGame();
  const lesson = useBattleLesson(situation);
  const { open } = useNavigation();
  const inspect = (subject: Subject | undefined): void => open(<Inspect focus={subject} />);
  const controls = useBattleControls(situation, inspect);
  const { aiming, target, cursor, lookingAt } = controls;
  const keys: Binding[] = [
    ...useCoach(situation, controls),
    ...controls.keys,
    {
      keys: ['i'],
      hint: ['I', 'inspect'],
      run: () => inspect(lookingAt ?? (aiming ? target : situation.row[cursor]?.uid)),
    },
    {
      keys: ['p'],
      hint: game.view.player.potions.length > 0 ? ['P', 'potions'] : undefined,
      run: () => open(<PotionBelt verb="use" onPick={controls.pickPotion} />),
    },
    { keys: ['v'], hint: ['V', 'piles'], run: () => open(<Piles />) },
    { keys: ['g'], hint: ['G', 'log'], run: () => open(<BattleLog />) },
  ];

  return (
    <RunScreen keys={keys} hasOwnMessages>
      <Deferrable>
        <BattlePicture game={game} situation={situation} lesson={lesson} controls={controls} inspect={inspect} />
      </Deferrable>
    </RunScreen>
  );
}
