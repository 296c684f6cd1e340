import { remembered } from '../../engine/index.ts';

/** The code that ends each kind of style, and the codes that it ends. Chalk writes one to a sequence. */
const CLOSERS: readonly (readonly [string, RegExp])[] = [
  ['39', /^(3[0-7]|9[0-7]|38;5;\d+|38;2;\d+;\d+;\d+)$/],
  ['49', /^(4[0-7]|10[0-7]|48;5;\d+|48;2;\d+;\d+;\d+)$/],
  ['22', /^[12]$/],
  ['23', /^3$/],
  ['24', /^4$/],
  ['27', /^7$/],
  ['29', /^9$/],
];

const closerOf = (code: string): string | undefined =>
  CLOSERS.find(([closer, opener]) => code === closer || opener.test(code))?.[0];

/** Those that make a space visible: a background, an underline, inverse and a line through. */
const SEEN_ON_SPACES = ['49', '24', '27', '29'];

/** Each combination of colours and attributes exists once, and remembers the ways to the others. */
export class Style {
  static readonly #byCodes = new Map<string, Style>();
  static readonly #byId: Style[] = [];
  static readonly PLAIN: Style = Style.#of([]);
  /** Counted from 0, which is plain. */
  readonly id: number = Style.#byId.push(this) - 1;
  readonly isSeenOnSpaces: boolean;
  /** The code of its text's colour, or nothing. */
  readonly ink: string;
  readonly #after = new Map<string, Style | null>();
  readonly #codesTo = new Map<Style, readonly string[]>();

  /** The SGR codes in force. */
  private constructor(readonly codes: readonly string[]) {
    this.ink = codes.find((code) => closerOf(code) === '39') ?? '';
    this.isSeenOnSpaces = codes.some((code) => SEEN_ON_SPACES.includes(closerOf(code) ?? ''));
  }

  static #of(codes: readonly string[]): Style {
    const sorted = codes.toSorted();
    return remembered(Style.#byCodes, sorted.join(), () => new Style(sorted));
  }

  static withId(id: number): Style {
    return Style.#byId[id] ?? Style.PLAIN;
  }

  /** Null for a code whose effect is in doubt. */
  after(code: string): Style | null {
    return this.#after.get(code) ?? remembered(this.#after, code, () => this.#apply(code));
  }

  /** The codes that lead to another style. */
  codesTo(next: Style): readonly string[] {
    return remembered(this.#codesTo, next, () => {
      const ended = new Set(
        this.codes.filter((code) => !next.codes.includes(code)).flatMap((it) => closerOf(it) ?? []),
      );
      const openers = next.codes.filter((code) => !this.codes.includes(code) || ended.has(closerOf(code) ?? ''));
      const closers = [...ended].filter((closer) => closer === '22' || !openers.map(closerOf).includes(closer));
      return [...closers, ...openers];
    });
  }

  /** Those codes as chalk would write them. */
  changeTo(next: Style): string {
    return next === this ? '' : `\x1b[${this.codesTo(next).join('m\x1b[')}m`;
  }

  #apply(code: string): Style | null {
    const closer = closerOf(code);
    if (!closer) return null;
    // A colour replaces the one before it, but bold and dim add up.
    const addsUp = closer === '22' && code !== closer;
    const kept = this.codes.filter((open) => (addsUp ? open !== code : closerOf(open) !== closer));
    return Style.#of(code === closer ? kept : [...kept, code]);
  }
}
