import type { ReactNode } from 'react';
import { type Content, highestNotoriety, isModded, stepsOf, stepsUpTo, type TwistDef } from '../../engine/index.ts';
import { spokenNote } from '../details/detail.ts';
import { twistNote } from '../details/twists.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { usePlayer } from '../hooks/use-session.ts';
import type { Rect } from '../hooks/use-size.ts';
import { hanging, widthOf, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print, Spoken } from '../widgets/print.tsx';

interface LadderProps {
  readonly area: Rect;
  /** The step of Notoriety that is chosen, the highest that is open, and the highest that can be chosen. */
  readonly step: number;
  readonly opened: number;
  readonly most: number;
  readonly onClimb: (by: number) => void;
}

function outlook(content: Content, step: number, opened: number): string {
  if (isModded(content)) return 'A modded run opens no step.';
  if (step > opened) return 'Not open yet, so a win opens no step.';
  if (opened >= highestNotoriety(content)) return 'Every step is open.';
  return step === opened ? `A win opens Notoriety ${step + 1}.` : `Open up to ${opened}.`;
}

/** The chosen step and its rules: the whole ladder if there is room, and otherwise the latest rules that fit. */
export function Ladder({ area, step, opened, most, onClimb }: LadderProps): ReactNode {
  const { content } = usePlayer().profile;
  const paint = usePaint();
  const arrow = (glyph: string, isLive: boolean): string => (isLive ? paint.gold(glyph) : paint.grey('·'));
  const dial = `${arrow('←', step > 0)} ${paint.bold(`Notoriety ${step}`)} ${arrow('→', step < most)}`;
  const head = wrap(`${dial}  ${paint.grey(outlook(content, step, opened))}`, area.width);
  const arrows = [0, widthOf(dial) - 2].map((x) => ({ x: area.x + x, y: area.y, width: 3, height: 1 }));
  useClicks(arrows, (index) => onClimb(index === 0 ? -1 : 1));

  const linesOf = (twist: TwistDef): string[] => {
    const { notoriety = 0, name } = twist;
    const { text } = twistNote(content, twist);
    const lead = `${notoriety <= step ? '●' : '○'} ${`${notoriety}`.padStart(2)} `;
    if (notoriety <= step) return hanging(paint.orange(lead), `${paint.gold(`${name}:`)} ${text}`, area.width);
    return hanging(paint.grey(lead), paint.grey(`${name}: ${text}`), area.width);
  };
  const nameOf = ({ notoriety = 0, name }: TwistDef): string[] =>
    hanging(paint.grey(`○ ${`${notoriety}`.padStart(2)} `), paint.grey(name), area.width);
  const inForce = stepsUpTo(content, step);
  const whole = stepsOf(content).flatMap(linesOf);
  const wordings = [
    stepsOf(content).flatMap((twist) => ['', ...linesOf(twist)]),
    ['', ...whole],
    whole,
    ['', ...inForce.flatMap(linesOf), ...stepsOf(content).slice(inForce.length).flatMap(nameOf)],
    step === 0 ? ['The usual rules.'] : inForce.flatMap(linesOf),
    ...inForce.map((_, index) => [...inForce.slice(index + 1).flatMap(linesOf), `+${index + 1} more (I)`]),
  ];
  const rules = wordings.find(({ length }) => head.length + length <= area.height) ?? [];
  return (
    <>
      <Print x={area.x} y={area.y} lines={[...head, ...rules]} />
      <Spoken
        lines={() => [
          `Notoriety ${step}. ${outlook(content, step, opened)}`,
          ...inForce.map((twist) => spokenNote(twistNote(content, twist))),
        ]}
      />
    </>
  );
}
