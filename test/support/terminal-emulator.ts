import xterm from '@xterm/headless';

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  escape: '\x1b',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
};

/** A press and a release. Columns and rows count from 0. */
export const click = (column: number, row: number) =>
  `\x1b[<0;${column + 1};${row + 1}M\x1b[<0;${column + 1};${row + 1}m`;
export const wheel = (way: 'up' | 'down', column = 0, row = 0) =>
  `\x1b[<${way === 'up' ? 64 : 65};${column + 1};${row + 1}M`;
export const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;

export const UNTOUCHED = { alternate: false, cursor: true, mouse: false, paste: false, wrap: true };
export const PLAYING = { alternate: true, cursor: false, mouse: true, paste: true, wrap: false };

/** What a person would see, given what a program wrote. */
export class Emulator {
  readonly xterm: InstanceType<typeof xterm.Terminal>;
  /** Everything written so far. */
  raw = '';

  constructor(columns = 80, rows = 24) {
    this.xterm = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
  }

  write(text: string) {
    this.raw += text;
    this.xterm.write(text);
  }

  resize(columns: number, rows: number) {
    this.xterm.resize(columns, rows);
  }

  flush() {
    return new Promise<void>((resolve) => this.xterm.write('', resolve));
  }

  lines() {
    const { active } = this.xterm.buffer;
    return Array.from({ length: this.xterm.rows }, (_, row) =>
      (active.getLine(active.baseY + row)?.translateToString(true, 0, this.xterm.cols) ?? '').trimEnd(),
    );
  }

  text() {
    return this.lines().join('\n').trimEnd();
  }

  /** Each cell's character, colours and attributes, for comparing two screens. */
  cells() {
    const { active } = this.xterm.buffer;
    return Array.from({ length: this.xterm.rows }, (_, row) =>
      Array.from({ length: this.xterm.cols }, (_, column) => {
        const cell = active.getLine(active.baseY + row).getCell(column);
        const flags = [cell.isBold(), cell.isDim(), cell.isItalic(), cell.isUnderline(), cell.isInverse()];
        // A space has no ink, so its colour and weight cannot be seen.
        const isBlank = cell.getChars().trim() === '' && !cell.isInverse() && !cell.isUnderline();
        if (isBlank) return ` ${cell.getBgColor()}`;
        return `${cell.getChars() || ' '}${cell.getFgColor()},${cell.getBgColor()},${flags.map((flag) => +!!flag).join('')}`;
      }).join('|'),
    );
  }

  /** Where the text starts, for clicking on it. */
  find(text: string) {
    const lines = this.lines();
    const row = lines.findIndex((line) => line.includes(text));
    if (row === -1) throw new Error(`"${text}" is not on the screen:\n${this.text()}`);
    return { column: lines[row].indexOf(text), row };
  }

  /** The text from the cursor to the end of its row, or null while the cursor is hidden. */
  atCursor() {
    const { cursorX, cursorY } = this.xterm.buffer.active;
    return this.modes().cursor ? this.lines()[cursorY].slice(cursorX) : null;
  }

  modes() {
    return {
      alternate: this.xterm.buffer.active.type === 'alternate',
      cursor: this.raw.lastIndexOf('\x1b[?25h') >= this.raw.lastIndexOf('\x1b[?25l'),
      mouse: this.xterm.modes.mouseTrackingMode !== 'none',
      paste: this.xterm.modes.bracketedPasteMode,
      wrap: this.xterm.modes.wraparoundMode,
    };
  }

  /** Waits for the text to be on the screen. The limit only keeps a failure from hanging. */
  async waitFor(wanted: string | RegExp) {
    const isShown = () => (typeof wanted === 'string' ? this.text().includes(wanted) : wanted.test(this.text()));
    for (const deadline = Date.now() + 90_000; Date.now() < deadline; ) {
      await this.flush();
      if (isShown()) return;
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
    throw new Error(`${wanted} never came to the screen:\n${this.text()}`);
  }
}

export const hover = (column, row) => `\x1b[<35;${column + 1};${row + 1}M`;
