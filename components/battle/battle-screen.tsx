import { type ReactNode, useMemo } from 'react';
import {
  type BattleContext,
  type BattleView,
  cardDef,
  checkAction,
  choiceText,
  damageBreakdown,
  legalActions,
  liveCardText,
  lookUp,
  outlookOf,
} from '../../engine/index.ts';
import { useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { useSize } from '../hooks/use-size.ts';
import { Inspect } from '../run/inspect.tsx';
import { PotionBelt } from '../run/potion-belt.tsx';
import { RunScreen } from '../run/run-screen.tsx';
import { BattleLog, Piles } from '../run/viewers.tsx';
import { usePaint } from '../theme/theme.ts';
import { overflowOf } from '../widgets/card-face.ts';
import { useNavigation } from '../widgets/layers.tsx';
import { Spoken } from '../widgets/print.tsx';
import { Commentary } from './commentary.tsx';
import { Hand, type HeldCard } from './hand.tsx';
import { layOutBattle, layOutHand } from './layout.ts';
import { PlayerLine } from './player-line.tsx';
import { previewWordings } from './preview-text.ts';
import { spokenBattle } from './spoken-battle.ts';
import { Stage } from './stage.tsx';
import { useBattleControls } from './use-battle-controls.ts';
import { watchesOf } from './watches.ts';

function heldCards(board: BattleContext, { hand }: BattleView, target: number | undefined): HeldCard[] {
  const legal = legalActions(board.content, board.run);
  return hand.map((card) => ({
    card,
    text: liveCardText(board, card, target),
    isPlayable: legal.some((action) => 'card' in action && action.card === card.uid),
  }));
}

export function BattleScreen({
  board,
  battle,
}: {
  readonly board: BattleContext;
  readonly battle: BattleView;
}): ReactNode {
  const { content, run, view, isWatching } = useGame();
  const size = useSize();
  const paint = usePaint();
  const { open } = useNavigation();
  const layout = useMemo(() => layOutBattle(content, battle, size), [content, battle, size]);
  const { forecast, warnings } = useMemo(() => outlookOf(board), [board]);
  const controls = useBattleControls(battle, forecast);
  const { aiming, target } = controls;
  const cards = useMemo(() => heldCards(board, battle, target), [board, battle, target]);

  const selected = isWatching || aiming?.type === 'usePotion' || cards.length === 0 ? null : controls.cursor;
  const held = selected === null ? undefined : cards[selected];
  const pending = isWatching ? undefined : controls.pending;
  const obstacle = pending && checkAction(content, run, pending);
  const after = pending && !obstacle ? outlookOf(board, pending) : undefined;
  const preview = after?.preview;
  const watches = watchesOf(warnings, after?.warnings ?? warnings);
  const aimedAt = aiming ? target : undefined;
  const potion =
    aiming?.type === 'usePotion' ? lookUp(content.potions, view.player.potions[aiming.slot] ?? '') : undefined;
  const name = (potion ?? (held && cardDef(content, held.card)))?.name ?? '';
  const breakdown =
    held && target !== undefined && pending && 'target' in pending ? damageBreakdown(board, held.card, target) : '';

  const inspect = (uid: number | undefined): void => open(<Inspect focus={uid} />);
  useClicks(layOutHand(layout, cards.length, selected), controls.pickCard);
  useClicks(layout.enemies, (place) => (aiming ? controls.pickEnemy(place) : inspect(battle.enemies[place]?.uid)));
  const keys: Binding[] = [
    ...controls.keys,
    { keys: ['i'], hint: ['I', 'inspect'], run: () => inspect(aimedAt ?? held?.card.uid) },
    {
      keys: ['p'],
      hint: view.player.potions.length > 0 ? ['P', 'potions'] : undefined,
      run: () => open(<PotionBelt verb="use" onPick={controls.pickPotion} />),
    },
    { keys: ['v'], hint: ['V', 'piles'], run: () => open(<Piles />) },
    { keys: ['g'], hint: ['G', 'log'], run: () => open(<BattleLog />) },
  ];

  const question = controls.isWarned
    ? 'Ending the turn now is fatal, and you can still play. Press E again to end it.'
    : battle.choice && `${choiceText(battle.choice.verb, battle.choice.remaining)}: choose from your hand.`;
  return (
    <RunScreen keys={keys} hasOwnMessages>
      <Stage layout={layout} battle={battle} watches={watches} aimedAt={aimedAt} preview={preview} />
      <PlayerLine y={layout.playerY} battle={battle} forecast={forecast} />
      <Hand layout={layout} cards={cards} selected={selected} />
      <Spoken lines={() => spokenBattle(content, paint, { battle, forecast, watches, cards, selected, aimedAt })} />
      <Commentary
        layout={layout}
        battle={battle}
        question={question}
        preview={
          preview
            ? previewWordings(content, battle, { name, preview, breakdown }, watches)
            : [paint.grey(obstacle?.message ?? '')]
        }
        overflow={held ? overflowOf({ card: cardDef(content, held.card), text: held.text, ...layout.card }) : ''}
        isUntouched={controls.cursor === 0 && !aiming}
        isAiming={aiming !== null}
      />
    </RunScreen>
  );
}
