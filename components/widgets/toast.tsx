import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { useSize } from '../hooks/use-size.ts';
import { boxed, centre, widthOf } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Print, Spoken } from './print.tsx';

const TOAST_MS = 2000;
const HEADING = 'Achievement Unlocked';

interface ToastProps {
  readonly name: string;
  readonly onShown: () => void;
  readonly onDone: () => void;
}

/** Lies over the top centre of any screen, and takes no keys. */
export function Toast({ name, onShown, onDone }: ToastProps): ReactNode {
  const { columns } = useSize();
  const paint = usePaint();
  const shown = useEffectEvent(onShown);
  const done = useEffectEvent(onDone);
  useEffect(() => {
    shown();
    const timer = setTimeout(() => done(), TOAST_MS);
    return () => clearTimeout(timer);
  }, []);
  const width = Math.min(columns, Math.max(widthOf(name) + 4, HEADING.length + 2) + 4);
  const lines = boxed(paint.gold(HEADING), [centre(paint.bold(`★ ${name} ★`), width - 4)], width, paint.gold);
  return (
    <>
      <Print x={Math.floor((columns - width) / 2)} y={0} lines={lines} />
      <Spoken lines={() => [`${HEADING}: ${name}.`]} />
    </>
  );
}
