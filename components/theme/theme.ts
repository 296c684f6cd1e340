import { createContext, useContext } from 'react';
import type { CardType, Colour, IntentType, Settings } from '../../engine/index.ts';
import type { Display } from '../app-props.ts';
import type { Abilities } from '../surface/index.ts';
import { GLYPH_SETS, glyphSetFor } from './glyphs.ts';
import { type Paint, paintFor } from './palette.ts';

export interface Theme extends Abilities {
  readonly isPainted: boolean;
  readonly paint: Paint;
  readonly animation: boolean;
}

export function createTheme(display: Display, settings: Settings, isScreenReader: boolean): Theme {
  const depth = settings.colour === 'off' || isScreenReader ? 0 : display.colourLevel;
  return {
    depth,
    isPainted: depth >= 2 && settings.background !== 'terminal',
    paint: paintFor(depth),
    glyphs: GLYPH_SETS[glyphSetFor(display, settings, isScreenReader)],
    animation: display.animation && settings.animation && !isScreenReader,
  };
}

export const ThemeContext = createContext<Theme>({
  depth: 0,
  isPainted: false,
  paint: paintFor(0),
  glyphs: String,
  animation: false,
});
export const useTheme = (): Theme => useContext(ThemeContext);
export const usePaint = (): Paint => useTheme().paint;

export const CARD_COLOURS: Readonly<Record<CardType, Colour>> = {
  ATTACK: 'red',
  SKILL: 'blue',
  POWER: 'teal',
  STATUS: 'grey',
  CURSE: 'violet',
};

export const INTENT_COLOURS: Readonly<Record<IntentType, Colour>> = {
  ATTACK: 'red',
  DEFEND: 'blue',
  BUFF: 'orange',
  DEBUFF: 'violet',
  SUMMON: 'orange',
  WAIT: 'grey',
};

export const STATUS_COLOURS = {
  buff: 'green',
  debuff: 'violet',
  trait: 'orange',
  refit: 'teal',
} as const satisfies Record<string, Colour>;

/** Kept for whatever has to do with the enemies' memory. */
export const TELL_COLOUR: Colour = 'pink';
