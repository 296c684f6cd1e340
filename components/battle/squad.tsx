import { memo, type ReactNode } from 'react';
import { type DroidSignal, type DroidState, type DroidView, lookUp, PLAYER } from '../../engine/index.ts';
import type { Flourish } from '../animation/frames.ts';
import { droidPlan } from '../details/words.ts';
import { useContent } from '../hooks/use-session.ts';
import type { Rect } from '../hooks/use-size.ts';
import { bestFit, clip, sized } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { artFor, type Pictured } from '../widgets/art.ts';
import { Print } from '../widgets/print.tsx';
import type { BattleLayout } from './layout.ts';

const DROID_ROWS = 3;

const HERO: Pictured = {
  colour: 'gold',
  art: ['   _    /', '  (_)  / ', ' [/|\\-+  ', '   |     ', '  / \\    '],
  largeArt: [
    '            /',
    '    .-.    / ',
    '   (_=_)  /  ',
    " __/`-'\\_+   ",
    '|  |: :|_/   ',
    '|+ |: :|     ',
    ' \\/|===|     ',
    '   | | |     ',
    '  _|_|_|_    ',
  ],
};

// "o" is where each kind's own eye goes.
const POSES = {
  walking: ['┌o┐═', '└┬┘ ', ' │╲ '],
  standing: ['┌o┐═', '└┬┘ ', '╱ ╲ '],
  ducked: ['    ', '┌o┐═', '┴─┴ '],
  firingHigh: ['┌o┐═*', '└┬┘ ', '╱ ╲ '],
  firingLow: ['    ', '┌o┐═*', '┴─┴ '],
  wrecked: [' ~  ', '  ~ ', '_x╲_'],
} as const;

/** A state names what comes next, so a droid that is about to duck is still standing. */
const RESTING_POSES: Readonly<Record<DroidState, keyof typeof POSES>> = {
  WALK: 'walking',
  IDLE: 'standing',
  DOWN: 'standing',
  SHOOT_DOWN: 'ducked',
  UP: 'ducked',
  SHOOT_UP: 'standing',
  DIE: 'wrecked',
};
const FIRING_POSES: Readonly<Partial<Record<DroidSignal, keyof typeof POSES>>> = {
  ShootUp: 'firingHigh',
  ShootDown: 'firingLow',
};

/** Droids stand from the floor up, oldest lowest. */
export function droidSpot({ squad }: BattleLayout, place: number): Rect {
  const step = squad.height >= 15 ? DROID_ROWS + 1 : DROID_ROWS;
  return {
    x: squad.x + 1,
    y: squad.y + squad.height - DROID_ROWS - place * step,
    width: squad.width - 1,
    height: DROID_ROWS,
  };
}

/** The hero shares a column with the droids in a narrow window, and gives way to them. */
export function heroSpot(layout: BattleLayout, droids: number): Rect {
  const { hero, squad } = layout;
  if (hero) return { ...hero, height: hero.height - 3 };
  const floor = droids > 0 ? droidSpot(layout, droids - 1).y - 1 : squad.y + squad.height - 3;
  return { ...squad, x: squad.x + 1, height: floor - squad.y };
}

interface SquadProps {
  readonly layout: BattleLayout;
  readonly droids: readonly DroidView[];
  readonly flourish: Flourish | undefined;
}

export const Squad = memo(function Squad({ layout, droids, flourish }: SquadProps): ReactNode {
  const content = useContent();
  const paint = usePaint();
  const hero = heroSpot(layout, droids.length);
  const heroArt = artFor(HERO, hero.width, hero.height);
  const isHit = flourish?.kind === 'number' && flourish.uid === PLAYER && flourish.isFlash;
  return (
    <>
      {heroArt.length <= hero.height && (
        <Print
          x={hero.x}
          y={hero.y + hero.height - heroArt.length}
          lines={heroArt.map((line) => (isHit ? paint.red : paint.gold)(line.trimEnd()))}
        />
      )}
      {droids.map((droid, place) => {
        const { name, eye, colour } = lookUp(content.droids, droid.id);
        const { x, y, width } = droidSpot(layout, place);
        const own = flourish && 'uid' in flourish && flourish.uid === droid.uid ? flourish : undefined;
        const firing = own && 'signal' in own ? FIRING_POSES[own.signal] : undefined;
        const sprite = POSES[firing ?? (droid.hp === 0 ? 'wrecked' : RESTING_POSES[droid.state])].map((line) =>
          line.replace('o', () => eye),
        );
        const tint = droid.hp === 0 ? paint.grey : paint[colour];
        if (own?.kind === 'walks') {
          const entering = sprite.map((line) => tint(line.slice(Math.round((1 - own.progress) * 3))));
          return <Print key={droid.uid} x={x} y={y} lines={entering} />;
        }
        const room = width - 5;
        const hp = `${droid.hp}/${droid.maxHp}`;
        const words = [
          clip(name, room),
          paint.grey(bestFit([`${hp} r${droid.range}`, `${droid.hp} r${droid.range}`], room)),
          tint(bestFit([`→ ${droidPlan(droid)}`, droidPlan(droid)], room)),
        ];
        return (
          <Print key={droid.uid} x={x} y={y} lines={sprite.map((line, row) => tint(sized(line, 5)) + words[row])} />
        );
      })}
    </>
  );
});
