import { type ReactNode, useState } from 'react';
import type { Binding } from '../hooks/use-keys.ts';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { clamp } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Menu, type MenuItem, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Page } from '../widgets/page.tsx';
import { Print, Prose } from '../widgets/print.tsx';
import type { Detail } from './detail.ts';
import { DetailPane, useDetailLayout } from './detail-pane.tsx';

export interface BrowserItem extends MenuItem {
  readonly detail: () => Detail;
}

export const itemFor = (detail: Detail, aside?: string): BrowserItem => ({
  label: detail.title,
  aside,
  detail: () => detail,
});

interface BrowserProps {
  readonly title: string;
  readonly aside?: string;
  readonly items: readonly BrowserItem[];
  readonly initial?: number;
  /** What Enter does, when the items can be chosen. */
  readonly verb?: string | undefined;
  readonly whenEmpty?: string;
  readonly keys?: readonly Binding[];
}

/** A list, with everything about the highlighted entry beside it. */
export function Browser({
  title,
  aside,
  items,
  initial,
  verb,
  whenEmpty = 'Nothing here.',
  keys = [],
}: BrowserProps): ReactNode {
  const size = useSize();
  const paint = usePaint();
  const [cursor, setCursor] = useCursor(items.length, initial);
  const [scrolled, setScrolled] = useState({ cursor, lines: 0 });
  const body = within(bodyOf(size), 150, Infinity);
  const list = { ...body, width: clamp(Math.floor(size.columns / 3), 27, 40) };
  const pane = { ...body, x: body.x + list.width + 3, width: body.width - list.width - 3 };
  const detail = items[cursor]?.detail();
  const layout = useDetailLayout(pane, detail);

  const hidden = Math.max(0, layout.lines.length - pane.height);
  const scroll = scrolled.cursor === cursor ? Math.min(scrolled.lines, hidden) : 0;
  const readOn: Binding = {
    keys: ['left', 'right'],
    hint: ['←→', 'read on'],
    run: (key) =>
      setScrolled({ cursor, lines: clamp(scroll + (key === 'right' ? 1 : -1) * (pane.height - 2), 0, hidden) }),
  };
  const moving: Binding[] = verb ? menuKeys(verb) : [{ keys: [], hint: ['↑↓', 'browse'] }];

  return (
    <Page
      title={title}
      aside={aside}
      keys={[...(items.length > 0 ? moving : []), ...(hidden > 0 ? [readOn] : []), ...keys]}
    >
      {items.length === 0 ? (
        <Prose x={body.x + 2} y={body.y + 1} lines={[paint.grey(whenEmpty)]} />
      ) : (
        <Print x={pane.x - 2} y={body.y} lines={Array(body.height).fill(paint.grey('│'))} />
      )}
      <Menu area={list} items={items} cursor={cursor} onCursor={setCursor} isNumbered={verb !== undefined} />
      <DetailPane area={pane} detail={detail} layout={layout} scroll={scroll} />
    </Page>
  );
}
