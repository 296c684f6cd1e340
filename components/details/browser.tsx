import { type ReactNode, useState } from 'react';
import { clamp } from '../../engine/index.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { bodyOf, useSize, within } from '../hooks/use-size.ts';
import { usePaint } from '../theme/theme.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { Menu, type MenuItem, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Page } from '../widgets/page.tsx';
import { Print, Prose } from '../widgets/print.tsx';
import type { Detail } from './detail.ts';
import { DetailPane, useDetailLayout } from './detail-pane.tsx';
import { Gallery } from './gallery.tsx';

const GALLERY_FROM_ROWS = 30;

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
  /** Lets a tall window lay the cards out face up as well. */
  readonly areCards?: boolean;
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
  areCards,
  whenEmpty = 'Nothing here.',
  keys = [],
}: BrowserProps): ReactNode {
  const size = useSize();
  const paint = usePaint();
  const [cursor, setCursor] = useCursor(items.length, initial);
  const [scrolled, setScrolled] = useState({ cursor, lines: 0 });
  const body = within(bodyOf(size), 176, Infinity);
  const list = { ...body, width: clamp(Math.floor(size.columns / 3), 27, 40) };
  const beside = { ...body, x: body.x + list.width + 3, width: body.width - list.width - 3 };
  const detail = items[cursor]?.detail();
  const cardRows = cardSizeFor(size).height;
  const galleryRows =
    areCards && size.rows >= GALLERY_FROM_ROWS
      ? Math.max(0, Math.floor((body.height - cardRows - 3) / cardRows)) * cardRows
      : 0;
  const pane = { ...beside, height: body.height - galleryRows };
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
      <Gallery
        area={{ ...beside, y: pane.y + pane.height, height: galleryRows }}
        items={items}
        cursor={cursor}
        onClick={setCursor}
      />
    </Page>
  );
}
