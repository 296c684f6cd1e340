import type { ReactNode } from 'react';
import { type BattleView, PLAYER } from '../../engine/index.ts';
import type { Flourish } from '../animation/frames.ts';
import { boxed, centre, widthOf } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { Print } from '../widgets/print.tsx';
import type { BattleLayout } from './layout.ts';
import { droidSpot } from './squad.tsx';

interface FlourishesProps {
  readonly layout: BattleLayout;
  readonly battle: BattleView;
  readonly flourish: Flourish;
}

/** The middle of a fighter's picture. */
function heartOf({ enemies, hero, squad }: BattleLayout, battle: BattleView, uid: number): { x: number; y: number } {
  const slot = enemies[battle.enemies.findIndex((enemy) => enemy.uid === uid)];
  if (uid === PLAYER || !slot) return { x: (hero ?? squad).x + 6, y: squad.y + (hero ? squad.height - 8 : 1) };
  return { x: slot.x + Math.floor(slot.width / 2), y: slot.y + slot.height - 4 - Math.floor(slot.art.length / 2) };
}

/** What an animation draws over the stage: numbers, shots and banners. */
export function Flourishes({ layout, battle, flourish }: FlourishesProps): ReactNode {
  const paint = usePaint();
  const label = (uid: number, text: string, rise: number): ReactNode => {
    const { x, y } = heartOf(layout, battle, uid);
    return (
      <Print x={Math.max(0, x - Math.ceil(widthOf(text) / 2))} y={y - rise} lines={[paint.bold(paint.inverse(text))]} />
    );
  };
  switch (flourish.kind) {
    case 'number':
      return label(flourish.uid, paint[flourish.colour](` ${flourish.text} `), flourish.isFlash ? 0 : 1);
    case 'notices':
      return label(flourish.uid, paint[TELL_COLOUR](' I see you '), 0);
    case 'shot': {
      const muzzle = droidSpot(
        layout,
        Math.max(
          0,
          battle.droids.findIndex(({ uid }) => uid === flourish.uid),
        ),
      );
      const from = { x: muzzle.x + muzzle.width - 3, y: muzzle.y + (flourish.signal === 'ShootDown' ? 1 : 0) };
      const to = heartOf(layout, battle, flourish.target);
      const along = (axis: 'x' | 'y'): number => Math.round(from[axis] + (to[axis] - from[axis]) * flourish.progress);
      return <Print x={Math.max(0, along('x') - 2)} y={along('y')} lines={[paint.bold(paint.teal('──*'))]} />;
    }
    case 'banner': {
      const { stage } = layout;
      const width = Math.min(stage.width, widthOf(flourish.text) + 12);
      const lines = boxed('', [centre(paint.bold(flourish.text), width - 4)], width, paint.orange);
      return (
        <Print x={Math.floor((stage.width - width) / 2)} y={stage.y + Math.floor(stage.height / 2) - 2} lines={lines} />
      );
    }
    default:
      return null;
  }
}
