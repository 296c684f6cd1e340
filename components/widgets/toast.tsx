import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { usePlayer } from '../hooks/use-session.ts';
import { useSize } from '../hooks/use-size.ts';
import { repeat, widthOf } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print, Spoken } from './print.tsx';

const TOAST_MS = 2000;
const HEADING = 'Achievement Unlocked';

interface ToastProps {
  readonly name: string;
  readonly onShown: () => void;
  readonly onDone: () => void;
}

/** Lies over the top centre of any screen, and takes no keys. It is two rows tall, so that it hides no intent. */
export function Toast({ name, onShown, onDone }: ToastProps): ReactNode {
  const { columns } = useSize();
  const { isStill } = usePlayer();
  const paint = usePaint();
  const shown = useEffectEvent(onShown);
  const done = useEffectEvent(onDone);
  useEffect(() => {
    if (isStill) return undefined;
    shown();
    const timer = setTimeout(() => done(), TOAST_MS);
    return () => clearTimeout(timer);
  }, [isStill]);
  const title = `★ ${name} ★`;
  const width = Math.max(widthOf(title), HEADING.length) + 6;
  const rule = (left: string, text: string, right: string): string => {
    const spare = width - widthOf(text) - 4;
    return `${paint.gold(left + repeat('═', Math.floor(spare / 2)))} ${text} ${paint.gold(repeat('═', Math.ceil(spare / 2)) + right)}`;
  };
  const lines = [rule('╔', paint.gold(HEADING), '╗'), rule('╚', paint.bold(title), '╝')];
  return (
    <>
      <Print x={Math.max(0, Math.floor((columns - width) / 2))} y={0} lines={lines} />
      <Spoken lines={() => [`${HEADING}: ${name}.`]} />
    </>
  );
}
