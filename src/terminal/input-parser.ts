// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminals speak in control characters
import { StringDecoder } from 'node:string_decoder';
import type { MouseEvent } from '../../components/app-props.ts';
import { CTRL_C, ESCAPE, keyFor } from './keys.ts';

/** One key, as `keyFor` spells it, one paste between its marks, or one use of the mouse. */
export type Input = string | MouseEvent;

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** More than any field holds. The rest is dropped. */
const LONGEST_PASTE = 256;

/** What can follow Esc: each kind's body, and then the character that ends it. The first to match wins. */
const SEQUENCES: readonly (readonly [body: RegExp, end: RegExp])[] = [
  [/\[M[^\x1b]{0,2}/, /[^\x1b]/], // An old-style mouse report
  [/\[\[/, /[@-~]/], // The Linux console's function keys
  [/\[\d+(?=\$)/, /\$/], // Shifted keys in rxvt
  [/\[[0-?]*[ -/]*/, /[@-~]/], // CSI
  [/O[\d;]*/, /[ -~]/], // SS3
  [/[\]P_][ -~]*/, /\x07|\x1b\\/], // A terminal's reply to a query
];
const BODIES = SEQUENCES.map(([body]) => body.source).join('|');
const WHOLE_OR_CUT_SHORT = SEQUENCES.map(([body, end]) => `${body.source}(?:${end.source})?`).join('|');

/** A sequence (with a second Esc for Alt in rxvt), Alt and a character, a line ending, or any one character. */
const TOKEN = new RegExp(`^(?:\x1b{1,2}(?:${WHOLE_OR_CUT_SHORT})|\x1b[^\x1b\x03]|\r\n|.)`, 'su');
const UNFINISHED = new RegExp(`^\x1b{1,2}(?:${BODIES}|[\\]P_][ -~]*\x1b)?$`, 'su');
const LONGEST_SEQUENCE = 256;

const MOUSE_PRESS = /^\x1b\[<(\d+);(\d+);(\d+)M$/;
const MODIFIER_BITS = 0b11100;
const BUTTONS: Readonly<Record<number, MouseEvent['kind']>> = {
  0: 'click',
  35: 'move',
  64: 'scrollUp',
  65: 'scrollDown',
};

/** Splits a terminal's bytes into single inputs. Alt with a key and unknown sequences are dropped. */
export class InputParser {
  private readonly decoder = new StringDecoder('utf8');
  private pending = '';
  /** The text so far of a paste whose end has yet to come. */
  private pasted: string | null = null;

  /** Whether the bytes end in Esc or in part of a sequence, where only time can tell if more is coming. */
  get isUnfinished(): boolean {
    return this.pending !== '' && this.pasted === null;
  }

  push(chunk: Buffer): Input[] {
    const text = this.decoder.write(chunk);
    // Ctrl+C must work even after a paste whose end never came.
    if (text === CTRL_C) return [CTRL_C];
    // Alt and its key are sent together, so an Esc that came by itself before a key was a press of Esc.
    const inputs = /^\x1b+$/.test(this.pending) && /^[^[O]/.test(text) ? this.finish() : [];
    this.pending += text;

    for (let token = this.takeToken(); token !== null; token = this.takeToken()) {
      if (token === PASTE_START) this.pasted = '';
      else if (token.startsWith(PASTE_START)) inputs.push(token);
      else inputs.push(...interpret(token));
    }
    return inputs;
  }

  /** Nothing more came. Esc was the Esc key, and the start of a sequence was nothing. */
  finish(): Input[] {
    if (!this.isUnfinished) return [];
    const { pending } = this;
    this.pending = '';
    return /^\x1b+$/.test(pending) ? [...pending] : [];
  }

  private takeToken(): string | null {
    if (this.pasted !== null) return this.takePaste();
    if (this.pending.length <= LONGEST_SEQUENCE && UNFINISHED.test(this.pending)) return null;
    // An Esc just before a paste is not Alt, which would hide the paste's start.
    const token = this.pending.startsWith(ESCAPE + PASTE_START) ? ESCAPE : (TOKEN.exec(this.pending)?.[0] ?? null);
    this.pending = this.pending.slice(token?.length);
    return token;
  }

  private takePaste(): string | null {
    const end = this.pending.indexOf(PASTE_END);
    // The last few characters may be the start of the end mark.
    const textEnd = end === -1 ? -PASTE_END.length : end;
    const text = (this.pasted + this.pending.slice(0, textEnd)).slice(0, LONGEST_PASTE);
    this.pasted = end === -1 ? text : null;
    this.pending = this.pending.slice(end === -1 ? textEnd : end + PASTE_END.length);
    return end === -1 ? null : PASTE_START + text + PASTE_END;
  }
}

function interpret(token: string): Input[] {
  const [, button, column, row] = MOUSE_PRESS.exec(token) ?? [];
  const kind = button === undefined ? undefined : BUTTONS[Number(button) & ~MODIFIER_BITS];
  if (kind) return [{ kind, column: Number(column) - 1, row: Number(row) - 1 }];
  const key = keyFor(token);
  return key === undefined ? [] : [key];
}
