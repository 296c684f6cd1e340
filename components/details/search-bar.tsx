import { type ReactNode, useState } from 'react';
import { capitalise, sum } from '../../engine/index.ts';
import type { Binding } from '../hooks/use-keys.ts';
import { useClicks } from '../hooks/use-mouse.ts';
import { usePresentedState } from '../hooks/use-presented.ts';
import type { Rect } from '../hooks/use-size.ts';
import { isTypable, useTyping } from '../hooks/use-typing.ts';
import { Draw, widthOf } from '../surface/index.ts';
import { usePaint } from '../theme/theme.ts';
import { badgeWidth, drawBadge } from '../widgets/badge.ts';
import { Cursor, SELECTED, Spoken } from '../widgets/print.tsx';
import { FILTER_KEYS, type Findable, filtersOf, found, isNarrowed, NO_QUERY, type Query } from './search.ts';

const LONGEST_SEARCH = 60;

interface Chip {
  readonly key: string;
  readonly name: string;
  readonly value: string | undefined;
  readonly step: () => void;
}

export interface Search<Item> {
  readonly query: Query;
  readonly shown: readonly Item[];
  readonly total: number;
  readonly isTyping: boolean;
  readonly chips: readonly Chip[];
  /** While the player types, a page listens for these alone. */
  readonly keys: readonly Binding[];
  readonly setTyping: (isTyping: boolean) => void;
  readonly write: (text: string) => void;
}

export function useSearch<Item extends Findable>(items: readonly Item[]): Search<Item> {
  const [query, setQuery] = usePresentedState('query', NO_QUERY);
  const [isTyping, setTyping] = useState(false);
  const chips = filtersOf(items).map(({ filter, values }): Chip => {
    const value = query.chosen[filter];
    const next = values[values.indexOf(value ?? '') + 1];
    const step = (): void => setQuery({ ...query, chosen: { ...query.chosen, [filter]: next } });
    return { key: FILTER_KEYS[filter], name: filter, value, step };
  });
  const clear: Binding = {
    keys: ['escape'],
    hint: ['Esc', 'clear'],
    run: () => {
      setQuery(isTyping ? { ...query, text: '' } : NO_QUERY);
      setTyping(false);
    },
  };
  // Space also counts as Enter in a list of keys, so that one is listed under another name.
  const typing: Binding[] = [{ keys: ['submit'], hint: ['Enter', 'done'], run: () => setTyping(false) }, clear];
  const browsing: Binding[] = [
    { keys: ['/'], hint: ['/', 'search'], run: () => setTyping(true) },
    // The same key, under ЙЦУКЕН.
    { keys: ['.'], run: () => setTyping(true) },
    ...chips.map(({ key, step }) => ({ keys: [key], run: step })),
    ...(isNarrowed(query) ? [clear] : []),
  ];
  return {
    query,
    shown: found(items, query),
    total: items.length,
    isTyping,
    chips,
    keys: isTyping ? typing : browsing,
    setTyping,
    write: (text) => setQuery({ ...query, text: [...text].slice(0, LONGEST_SEARCH).join('') }),
  };
}

/** As much of the end of a text as fits. */
function tailOf(text: string, width: number): string {
  return widthOf(text) <= width ? text : tailOf([...text].slice(1).join(''), width);
}

const chipWidth = ({ name, value }: Chip): number => 2 + (value ? badgeWidth(value) + 1 : widthOf(name) + 2);

interface SearchBarProps {
  /** The field's place. The filters follow it. */
  readonly field: Rect;
  readonly search: Search<unknown>;
  readonly onStep: (by: number) => void;
}

export function SearchBar({ field, search, onStep }: SearchBarProps): ReactNode {
  const { query, shown, total, isTyping, chips, setTyping, write } = search;
  const paint = usePaint();
  useTyping({
    text: query.text,
    isOpen: isTyping,
    onAppend: (typed) => {
      write(((isTyping ? query.text : '') + [...typed].filter(isTypable).join('')).normalize('NFC'));
      setTyping(true);
    },
    onErase: write,
    onStep,
    onEnter: () => setTyping(false),
  });
  const placed = chips.map((chip, index) => ({
    ...field,
    chip,
    x: field.x + field.width + 3 + sum(chips.slice(0, index).map(chipWidth)),
    width: chipWidth(chip),
  }));
  useClicks([field, ...placed], (index) => (index === 0 ? setTyping(true) : chips[index - 1]?.step()));

  const count = isNarrowed(query) ? `${shown.length}/${total}` : '';
  const typed = tailOf(query.text, field.width - count.length - 6);
  const words = isTyping ? `${paint.bold(typed)}${paint.gold('█')}` : typed || paint.dim('Search');
  return (
    <>
      <Draw>
        {(surface) => {
          surface.area(field).fill({ bg: isTyping ? 'selection' : 'panel' });
          surface.text(field.x, field.y, `${isTyping ? paint.gold('▸') : paint.bold('/')} ${words}`);
          surface.text(field.x + field.width - count.length - 1, field.y, paint.dim(count));
          for (const { chip, x, y } of placed) {
            surface.text(x, y, paint.bold(chip.key.toUpperCase()));
            if (chip.value) drawBadge(surface, x + 2, y, chip.value, 'blue');
            else surface.text(x + 2, y, paint.dim(chip.name));
          }
        }}
      </Draw>
      {isTyping && <Cursor x={field.x} y={field.y} />}
      <Spoken
        lines={() => [
          chips
            .map(({ key, name, value }) => `${capitalise(name)} (${key.toUpperCase()}): ${value ?? 'any'}.`)
            .join(' '),
          (isTyping || query.text) && `${isTyping ? SELECTED : ''}Search: ${query.text}`,
          count && `${shown.length} of ${total} found.`,
        ]}
      />
    </>
  );
}
