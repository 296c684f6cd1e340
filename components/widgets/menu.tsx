import { Box, type DOMElement, measureElement, useInput } from 'ink';
import SelectInput from 'ink-select-input';
import { type ReactNode, useContext, useRef, useState } from 'react';
import { clamp, sum } from '../../engine/index.ts';
import { type Binding, DIGITS, keyName, ListeningContext } from '../hooks/use-keys.ts';
import { contains, useMouse } from '../hooks/use-mouse.ts';
import { usePresentedState } from '../hooks/use-presented.ts';
import { useIsScreenReader } from '../hooks/use-screen-reader.ts';
import type { Rect } from '../hooks/use-size.ts';
import { Draw } from '../surface/index.ts';
import { labelled, repeat, wrap } from '../theme/text.ts';
import { usePaint } from '../theme/theme.ts';
import { Cursor, Print, SELECTED, Words } from './print.tsx';

export interface MenuItem {
  readonly label: string;
  /** At the right-hand end, such as a price. */
  readonly aside?: string | undefined;
  /** More, under the label. */
  readonly below?: string | undefined;
  /** Replaces all of the above for a screen reader. */
  readonly spoken?: string | undefined;
  /** Drawn faintly. It can still be chosen, so that the refusal can say why. */
  readonly isDisabled?: boolean | undefined;
  readonly choose?: (() => void) | undefined;
}

export interface MenuProps {
  readonly area: Rect;
  readonly items: readonly MenuItem[];
  readonly cursor: number;
  readonly onCursor: (index: number) => void;
  readonly isNumbered?: boolean;
  /** Whether Left and Right move too, for choices that are also drawn in a row. */
  readonly isSideways?: boolean;
  /** For long labels: the selection is a block of colour around its number, and the words are not drawn again in bold. */
  readonly isWordy?: boolean;
}

/** The menu listens for these itself. They are here to be listed. */
export const menuKeys = (verb: string): Binding[] => [
  { keys: [], hint: ['↑↓', 'choose'] },
  { keys: [], hint: ['Enter', verb] },
];

/** A cursor that stays within a list that can shrink. A second one on a page needs a name, for watchers. */
export function useCursor(count: number, initial = 0, name = 'cursor'): [number, (index: number) => void] {
  const [cursor, setCursor] = usePresentedState(name, initial);
  return [clamp(cursor, 0, count - 1), setCursor];
}

const leadWidth = (isNumbered: boolean): number => (isNumbered ? 4 : 2);

const linesOf = ({ label, aside, below }: MenuItem, width: number): { head: string[]; tail: string[] } => ({
  head: labelled(label, aside, width),
  tail: below ? wrap(below, width) : [],
});

/** How many rows a menu of this width takes to show every item. */
export const menuRows = (items: readonly MenuItem[], width: number, isNumbered = true): number =>
  items.flatMap((item) => Object.values(linesOf(item, width - leadWidth(isNumbered))).flat()).length;

/** The first item of each page. Turning whole pages redraws far less than sliding a line at a time. */
function pageStarts(heights: readonly number[], rows: number): number[] {
  if (sum(heights) <= rows) return [0];
  const starts: number[] = [];
  let left = 0;
  for (const [index, height] of heights.entries()) {
    if (height > left) {
      starts.push(index);
      // A row is kept to count the items on other pages.
      left = rows - 1;
    }
    left -= height;
  }
  return starts;
}

const NoIndicator = (): ReactNode => null;

/** SelectInput stacks these. An item on another page has no label, and takes no room. */
function Row({ label, isSelected }: { readonly label: string; readonly isSelected?: boolean }): ReactNode {
  const isScreenReader = useIsScreenReader();
  if (!label) return null;
  if (isScreenReader) return <Words>{label}</Words>;
  const lines = label.split('\n');
  return (
    <Box height={lines.length} flexGrow={1}>
      {isSelected && <Draw>{(surface) => surface.fill({ bg: 'selection' })}</Draw>}
      <Print x={0} y={0} lines={lines} />
      {isSelected && <Cursor x={0} y={0} />}
    </Box>
  );
}

/** ink-select-input, with scrolling, the mouse, and the game's other spellings of its keys. */
export function Menu(props: MenuProps): ReactNode {
  const { area, items, cursor, onCursor, isNumbered = true, isSideways = false, isWordy = false } = props;
  const paint = usePaint();
  const box = useRef<DOMElement>(null);
  const isListening = useContext(ListeningContext);
  const isScreenReader = useIsScreenReader();
  const indent = leadWidth(isNumbered);
  const wrapped = items.map((item) => linesOf(item, area.width - indent));
  const heights = wrapped.map(({ head, tail }) => head.length + tail.length);
  const starts = pageStarts(heights, area.height);
  const page = starts.findLastIndex((start) => start <= cursor);
  const [top, end] = [starts[page] ?? 0, starts[page + 1] ?? items.length];
  const itemOnRow = heights.slice(top, end).flatMap((height, place): number[] => Array(height).fill(top + place));

  // SelectInput keeps a cursor of its own, which can be set only by mounting it afresh.
  const [inner, setInner] = useState({ cursor, mounts: 0 });
  if (inner.cursor !== cursor) setInner({ cursor, mounts: inner.mounts + 1 });
  const follow = (index: number): void => {
    setInner({ ...inner, cursor: index });
    onCursor(index);
  };
  const moveTo = (index: number): void => onCursor(clamp(index, 0, items.length - 1));
  const chooseAt = (index: number): void => {
    if (!items[index]) return;
    moveTo(index);
    items[index].choose?.();
  };

  useInput(
    (input, key) => {
      const name = keyName(input, key);
      // SelectInput itself hears the arrows, and j and k as they are spelt here.
      const isRespelt = input !== '' && input !== 'j' && input !== 'k';
      const step = { ...(isRespelt && { down: 1, up: -1 }), ...(isSideways && { right: 1, left: -1 }) }[name];
      if (typeof step === 'number') moveTo((cursor + step + items.length) % items.length);
      else if (name === 'pageDown') moveTo(end);
      else if (name === 'pageUp') moveTo(starts[page - 1] ?? 0);
      else if (name === '0' && isNumbered) chooseAt(9);
      else if (name === 'enter' && !(key.return && isNumbered)) chooseAt(cursor);
    },
    { isActive: isListening },
  );
  useMouse((event) => {
    const drawn = box.current && measureElement(box.current);
    if (event.kind !== 'click') moveTo(cursor + (event.kind === 'scrollDown' ? 1 : -1));
    else if (drawn && contains(drawn, event)) chooseAt(itemOnRow[event.row - drawn.y] ?? -1);
  });

  const labelOf = ({ label, aside, below, spoken, isDisabled }: MenuItem, index: number): string => {
    const number = isNumbered ? (DIGITS[index] ?? ' ') : '';
    if (isScreenReader) {
      const words = spoken ?? [label, aside, below].filter(Boolean).join(', ');
      return `${index === cursor ? SELECTED : ''}${number.trim() && `${number}. `}${words}`;
    }
    if (index < top || index >= end) return '';
    const { head = [], tail = [] } = wrapped[index] ?? {};
    const isSelected = index === cursor;
    const lead =
      isSelected && isWordy
        ? `${paint.bold(paint.inverse(paint.gold(`▸ ${number}`)))}${number && ' '}`
        : `${isSelected ? paint.gold('▸') : ' '} ${number && `${paint.grey(number)} `}`;
    const tinted = head
      .map(isDisabled ? paint.grey : paint.plain)
      .map(isSelected && !isWordy ? paint.bold : paint.plain);
    return lead + [...tinted, ...tail].join(`\n${repeat(' ', indent)}`);
  };

  if (items.length === 0) return null;
  const elsewhere = [top > 0 && `↑ +${top} more`, end < items.length && `↓ +${items.length - end} more`].filter(
    Boolean,
  );
  return (
    <Box ref={box} position="absolute" left={area.x} top={area.y} width={area.width} flexDirection="column">
      <SelectInput
        key={`${inner.mounts} ${items.length}`}
        items={items.map((item, index) => ({ value: index, label: labelOf(item, index) }))}
        initialIndex={cursor}
        isFocused={isListening}
        indicatorComponent={NoIndicator}
        itemComponent={Row}
        onHighlight={({ value }) => follow(value)}
        onSelect={isNumbered ? ({ value }) => chooseAt(value) : undefined}
      />
      {elsewhere.length > 0 && <Print x={0} y={itemOnRow.length} lines={[paint.grey(elsewhere.join('  '))]} />}
    </Box>
  );
}
