import { type ReactNode, useEffect, useReducer, useRef } from 'react';
import { ordinal } from '../../../engine/index.ts';
import { useIsScreenReader } from '../../hooks/use-screen-reader.ts';
import type { MatchSeat } from '../../matches.ts';
import { Draw, type Surface } from '../../surface/index.ts';
import { widthOf } from '../../theme/text.ts';
import { badgeWidth, drawBadge } from '../../widgets/badge.ts';
import { Spoken } from '../../widgets/print.tsx';
import { MEDALS } from './words.ts';

const SLOT_COLUMNS = 26;
/** A brisk player's next move draws a new place at no cost. Only if none comes this soon is a frame spent on it. */
const WAIT_FOR_A_MOVE_MS = 400;
const LAST_SECONDS_STEP = 10;

interface Place {
  readonly place: number;
  readonly ahead: string | undefined;
  /** Coarse, since a ticking clock would redraw every racer every second. */
  readonly time: string;
}

function placeOf(seat: MatchSeat): Place {
  const { standings, secondsLeft } = seat.snapshot();
  const place = standings.findIndex(({ id }) => id === seat.id);
  const time =
    secondsLeft > 60
      ? `${Math.ceil(secondsLeft / 60)}m`
      : `${Math.ceil(secondsLeft / LAST_SECONDS_STEP) * LAST_SECONDS_STEP}s`;
  return { place, ahead: standings[place - 1]?.name, time };
}

const keyOf = ({ place, ahead, time }: Place): string => `${place} ${ahead} ${time}`;

function drawPlace(surface: Surface, { place, ahead, time }: Place): void {
  const badge = ordinal(place + 1);
  const x = Math.floor((surface.width - SLOT_COLUMNS) / 2);
  const room = SLOT_COLUMNS - badgeWidth(badge) - time.length - 2;
  const wordings = ahead ? [`behind ${ahead}`, `↑${ahead}`, `↑${ahead.split(' ').at(-1)}`] : ['in the lead'];
  const words = wordings.find((text) => widthOf(text) <= room) ?? '';
  drawBadge(surface, x, 0, badge, MEDALS[place] ?? 'grey', place === 0 ? 'loud' : 'solid');
  surface.text(x + badgeWidth(badge) + 1, 0, words, { fg: 'text' });
  surface.text(x + SLOT_COLUMNS - time.length, 0, time, time.endsWith('s') ? { fg: 'red', bold: true } : { fg: 'dim' });
}

/** In a racer's header: their place, who is just ahead, and the time that is left. */
export function RacePlace({ seat }: { readonly seat: MatchSeat }): ReactNode {
  const isScreenReader = useIsScreenReader();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const drawn = useRef('');
  useEffect(() => {
    let timer: NodeJS.Timeout | undefined;
    const isStale = (): boolean => drawn.current !== keyOf(placeOf(seat));
    const catchUp = (): void => {
      timer = undefined;
      if (isStale()) redraw();
    };
    const stop = seat.subscribe(() => {
      if (isStale()) timer ??= setTimeout(catchUp, WAIT_FOR_A_MOVE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [seat]);

  const read = (): Place => {
    const place = placeOf(seat);
    drawn.current = keyOf(place);
    return place;
  };
  const speak = ({ place, ahead, time }: Place): string =>
    `You are ${ordinal(place + 1)}${ahead ? `, behind ${ahead}` : ''}. ${time.replace('m', ' min').replace(/s$/, ' seconds')} left.`;
  if (isScreenReader) return <Spoken lines={() => [speak(read())]} />;
  return <Draw>{(surface) => drawPlace(surface, read())}</Draw>;
}
