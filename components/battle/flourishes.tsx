import type { ReactNode } from 'react';
import { type BattleView, PLAYER } from '../../engine/index.ts';
import type { Flourish } from '../animation/frames.ts';
import type { Brush } from '../theme/palette.ts';
import { boxed, centre, widest, widthOf } from '../theme/text.ts';
import { TELL_COLOUR, usePaint } from '../theme/theme.ts';
import { Print } from '../widgets/print.tsx';
import type { BattleLayout } from './layout.ts';
import { rosterBarAt } from './roster.ts';
import { droidSpot } from './squad.ts';

interface FlourishesProps {
  readonly layout: BattleLayout;
  readonly battle: BattleView;
  readonly flourish: Flourish;
}

/** The middle of a fighter's picture, or failing that of its HP bar or its line. */
function heartOf({ slots, roster, hero, player }: BattleLayout, uid: number): { x: number; y: number } {
  const slot = slots.find((it) => it.uid === uid);
  if (uid === PLAYER || !slot) {
    return hero ? { x: hero.x + 5, y: hero.y + Math.floor(hero.height / 2) } : { x: player.x + 34, y: player.y };
  }
  if (roster) return { x: slot.x + rosterBarAt(roster) + Math.floor(roster.bar / 2), y: slot.y };
  const feet = slot.y + slot.height - slot.nameRows - 1 - slot.heldRows;
  return { x: slot.x + Math.floor(slot.width / 2), y: feet - Math.ceil(slot.art.length / 2) };
}

/** What an animation draws over the stage: numbers, shots and banners. */
export function Flourishes({ layout, battle, flourish }: FlourishesProps): ReactNode {
  const paint = usePaint();
  const label = (uid: number, text: string, rise: number): ReactNode => {
    const { x, y } = heartOf(layout, uid);
    return (
      <Print
        x={Math.max(0, x - Math.ceil(widthOf(text) / 2))}
        y={layout.roster || (uid === PLAYER && !layout.hero) ? y : y - rise}
        lines={[paint.bold(paint.inverse(text))]}
      />
    );
  };
  const { field } = layout;
  const banner = (y: number, brush: Brush, title: string, ...more: string[]): ReactNode => {
    const words = [paint.bold(brush(title)), ...more];
    const width = Math.min(field.width, widest(words) + 12);
    const lines = boxed(
      '',
      words.map((line) => centre(line, width - 4)),
      width,
      brush,
    );
    return <Print x={Math.floor((field.width - width) / 2)} y={y} lines={lines} />;
  };
  switch (flourish.kind) {
    case 'number':
      return label(flourish.uid, paint[flourish.colour](` ${flourish.text} `), flourish.isFlash ? 0 : 1);
    case 'notices':
      return label(flourish.uid, paint[TELL_COLOUR](' I see you '), 0);
    case 'staggers':
      return label(flourish.uid, paint.green(' ?! '), 0);
    case 'shot': {
      if (!layout.squad.hasPictures) return null;
      const place = battle.droids.findIndex(({ uid }) => uid === flourish.uid);
      const muzzle = droidSpot(layout.squad, Math.max(0, place), battle.droidSlots);
      const from = { x: muzzle.x + muzzle.width - 3, y: muzzle.y + (flourish.signal === 'ShootDown' ? 1 : 0) };
      const to = heartOf(layout, flourish.target);
      const along = (axis: 'x' | 'y'): number => Math.round(from[axis] + (to[axis] - from[axis]) * flourish.progress);
      return <Print x={Math.max(0, along('x') - 2)} y={along('y')} lines={[paint.bold(paint.teal('──*'))]} />;
    }
    case 'wrongFooted':
      // Over the hand, so that the enemy can be seen to suffer it.
      return banner(layout.player.y + 1, paint.green, 'WRONG-FOOTED!', flourish.prize);
    case 'banner':
      return banner(field.y + Math.max(0, Math.floor(field.height / 2) - 2), paint[flourish.colour], flourish.text);
    default:
      return null;
  }
}
