import type { ReactNode } from 'react';
import { clamp } from '../../engine/index.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useMouse } from '../hooks/use-mouse.ts';
import { usePresentedState } from '../hooks/use-presented.ts';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { sideBySide } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Page } from './page.tsx';
import { Print, Spoken } from './print.tsx';

export const NARROWEST_COLUMN = 56;
const WIDEST_COLUMN = 100;
const GUTTER = ' │ ';

type Section = readonly string[];

interface ReaderProps {
  readonly title: string;
  readonly aside?: string;
  /** The text at a column's width. A section stays in one column where it can. */
  readonly sections: (width: number, isAiry: boolean) => readonly Section[];
  readonly spoken: () => readonly string[];
  readonly startsAtEnd?: boolean;
  readonly keys?: readonly Binding[];
}

const joined = (sections: readonly Section[]): string[] => sections.flatMap((lines) => ['', ...lines]).slice(1);

/** Whole sections in columns as even as can be, if they all fit. */
function balance(sections: readonly Section[], across: number, rows: number): string[][] | undefined {
  const tallest = Math.max(0, ...sections.map(({ length }) => length));
  for (let height = tallest; height <= rows; height++) {
    const columns: string[][] = [];
    for (const lines of sections) {
      const last = columns.at(-1);
      if (last && last.length + 1 + lines.length <= height) last.push('', ...lines);
      else columns.push([...lines]);
    }
    if (columns.length <= across) return columns;
  }
  return undefined;
}

/** A page of text, in as many columns as the window has room for. It scrolls through them as one. */
export function Reader({
  title,
  aside = '',
  sections,
  spoken,
  startsAtEnd = false,
  keys = [],
}: ReaderProps): ReactNode {
  const paint = usePaint();
  const body = bodyOf(useSize());
  const across = Math.max(1, Math.floor((body.width + GUTTER.length) / (NARROWEST_COLUMN + GUTTER.length)));
  const width = Math.min(Math.floor((body.width + GUTTER.length) / across) - GUTTER.length, WIDEST_COLUMN);
  const close = sections(width, false);
  const lines = joined(close);
  const room = across * body.height;
  const last = Math.max(0, lines.length - room);

  const [wanted, setWanted] = usePresentedState('scroll', startsAtEnd ? Infinity : 0);
  const top = Math.min(wanted, last);
  const scroll = (by: number): void => setWanted(clamp(top + by, 0, last));
  const page = room - 1;
  const steps = new Map(Object.entries({ up: -3, down: 3, left: -page, right: page, pageUp: -page, pageDown: page }));
  useMouse(({ kind }) => {
    if (kind !== 'click') scroll(kind === 'scrollDown' ? 3 : -3);
  });
  const scrolling: Binding = {
    keys: [...steps.keys()],
    hint: last > 0 ? ['↑↓', 'scroll'] : undefined,
    run: (key) => scroll(steps.get(key) ?? 0),
  };

  const balanced =
    last > 0 ? undefined : (balance(sections(width, true), across, body.height) ?? balance(close, across, body.height));
  const columns =
    balanced ??
    Array.from({ length: across }, (_, index) => lines.slice(top + index * body.height).slice(0, body.height));
  const place = last > 0 ? `lines ${top + 1}-${top + room} of ${lines.length}` : '';
  const { x } = within(body, across * (width + GUTTER.length) - GUTTER.length, Infinity);
  return (
    <Page title={title} aside={[aside, place].filter(Boolean).join('   ')} keys={[scrolling, ...keys]}>
      <Print x={x} y={body.y} lines={sideBySide(columns, width, paint.grey(GUTTER))} />
      <Spoken lines={spoken} />
    </Page>
  );
}
