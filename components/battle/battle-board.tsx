import { memo, type ReactNode } from 'react';
import { type BattleView, createCache, type EnemyView, type Forecast, memoize, PLAYER } from '../../engine/index.ts';
import type { Flourish } from '../animation/frames.ts';
import { type HeldCard, OPTION, type Situation, textAgainst } from '../details/situation.ts';
import { Backdrop, Ground } from '../game/scenery.tsx';
import { DIGITS } from '../hooks/use-keys.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { flowWithin } from '../theme/flow.ts';
import { widthOf } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { cardFace } from '../widgets/card-face.ts';
import { Cursor, Print } from '../widgets/print.tsx';
import { figureLines, type Look, type Slot } from './enemy-figure.ts';
import { listedCard } from './hand.ts';
import { type BattleLayout, layOutBattle } from './layout.ts';
import { type Considered, memoryLines } from './memory-panel.ts';
import { playerLines } from './player-line.ts';
import { type RosterColumns, rosterLines } from './roster.ts';
import { droidFigure, droidPhrase, droidSpot, heroOf } from './squad.ts';

// Each part is drawn again only when its own props change, so a cursor move costs little.

interface EnemyProps extends Omit<Look, 'hp'> {
  readonly situation: Situation;
  readonly enemy: EnemyView;
  readonly slot: Slot;
  readonly roster: RosterColumns | null;
  /** Its HP after the selected card. */
  readonly hpAfter: number;
}

const Enemy = memo(function Enemy({ situation, enemy, slot, roster, hpAfter, ...rest }: EnemyProps): ReactNode {
  const paint = usePaint();
  const drainsFrom = rest.flourish?.kind === 'number' ? rest.flourish.drainsFrom : undefined;
  const look: Look = { ...rest, hp: [drainsFrom ?? enemy.hp, hpAfter] };
  const lines = roster
    ? rosterLines(situation, paint, enemy, roster, slot.height, look)
    : figureLines(situation, paint, enemy, slot, look);
  const y = roster ? slot.y : slot.y + slot.height - lines.length;
  const markRow = lines.findLastIndex((line) => line.includes('▸'));
  return (
    <>
      <Print x={slot.x} y={y} lines={lines} />
      {look.isAimedAt && <Cursor x={slot.x + widthOf(lines[markRow]?.split('▸')[0] ?? '')} y={y + markRow} />}
    </>
  );
});

interface CardProps {
  readonly card: HeldCard;
  readonly text: string;
  readonly index: number;
  readonly area: Rect;
  readonly hasFace: boolean;
  readonly isSelected: boolean;
}

const Card = memo(function Card({ card, text, index, area, hasFace, isSelected }: CardProps): ReactNode {
  const paint = usePaint();
  const face = {
    ...area,
    card: card.def,
    price: card.price,
    text,
    hotkey: DIGITS[index],
    isSelected,
    isDimmed: !card.isPlayable,
    isUntyped: card.def.id === OPTION,
  };
  return (
    <Print
      x={area.x}
      y={area.y}
      lines={hasFace ? cardFace(paint, face) : [listedCard(paint, card, index, isSelected)]}
    />
  );
});

interface PlayerProps extends Pick<BoardProps, 'situation' | 'battle' | 'forecast'> {
  readonly area: Rect;
}

const Player = memo(function Player({ situation, battle, forecast, area }: PlayerProps): ReactNode {
  const lines = playerLines(situation.content, usePaint(), battle, forecast, area.width, area.height);
  return <Print x={area.x} y={area.y} lines={lines} />;
});

interface MemoryProps extends Partial<Considered> {
  readonly situation: Situation;
  readonly area: BattleLayout['memory'];
}

const Memory = memo(function Memory({ situation, area, name = '', outlook }: MemoryProps): ReactNode {
  const lines = memoryLines(situation, usePaint(), area.shape, area, outlook && { name, outlook });
  return <Print x={area.x} y={area.y} lines={lines} />;
});

const flourishOn = (uid: number, flourish: Flourish | undefined): Flourish | undefined =>
  flourish && 'uid' in flourish && flourish.uid === uid ? flourish : undefined;

function Squad({
  situation: { content, view },
  layout: { hero, squad },
  battle,
  considered,
  flourish,
}: BoardProps): ReactNode {
  const paint = usePaint();
  const isReplaced = (uid: number): boolean => considered?.outlook.preview?.replacedDroids.includes(uid) ?? false;
  const blow = flourishOn(PLAYER, flourish);
  const tint = blow?.kind === 'number' && blow.isFlash ? paint.red : paint[heroOf({ content, view }).colour];
  const listed = (): string[] =>
    battle.droids.map((droid) => droidPhrase(content, paint, droid, isReplaced(droid.uid)));
  return (
    <>
      {hero && <Print x={hero.x} y={hero.y} lines={hero.art.map((line) => tint(line.trimEnd()))} />}
      {squad.hasPictures ? (
        battle.droids.map((droid, place) => {
          const { x, y } = droidSpot(squad, place, battle.droidSlots);
          const lines = droidFigure(content, paint, droid, isReplaced(droid.uid), flourishOn(droid.uid, flourish));
          return <Print key={droid.uid} x={x} y={y} lines={lines} />;
        })
      ) : (
        <Print x={squad.x} y={squad.y} lines={flowWithin(listed(), squad.width, squad.height)} />
      )}
    </>
  );
}

interface BoardProps {
  /** What the layout was made for. */
  readonly situation: Situation;
  readonly layout: BattleLayout;
  /** What is drawn in it, which in an animation has moved on. */
  readonly battle: BattleView;
  readonly forecast: Forecast | undefined;
  readonly selected?: number | null;
  /** The enemy that the cards' numbers are for. */
  readonly target?: number | undefined;
  readonly isAiming?: boolean;
  readonly considered?: Considered | undefined;
  readonly flourish?: Flourish;
}

/** A battle from the ceiling down to the hand, for the screen that takes keys and for animation alike. */
export function BattleBoard(props: BoardProps): ReactNode {
  const { situation, layout, battle, forecast, selected, target, isAiming = false, considered, flourish } = props;
  const { sky, memory, ground } = layout;
  const cursor = isAiming ? undefined : layout.cards[selected ?? -1];
  const blows = considered?.outlook.preview?.blows ?? [];
  return (
    <>
      {sky && <Backdrop rows={sky.height} columns={sky.width - 1} />}
      <Squad {...props} />
      {layout.slots.map((slot, place) => {
        const enemy = battle.enemies.find(({ uid }) => uid === slot.uid);
        return (
          enemy && (
            <Enemy
              key={enemy.uid}
              situation={situation}
              enemy={enemy}
              slot={slot}
              roster={layout.roster}
              hotkey={isAiming && !enemy.hidden ? DIGITS[place] : undefined}
              isAimedAt={isAiming && enemy.uid === target}
              hpAfter={blows.find((blow) => blow.target === enemy.uid)?.hpAfter.max ?? enemy.hp}
              flourish={flourishOn(enemy.uid, flourish)}
            />
          )
        );
      })}
      <Memory situation={situation} area={memory} {...considered} />
      {cursor && <Cursor x={cursor.x} y={cursor.y} />}
      {ground.height > 0 && <Ground y={ground.y} />}
      <Player situation={situation} battle={battle} forecast={forecast} area={layout.player} />
      {situation.row.map((card, index) => {
        const area = layout.cards[index];
        return (
          area &&
          (!flourish || battle.hand.some(({ uid }) => uid === card.uid)) && (
            <Card
              key={card.uid}
              card={card}
              text={textAgainst(card, target)}
              index={index}
              area={area}
              hasFace={layout.hasFaces}
              isSelected={index === selected}
            />
          )
        );
      })}
    </>
  );
}

/** One for the player, and a few more for watchers with other windows. */
const layoutsOf = memoize((_situation: Situation) => createCache<BattleLayout>(8));

/** An animation finds the layout of the screen that it started from, so nothing jumps and nothing is measured twice. */
export function useBattleLayout(situation: Situation, hasLesson = false): BattleLayout {
  const size = useSize();
  return layoutsOf(situation)(`${size.columns} ${size.rows} ${hasLesson}`, () =>
    layOutBattle(situation, size, hasLesson),
  );
}
