import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import type { AppProps, MouseEvent } from '../app-props.ts';
import { ListeningContext } from './use-keys.ts';
import type { Rect } from './use-size.ts';

export const MouseContext = createContext<AppProps['onMouse']>(() => () => {});

type Handler = (event: MouseEvent) => void;

function useMouseEvents(handle: Handler): void {
  const onMouse = useContext(MouseContext);
  const isListening = useContext(ListeningContext);
  const latest = useEffectEvent(handle);
  useEffect(() => (isListening ? onMouse((event) => latest(event)) : undefined), [isListening, onMouse]);
}

/** Hears clicks and the wheel. */
export const useMouse = (handle: Handler): void => useMouseEvents((event) => event.kind !== 'move' && handle(event));

/** Hears where the pointer has got to. */
export const useHover = (handle: Handler): void => useMouseEvents((event) => event.kind === 'move' && handle(event));

export function contains({ x, y, width, height }: Rect, { column, row }: MouseEvent): boolean {
  return column >= x && column < x + width && row >= y && row < y + height;
}

/** Reports which of the areas was clicked. */
export function useClicks(areas: readonly Rect[], onClick: (index: number) => void): void {
  useMouse((event) => {
    const index = areas.findIndex((area) => contains(area, event));
    if (event.kind === 'click' && index >= 0) onClick(index);
  });
}
