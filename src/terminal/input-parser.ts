// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminals speak in control characters
import { StringDecoder } from 'node:string_decoder';
import type { MouseEvent } from '../../components/app-props.ts';

/** One key, as the terminal spells it, or one use of the mouse. */
export type Input = string | MouseEvent;

export const ESCAPE = '\x1b';
export const CTRL_C = '\x03';
export const CTRL_L = '\x0c';
export const CTRL_Z = '\x1a';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

/** An old-style mouse report, a control sequence, a keypad key, a line ending, or any one character. */
const TOKEN = /^(?:\x1b\[M.{3}|\x1b\[\[?[0-?]*[ -/]*[@-~]|\x1bO[A-DFHMP-S]|\r\n|.)/su;
const UNFINISHED = /^\x1b(?:O|\[M.{0,2}|\[\[?[0-?]{0,32})?$/su;
const MOUSE_PRESS = /^\x1b\[<(\d+);(\d+);(\d+)M$/;
const MOUSE_REPORT = /^\x1b\[[<M]/;
const MODIFIER_BITS = 0b11100;
const BUTTONS: Readonly<Record<number, MouseEvent['kind']>> = { 0: 'click', 64: 'scrollUp', 65: 'scrollDown' };

/** Splits a terminal's bytes into single inputs, wherever the chunks happen to end. Pasted text is dropped. */
export class InputParser {
  private readonly decoder = new StringDecoder('utf8');
  private pending = '';
  private isPasting = false;

  /** Whether the last byte was Esc, which only time can tell from the start of a sequence. */
  get endsInEscape(): boolean {
    return this.pending === ESCAPE && !this.isPasting;
  }

  push(chunk: Buffer): Input[] {
    const text = this.decoder.write(chunk);
    // Ctrl+C must work even after a paste whose end never came.
    if (text === CTRL_C) return [CTRL_C];
    this.pending += text;

    const inputs: Input[] = [];
    for (let token = this.takeToken(); token !== null; token = this.takeToken()) {
      if (token === PASTE_START) this.isPasting = true;
      else inputs.push(...interpret(token));
    }
    return inputs;
  }

  /** Nothing followed, so it was the Esc key. */
  takeEscape(): Input[] {
    if (!this.endsInEscape) return [];
    this.pending = '';
    return [ESCAPE];
  }

  private takeToken(): string | null {
    if (this.isPasting) this.skipPaste();
    if (this.isPasting || UNFINISHED.test(this.pending)) return null;
    const token = TOKEN.exec(this.pending)?.[0] ?? null;
    this.pending = this.pending.slice(token?.length);
    return token;
  }

  private skipPaste(): void {
    const end = this.pending.indexOf(PASTE_END);
    this.isPasting = end === -1;
    this.pending = this.pending.slice(this.isPasting ? -PASTE_END.length : end + PASTE_END.length);
  }
}

function interpret(token: string): Input[] {
  // Enter arrives as a line feed when it was typed before the terminal was in raw mode.
  if (token === '\n' || token === '\r\n' || token === '\x1bOM') return ['\r'];
  if (!MOUSE_REPORT.test(token)) return [token];

  const [, button, column, row] = MOUSE_PRESS.exec(token) ?? [];
  const kind = button === undefined ? undefined : BUTTONS[Number(button) & ~MODIFIER_BITS];
  return kind ? [{ kind, column: Number(column) - 1, row: Number(row) - 1 }] : [];
}
