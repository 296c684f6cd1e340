import type { ReactNode } from 'react';
import type { BattleView, Preview } from '../../engine/index.ts';
import type { Flourish } from '../animation/frames.ts';
import { intentText } from '../details/words.ts';
import { Backdrop, Ground } from '../game/scenery.tsx';
import { useContent } from '../hooks/use-session.ts';
import { EnemyFigure } from './enemy-figure.tsx';
import { Flourishes } from './flourishes.tsx';
import type { BattleLayout } from './layout.ts';
import { MemoryPanel, MemoryStrip } from './memory-panel.tsx';
import { Squad } from './squad.tsx';
import type { Watch } from './watches.ts';

/** A boss with its intent and its HP. Whatever room is left above goes to the scenery. */
const TALLEST_FIGURE = 20;

interface StageProps {
  readonly layout: BattleLayout;
  readonly battle: BattleView;
  readonly watches: readonly Watch[];
  /** The enemy under the cursor, while a target is being chosen. */
  readonly aimedAt?: number | undefined;
  readonly preview?: Preview | undefined;
  readonly flourish?: Flourish | undefined;
}

/** Everything above the player's line. */
export function Stage({ layout, battle, watches, aimedAt, preview, flourish }: StageProps): ReactNode {
  const content = useContent();
  const blows = preview?.blows ?? [];
  return (
    <>
      <Backdrop rows={layout.stage.height - TALLEST_FIGURE} />
      {layout.groundY !== null && <Ground y={layout.groundY} />}
      <Squad layout={layout} droids={battle.droids} flourish={flourish} />
      {layout.enemies.map((slot, place) => {
        const enemy = battle.enemies[place];
        return (
          enemy && (
            <EnemyFigure
              key={enemy.uid}
              enemy={enemy}
              slot={slot}
              moveText={intentText(content, enemy)}
              hotkey={aimedAt === undefined || enemy.hidden ? undefined : `${place + 1}`}
              isAimedAt={enemy.uid === aimedAt}
              hpAfter={blows.find(({ target }) => target === enemy.uid)?.hpAfter.max ?? enemy.hp}
              flourish={flourish && 'uid' in flourish && flourish.uid === enemy.uid ? flourish : undefined}
            />
          )
        );
      })}
      {layout.memory ? (
        <MemoryPanel area={layout.memory} battle={battle} watches={watches} />
      ) : (
        <MemoryStrip watches={watches} />
      )}
      {flourish && <Flourishes layout={layout} battle={battle} flourish={flourish} />}
    </>
  );
}
