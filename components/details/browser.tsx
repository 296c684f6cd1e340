import { type ReactNode, useState } from 'react';
import { clamp } from '../../engine/index.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { bodyOf, type Rect, useSize } from '../hooks/use-size.ts';
import { wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Menu, type MenuItem, menuKeys, useCursor } from '../widgets/menu.tsx';
import { Page } from '../widgets/page.tsx';
import { type Panel, stackPanels } from '../widgets/panels.ts';
import { Print, Prose } from '../widgets/print.tsx';
import { divide } from '../widgets/regions.ts';
import type { Detail } from './detail.ts';
import { DetailPane, useDetailLayout } from './detail-pane.tsx';
import { Gallery, tileSizeFor } from './gallery.tsx';

const LIST_WIDTH = { least: 27, most: 40 };
/** Beside a gallery. Cards have less to explain than enemies do. */
const PANE_WIDTH = { cards: 30, others: 50 };

export interface BrowserItem extends MenuItem {
  readonly detail: () => Detail;
  /** How many alike things it stands for. */
  readonly copies?: number;
}

export const itemFor = (detail: Detail, aside?: string): BrowserItem => ({
  label: detail.title,
  aside,
  detail: () => detail,
});

interface BrowserProps {
  readonly title: string;
  readonly aside?: string | undefined;
  readonly items: readonly BrowserItem[];
  readonly initial?: number;
  /** What Enter does, when the items can be chosen. */
  readonly verb?: string | undefined;
  readonly areCards?: boolean;
  /** How many more entries there are to find. */
  readonly unmet?: number;
  /** About the list as a whole. They go under the entry's words, as far as there is room. */
  readonly panels?: readonly Panel[];
  /** Takes the place of the tiles, in a window wide enough for those. */
  readonly beside?: (area: Rect, cursor: number) => ReactNode;
  readonly whenEmpty?: string;
  readonly keys?: readonly Binding[];
}

/** A list, with everything about the highlighted entry beside it. A wide window also lays the entries out as tiles. */
export function Browser({
  title,
  aside,
  items,
  initial,
  verb,
  areCards = false,
  unmet = 0,
  panels = [],
  beside,
  whenEmpty = 'Nothing here.',
  keys = [],
}: BrowserProps): ReactNode {
  const size = useSize();
  const paint = usePaint();
  const [cursor, setCursor] = useCursor(items.length, initial);
  const [scrolled, setScrolled] = useState({ cursor, lines: 0 });
  const body = bodyOf(size);
  const tile = tileSizeFor(size, areCards);
  const listWidth = clamp(Math.floor(size.columns / 6), LIST_WIDTH.least, LIST_WIDTH.most);
  const paneWidth = Math.max(
    PANE_WIDTH[areCards ? 'cards' : 'others'],
    Math.floor(size.columns / (areCards ? 6 : 3.5)),
  );
  const spareWidth = body.width - listWidth - paneWidth - 4;
  const tilesAcross = Math.floor(spareWidth / tile.width);
  const galleryWidth = beside ? spareWidth : tilesAcross * tile.width;
  const hasGallery = tilesAcross >= (areCards ? 2 : 1);
  const { list, rule, pane, gallery } = divide(body, 'columns', {
    list: { needs: listWidth },
    rule: { needs: 3 },
    pane: { information: paneWidth, grows: Infinity },
    gap: { frames: hasGallery ? 1 : 0 },
    gallery: { art: hasGallery ? galleryWidth : 0 },
  });
  const detail = items[cursor]?.detail();
  const layout = useDetailLayout(pane, detail, !(hasGallery && areCards));
  const spare = pane.height - Math.max(layout.lines.length, layout.picture.length, 1) - 1;
  const [overview = []] = stackPanels(paint, panels, [[]], pane.width, spare);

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
      {items.length === 0 && <Prose x={list.x} y={list.y} lines={wrap(paint.grey(whenEmpty), list.width)} />}
      <Print x={rule.x + 1} y={rule.y} lines={Array(rule.height).fill(paint.grey('│'))} />
      <Menu area={list} items={items} cursor={cursor} onCursor={setCursor} isNumbered={verb !== undefined} />
      <DetailPane area={pane} detail={detail} layout={layout} moreKey="→" scroll={scroll} />
      <Print x={pane.x} y={pane.y + pane.height - overview.length} lines={overview} />
      {beside ? (
        hasGallery && beside(gallery, cursor)
      ) : (
        <Gallery area={gallery} items={items} areCards={areCards} unmet={unmet} cursor={cursor} onClick={setCursor} />
      )}
    </Page>
  );
}
