import { type ReactNode, useMemo } from 'react';
import { cardDef, cardText, liveCardText, outlookOf, type View } from '../../engine/index.ts';
import type { Frame } from '../animation/frames.ts';
import { battleContextOf, useGame } from '../game/game-context.ts';
import { Header } from '../game/header.tsx';
import { useSize } from '../hooks/use-size.ts';
import { KeyLine } from '../widgets/key-line.tsx';
import { Hand } from './hand.tsx';
import { layOutBattle } from './layout.ts';
import { LogPanel } from './log-panel.tsx';
import { PlayerLine } from './player-line.tsx';
import { Stage } from './stage.tsx';
import { watchesOf } from './watches.ts';

/** One frame of an animation: the battle as it stood part-way through the last action. It takes no keys. */
export function BattleFrame({ before, frame }: { readonly before: View; readonly frame: Frame }): ReactNode {
  const { content, run, log, fresh, isWatching } = useGame();
  const size = useSize();
  const { battle, hp, flourish, said } = frame;
  const layout = useMemo(() => layOutBattle(content, battle, size), [content, battle, size]);
  const board = useMemo(() => battleContextOf({ content, run }), [content, run]);
  const target = battle.enemies[0]?.uid;
  const cards = battle.hand.map((card) => ({
    card,
    text: board ? liveCardText(board, card, target) : cardText(content, cardDef(content, card)),
    isPlayable: card.cost <= battle.energy && !cardDef(content, card).unplayable,
  }));
  // A card's frames show what it has taught them; an enemy turn's show what they are about to act on.
  const outlook = useMemo(() => board && outlookOf(board).warnings, [board]) ?? [];
  const told = [...log.slice(0, log.length - fresh), ...said];
  return (
    <>
      <Header view={{ ...before, player: { ...before.player, hp } }} />
      <Stage layout={layout} battle={battle} watches={watchesOf(outlook, outlook)} flourish={flourish} />
      <PlayerLine y={layout.playerY} battle={battle} forecast={undefined} />
      <Hand layout={layout} cards={cards} selected={null} />
      <LogPanel area={layout.log} log={told} fresh={said.length} />
      {!isWatching && <KeyLine bindings={[{ keys: [], hint: ['Any key', 'plays on at once'] }]} />}
    </>
  );
}
