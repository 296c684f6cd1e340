import type { Display } from '../../components/app-props.ts';
import type { DisplayOptions } from '../options/options.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

const FORCED_LEVELS: Readonly<Record<string, Display['colourLevel']>> = { 0: 0, false: 0, 2: 2, 3: 3 };
const MONOCHROME = /^(dumb|vt\d+)$|-(m|mono)$/;
const SIXTEEN_COLOURS = /^(xterm|screen|tmux|rxvt|linux|ansi|cygwin|putty)(-(8|16)?color)?$/;
const OLDER_THAN_UNICODE = /^(dumb|ansi|vt\d+)(-|$)/;
const TRUE_COLOUR = /direct|truecolor|kitty|ghostty|alacritty|wezterm|^foot/;
const LINUX_CONSOLE = /^(screen\.)?linux(-|$)/;
const EAST_ASIAN = /^(ja|ko|zh)(_|\.|$)/;
/** Each has a mode for East Asian widths, and over SSH may come with no locale to show that it is on. */
const HAS_WIDE_MODE = /^(screen|putty|mlterm|kterm|teraterm)/;

/** The environment is the player's: this process's in local play, and what the client sent over SSH. */
export function detectDisplay(environment: Environment, options: DisplayOptions): Display {
  const isDumb = isDumbTerminal(environment);
  return {
    colourLevel: options.color ? colourLevel(environment) : 0,
    ascii: options.ascii ? 'forced' : prefersAscii(environment) ? 'preferred' : 'no',
    glyphs: likelyGlyphs(environment),
    animation: options.animation,
    screenReader: isDumb || options.screenReader || screenReaderIn(environment),
    isDumb,
  };
}

export const isDumbTerminal = ({ TERM }: Environment): boolean => TERM === 'dumb';

/** Under sshd's ForceCommand a player can give no flag, but the command that they asked for is passed on. */
function screenReaderIn({
  GRUDGEKEEP_SCREEN_READER = '',
  SSH_ORIGINAL_COMMAND = '',
}: Environment): boolean | undefined {
  if (/(^|\s)(--)?screen-reader(\s|$)/.test(SSH_ORIGINAL_COMMAND)) return true;
  const value = GRUDGEKEEP_SCREEN_READER.trim();
  return value === '' ? undefined : !/^(0|false|no|off)$/i.test(value);
}

function colourLevel({ FORCE_COLOR, NO_COLOR, COLORTERM, STY, TERM = '' }: Environment): Display['colourLevel'] {
  if (NO_COLOR) return 0;
  if (FORCE_COLOR) return Object.hasOwn(FORCED_LEVELS, FORCE_COLOR) ? (FORCED_LEVELS[FORCE_COLOR] ?? 1) : 1;
  if (MONOCHROME.test(TERM)) return 0;
  // GNU screen passes on the COLORTERM of the terminal that it runs in, but not its true colour.
  const isGnuScreen = TERM.startsWith('screen.') || (TERM.startsWith('screen') && Boolean(STY));
  if (!isGnuScreen && (COLORTERM === 'truecolor' || COLORTERM === '24bit' || TRUE_COLOUR.test(TERM))) return 3;
  // A name that is not known here belongs to a newer terminal, not to a poorer one.
  return SIXTEEN_COLOURS.test(TERM) ? 1 : 2;
}

const localeIn = ({ LC_ALL, LC_CTYPE, LANG }: Environment): string => LC_ALL || LC_CTYPE || LANG || '';

/** The narrow set is right at either width, so it is the safe guess under an East Asian locale. */
function likelyGlyphs(environment: Environment): NonNullable<Display['glyphs']> {
  if (LINUX_CONSOLE.test(environment.TERM ?? '')) return 'console';
  return EAST_ASIAN.test(localeIn(environment)) ? 'narrow' : 'rich';
}

/** Whether the terminal may give two columns to a box line, an arrow or a pip. */
export const mayDrawWide = (environment: Environment): boolean =>
  likelyGlyphs(environment) === 'narrow' || HAS_WIDE_MODE.test(environment.TERM ?? '');

/** `C` and `en_GB` name no encoding, and are mostly a container on a modern terminal, so there the terminal decides. */
export function prefersAscii(environment: Environment): boolean {
  const { TERM = '' } = environment;
  // macOS sets LC_CTYPE to a bare `UTF-8`.
  const encoding = /(?:\.|^(?=utf))([^@]+)/i.exec(localeIn(environment))?.[1];
  return encoding === undefined ? OLDER_THAN_UNICODE.test(TERM) : !/^utf-?8$/i.test(encoding);
}
