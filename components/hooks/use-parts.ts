import { createContext, useContext, useEffect } from 'react';
import type { Rect } from './use-size.ts';

/** A part of a screen that can be pointed at. */
export interface Part {
  readonly name: string;
  /** What it tells the player, in a line. */
  readonly about: string;
  /** Whatever is drawn in here, in the window's coordinates. */
  readonly area: Rect;
}

export type PartSource = () => readonly (Part | false | undefined)[];

/** Each screen of a stack has its own. */
export const PartsContext = createContext<Set<PartSource> | null>(null);

/** Names what a component draws, for the guide that `?` opens. They are worked out only then. */
export function useParts(parts: PartSource): void {
  const sources = useContext(PartsContext);
  useEffect(() => {
    sources?.add(parts);
    return () => void sources?.delete(parts);
  }, [sources, parts]);
}

/** In reading order. */
export const partsIn = (sources: ReadonlySet<PartSource>): Part[] =>
  [...sources]
    .flatMap((source) => source().flatMap((part) => part || []))
    .sort(({ area: one }, { area: other }) => one.y - other.y || one.x - other.x);
