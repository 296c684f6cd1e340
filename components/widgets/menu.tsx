import { Box, Text, useInput, useIsScreenReaderEnabled } from 'ink';
import SelectInput from 'ink-select-input';
import { type ReactNode, useContext, useState } from 'react';
import { clamp } from '../../engine/index.ts';
import { type Binding, DIGITS, keyName, ListeningContext } from '../hooks/use-keys.ts';
import { contains, useMouse } from '../hooks/use-mouse.ts';
import type { Rect } from '../hooks/use-size.ts';
import { clip, spread } from '../theme/text.ts';
import { useTheme } from '../theme/theme.ts';
import { Cursor, SELECTED } from './print.tsx';

export interface MenuItem {
  readonly label: string;
  /** At the right-hand end, such as a price. */
  readonly aside?: string | undefined;
  /** A second line. */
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
}

/** The menu listens for these itself. They are here to be listed. */
export const menuKeys = (verb: string): Binding[] => [
  { keys: [], hint: ['↑↓', 'choose'] },
  { keys: [], hint: ['Enter', verb] },
];

/** A cursor that stays within a list that can shrink. */
export function useCursor(count: number, initial = 0): [number, (index: number) => void] {
  const [cursor, setCursor] = useState(initial);
  return [clamp(cursor, 0, count - 1), setCursor];
}

const NoIndicator = (): ReactNode => null;
const Row = ({ label }: { readonly label: string }): ReactNode => (label ? <Text wrap="truncate">{label}</Text> : null);

/** ink-select-input, with scrolling, the mouse, and the game's other spellings of its keys. */
export function Menu({ area, items, cursor, onCursor, isNumbered = true, isSideways = false }: MenuProps): ReactNode {
  const { paint, glyphs } = useTheme();
  const isListening = useContext(ListeningContext);
  const isScreenReader = useIsScreenReaderEnabled();
  const rowsEach = items.some(({ below }) => below !== undefined) ? 2 : 1;
  const visible = Math.max(1, Math.floor(area.height / rowsEach));
  // Turning whole pages redraws far less than sliding a line at a time.
  const top = Math.floor(cursor / visible) * visible;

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
      const step = { J: 1, K: -1 }[input] ?? (isSideways ? { right: 1, left: -1 }[name] : undefined);
      if (typeof step === 'number') moveTo((cursor + step + items.length) % items.length);
      else if (name === 'pageDown' || name === 'pageUp') moveTo(cursor + (name === 'pageDown' ? visible : -visible));
      else if (name === '0' && isNumbered) chooseAt(9);
      else if (name === 'enter' && !(key.return && isNumbered)) chooseAt(cursor);
    },
    { isActive: isListening },
  );
  useMouse((event) => {
    const row = Math.floor((event.row - area.y) / rowsEach);
    if (event.kind !== 'click') moveTo(cursor + (event.kind === 'scrollDown' ? 1 : -1));
    else if (contains(area, event) && row < visible) chooseAt(top + row);
  });

  const labelOf = ({ label, aside, below, spoken, isDisabled }: MenuItem, index: number): string => {
    const number = isNumbered ? (DIGITS[index] ?? ' ') : '';
    if (isScreenReader) {
      const words = spoken ?? [label, aside, below].filter(Boolean).join(', ');
      return `${index === cursor ? SELECTED : ''}${number.trim() && `${number}. `}${words}`;
    }
    if (index < top || index >= top + visible) return '';
    const more = index === top && top > 0 ? '↑' : index === top + visible - 1 && index < items.length - 1 ? '↓' : ' ';
    const lead = `${index === cursor ? paint.gold('▸') : paint.grey(more)} ${number && `${paint.grey(number)} `}`;
    const room = area.width - (number ? 4 : 2);
    const text = aside ? spread(label, ` ${aside}`, room) : clip(label, room);
    const tinted = isDisabled ? paint.grey(text) : text;
    const first = lead + (index === cursor ? paint.bold(tinted) : tinted);
    return rowsEach === 1 ? first : `${first}\n${' '.repeat(area.width - room)}${clip(below ?? '', room)}`;
  };

  if (items.length === 0) return null;
  return (
    <Box position="absolute" left={area.x} top={area.y} width={area.width}>
      <Cursor x={area.x} y={area.y + (cursor - top) * rowsEach} />
      <SelectInput
        key={`${inner.mounts} ${items.length}`}
        items={items.map((item, index) => ({ key: String(index), value: index, label: glyphs(labelOf(item, index)) }))}
        initialIndex={cursor}
        isFocused={isListening}
        indicatorComponent={NoIndicator}
        itemComponent={Row}
        onHighlight={({ value }) => follow(value)}
        onSelect={isNumbered ? ({ value }) => chooseAt(value) : undefined}
      />
    </Box>
  );
}
