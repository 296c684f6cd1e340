import type { Display } from '../../components/app-props.ts';
import type { DisplayOptions } from '../commands/options.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const FORCED_LEVELS: Readonly<Record<string, Display['colourLevel']>> = { 0: 0, false: 0, 2: 2, 3: 3 };
const MONOCHROME = /^(dumb|vt\d+)$|-(m|mono)$/;
const SIXTEEN_COLOURS = /^(xterm|screen|tmux|rxvt|linux|ansi|cygwin|putty)(-(8|16)?color)?$/;
const TRUE_COLOUR = /direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot/;

/** The environment is the player's: this process's in local play, and what the client sent over SSH. */
export function detectDisplay(environment: Environment, options: DisplayOptions): Display {
  return {
    colourLevel: options.color ? colourLevel(environment) : 0,
    ascii: options.ascii ? 'forced' : namesAnotherEncoding(environment) ? 'preferred' : 'no',
    animation: options.animation && !options.screenReader,
  };
}

function colourLevel({ FORCE_COLOR, NO_COLOR, COLORTERM, TERM = '' }: Environment): Display['colourLevel'] {
  if (NO_COLOR) return 0;
  if (FORCE_COLOR) return Object.hasOwn(FORCED_LEVELS, FORCE_COLOR) ? (FORCED_LEVELS[FORCE_COLOR] ?? 1) : 1;
  if (MONOCHROME.test(TERM)) return 0;
  if (COLORTERM === 'truecolor' || COLORTERM === '24bit' || TRUE_COLOUR.test(TERM)) return 3;
  // A name that is not known here belongs to a newer terminal, not to a poorer one.
  return SIXTEEN_COLOURS.test(TERM) ? 1 : 2;
}

/** `de_DE.ISO-8859-1` does. `C` and `en_GB` name none, and are mostly a container on a modern terminal. */
function namesAnotherEncoding({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  const encoding = /\.([^@]+)/.exec(LC_ALL || LC_CTYPE || LANG || '')?.[1];
  return encoding !== undefined && !/^utf-?8$/i.test(encoding);
}
