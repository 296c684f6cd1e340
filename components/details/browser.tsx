import { type ReactNode, useContext, useState } from 'react';
import { clamp, sum } from '../../engine/index.ts';
import { type Binding, ListeningContext } from '../hooks/use-keys.ts';
import { useParts } from '../hooks/use-parts.ts';
import { usePresentedState } from '../hooks/use-presented.ts';
import { type Rect, useSize } from '../hooks/use-size.ts';
import { wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Menu, type MenuItem, menuKeys, menuRows, useCursor } from '../widgets/menu.tsx';
import { Page } from '../widgets/page.tsx';
import { type Panel, stackPanels } from '../widgets/panels.ts';
import { Print, Prose } from '../widgets/print.tsx';
import { browserLayout } from './browser-layout.ts';
import type { Detail } from './detail.ts';
import { DetailPane, useDetailLayout } from './detail-pane.tsx';
import { type Exhibit, Gallery } from './gallery.tsx';
import { Portrait, type Sitter } from './portrait.tsx';
import { type Findable, isNarrowed } from './search.ts';
import { SearchBar, useSearch } from './search-bar.tsx';
import type { TileKind } from './tiles.ts';

export interface BrowserItem extends MenuItem, Exhibit, Findable {
  /** What can be done while it is highlighted. */
  readonly keys?: readonly Binding[];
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
  readonly tiles?: TileKind;
  readonly isSearchable?: boolean;
  /** How many more entries there are to find. */
  readonly unmet?: number;
  /** About the list as a whole, as far as there is room. */
  readonly panels?: readonly Panel[];
  /** Stands in whatever room is left over. Among figures, the selected one does. */
  readonly host?: Sitter | undefined;
  /** Takes the place of the tiles, in a window wide enough for those. */
  readonly beside?: (area: Rect, cursor: number) => ReactNode;
  readonly whenEmpty?: string;
  readonly keys?: readonly Binding[];
}

/** A list, with everything about the highlighted entry beside it. A larger window also lays the entries out as tiles. */
export function Browser(props: BrowserProps): ReactNode {
  const { title, aside, items, initial, verb, tiles = 'notes', isSearchable = false, unmet = 0 } = props;
  const { panels = [], host, beside, whenEmpty = 'Nothing here.', keys = [] } = props;
  const paint = usePaint();
  const isListening = useContext(ListeningContext);
  const search = useSearch(items);
  const { shown, query, isTyping } = search;
  const [cursor, setCursor] = useCursor(shown.length, initial);
  const [lastQuery, setLastQuery] = useState(query);
  if (query !== lastQuery) {
    setLastQuery(query);
    setCursor(0);
  }

  const { field, list, rule, pane, gallery, scene, isShelved } = browserLayout(useSize(), {
    kind: tiles,
    // Whatever takes the place of the tiles gets all the room that they could have.
    entries: beside ? Infinity : items.length + unmet,
    copies: sum(items.map(({ copies = 1 }) => copies)) + unmet,
    hasSitter: tiles === 'figures' || host !== undefined,
    isSearchable,
  });
  const detail = shown[cursor]?.detail();
  const sitter = tiles === 'figures' ? detail : host;
  const layout = useDetailLayout(pane, detail, !isShelved && !(scene && tiles === 'figures'));
  const [panelled, taken] =
    isShelved || tiles === 'cards'
      ? [list, menuRows(shown, list.width, verb !== undefined)]
      : [pane, Math.max(layout.lines.length, layout.picture.length)];
  const [overview = []] = stackPanels(paint, panels, [[]], panelled.width, panelled.height - Math.max(taken, 3) - 1);

  const [scrolled, setScrolled] = usePresentedState('scroll', { title: detail?.title, cursor, lines: 0 });
  const hidden = Math.max(0, layout.lines.length - pane.height);
  const scroll = scrolled.cursor === cursor && scrolled.title === detail?.title ? Math.min(scrolled.lines, hidden) : 0;
  const readOn: Binding = {
    keys: ['left', 'right'],
    hint: ['←→', 'read on'],
    run: (key) => {
      const lines = clamp(scroll + (key === 'right' ? 1 : -1) * (pane.height - 2), 0, hidden);
      setScrolled({ title: detail?.title, cursor, lines });
    },
  };
  const moving: Binding[] = verb ? menuKeys(verb) : [{ keys: [], hint: ['↑↓', 'browse'] }];
  const browsing = [
    ...(shown.length > 0 ? moving : []),
    ...(hidden > 0 ? [readOn] : []),
    ...(isSearchable ? search.keys : []),
    ...(shown[cursor]?.keys ?? []),
    ...keys,
  ];
  const absence = items.length === 0 ? whenEmpty : 'Nothing matches.';

  useParts(() => [
    { name: 'the list', about: 'Up and Down move through it.', area: list },
    { name: 'in full', about: 'All about the selected one, with its terms explained.', area: pane },
  ]);

  return (
    <Page title={title} aside={aside} keys={isTyping ? search.keys : browsing}>
      {isSearchable && <SearchBar field={field} search={search} onStep={(by) => setCursor(Math.max(0, cursor + by))} />}
      {shown.length === 0 && <Prose x={list.x} y={list.y} lines={wrap(paint.dim(absence), list.width)} />}
      <Print x={rule.x + 1} y={rule.y} lines={Array(rule.height).fill(paint.faint('│'))} />
      <ListeningContext value={isListening && !isTyping}>
        <Menu area={list} items={shown} cursor={cursor} onCursor={setCursor} isNumbered={verb !== undefined} />
      </ListeningContext>
      <DetailPane area={pane} detail={detail} layout={layout} moreKey="→" scroll={scroll} />
      <Print x={panelled.x} y={panelled.y + panelled.height - overview.length} lines={overview} />
      {scene && <Portrait area={scene} picture={sitter?.picture} dungeon={sitter?.dungeon} />}
      {gallery &&
        (beside ? (
          beside(gallery, cursor)
        ) : (
          <Gallery
            area={gallery}
            items={shown}
            kind={tiles}
            unmet={isNarrowed(query) ? 0 : unmet}
            cursor={cursor}
            onClick={setCursor}
          />
        ))}
    </Page>
  );
}
