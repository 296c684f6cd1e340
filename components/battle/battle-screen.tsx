import type { ReactNode } from 'react';
import { lookUp, potionText } from '../../engine/index.ts';
import type { Note } from '../details/detail.ts';
import { glossaryFor } from '../details/glossary.ts';
import { type Situation, textAgainst } from '../details/situation.ts';
import { choiceWords } from '../details/words.ts';
import { type Game, useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { Inspect } from '../run/inspect.tsx';
import { PotionBelt } from '../run/potion-belt.tsx';
import { RunScreen } from '../run/run-screen.tsx';
import { BattleLog, Piles } from '../run/viewers.tsx';
import { usePaint } from '../theme/theme.ts';
import { Deferrable } from '../widgets/deferrable.tsx';
import { useNavigation } from '../widgets/layers.tsx';
import { Spoken } from '../widgets/print.tsx';
import { BattleBoard, useBattleLayout } from './battle-board.tsx';
import { coachLine, useBattleLesson } from './coach.ts';
import { Notes, type Selection } from './notes.tsx';
import { spokenBattle } from './spoken-battle.ts';
import { type BattleControls, useBattleControls } from './use-battle-controls.ts';

function selectionOf(situation: Situation, controls: BattleControls, hasFaces: boolean): Selection | undefined {
  const { content, view, row } = situation;
  const { aiming, cursor, target, pending } = controls;
  const { words = [], workings } = pending ? situation.consider(pending) : {};
  if (aiming?.type === 'usePotion') {
    const potion = lookUp(content.potions, view.player.potions[aiming.slot] ?? '');
    const glossary = (): Note[] => glossaryFor(content, potionText(content, potion), potion.effects);
    return { name: potion.name, text: undefined, words, workings, glossary };
  }
  const card = row[cursor];
  if (!card) return undefined;
  const text = textAgainst(card, target);
  const glossary = (): Note[] => glossaryFor(content, text, card.def.effects);
  return { name: card.def.name, text: hasFaces ? undefined : text, words, workings, glossary };
}

function fatalWarning({ outlook }: Situation): string {
  const verdict = outlook.forecast.fatal === 'yes' ? 'is' : 'may be';
  return `Ending the turn now ${verdict} fatal, and you can still play. Press E again to end it.`;
}

interface PictureProps {
  readonly game: Game;
  readonly situation: Situation;
  readonly lesson: string | null;
  readonly controls: BattleControls;
  inspect(uid: number | undefined): void;
}

/** It is given the game as a prop, since reading the context would draw it again even while it is deferred. */
function BattlePicture({ game, situation, lesson, controls, inspect }: PictureProps): ReactNode {
  const { log, fresh, refusal, isWatching } = game;
  const { content, battle, outlook, row } = situation;
  const paint = usePaint();
  const layout = useBattleLayout(situation, lesson !== null);
  const { aiming, target, pending, cursor } = controls;

  const selected = isWatching || aiming?.type === 'usePotion' || row.length === 0 ? null : cursor;
  const selection = isWatching ? undefined : selectionOf(situation, controls, layout.hasFaces);
  const after = selection && pending && situation.consider(pending).outlook;
  const aimedAt = aiming ? target : undefined;
  const question = choiceWords(content, battle);
  const warning = controls.isWarned ? fatalWarning(situation) : null;
  const advice = isWatching || battle.choice ? null : (lesson ?? coachLine(situation, aiming !== null));

  useClicks(layout.cards, controls.pickCard);
  useClicks(layout.slots, (place) => (aiming ? controls.pickEnemy(place) : inspect(battle.enemies[place]?.uid)));
  return (
    <>
      <BattleBoard
        situation={situation}
        layout={layout}
        battle={battle}
        forecast={outlook.forecast}
        selected={selected}
        target={target}
        isAiming={aiming !== null}
        considered={after && { name: selection.name, outlook: after }}
      />
      <Notes
        area={layout.notes}
        log={log}
        fresh={fresh}
        alert={refusal ?? warning}
        question={question}
        advice={advice}
        selection={selection}
      />
      <Spoken
        lines={() => [
          ...spokenBattle(situation, paint, { selected, target, aimedAt }),
          warning,
          selection?.words[0] && `Preview: ${selection.words.join(' ').replaceAll('→', 'to')}`,
          advice,
        ]}
      />
    </>
  );
}

export function BattleScreen({ situation }: { readonly situation: Situation }): ReactNode {
  const game = useGame();
  const lesson = useBattleLesson(situation);
  const { open } = useNavigation();
  const controls = useBattleControls(situation);
  const inspect = (uid: number | undefined): void => open(<Inspect focus={uid} />);
  const { aiming, target, cursor } = controls;
  const keys: Binding[] = [
    ...controls.keys,
    { keys: ['i'], hint: ['I', 'inspect'], run: () => inspect(aiming ? target : situation.row[cursor]?.uid) },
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
