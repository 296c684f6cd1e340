import { type ReactNode, useState } from 'react';
import { clamp } from '../../engine/index.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useMouse } from '../hooks/use-mouse.ts';
import { bodyOf, useSize } from '../hooks/use-size.ts';
import { widest } from '../theme/text.ts';
import { Page } from './page.tsx';
import { Print, Spoken } from './print.tsx';

interface ReaderProps {
  readonly title: string;
  readonly aside?: string;
  readonly lines: readonly string[];
  /** For lines that hold drawings. */
  readonly spoken?: readonly string[];
  readonly startsAtEnd?: boolean;
  readonly keys?: readonly Binding[];
}

/** A page of lines that scrolls. */
export function Reader({
  title,
  aside = '',
  lines,
  spoken = lines,
  startsAtEnd = false,
  keys = [],
}: ReaderProps): ReactNode {
  const body = bodyOf(useSize());
  const last = Math.max(0, lines.length - body.height);
  const [wanted, setWanted] = useState(startsAtEnd ? Infinity : 0);
  const top = Math.min(wanted, last);
  const scroll = (by: number): void => setWanted(clamp(top + by, 0, last));
  const page = body.height - 1;
  const steps = new Map(Object.entries({ up: -3, down: 3, left: -page, right: page, pageUp: -page, pageDown: page }));
  useMouse(({ kind }) => {
    if (kind !== 'click') scroll(kind === 'scrollDown' ? 3 : -3);
  });

  const place = last > 0 ? `lines ${top + 1}-${top + body.height} of ${lines.length}` : '';
  const scrolling: Binding = {
    keys: [...steps.keys()],
    hint: last > 0 ? ['↑↓', 'scroll'] : undefined,
    run: (key) => scroll(steps.get(key) ?? 0),
  };
  const x = startsAtEnd ? body.x : body.x + Math.max(0, Math.floor((body.width - widest(lines)) / 2));
  return (
    <Page title={title} aside={[aside, place].filter(Boolean).join('   ')} keys={[scrolling, ...keys]}>
      <Print x={x} y={body.y} lines={lines.slice(top, top + body.height)} />
      <Spoken lines={() => spoken} />
    </Page>
  );
}
