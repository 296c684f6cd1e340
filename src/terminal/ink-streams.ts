import { EventEmitter } from 'node:events';
import { Writable } from 'node:stream';
import { ESCAPE, UNAMBIGUOUS_ESCAPE } from './keys.ts';
import type { Size } from './size.ts';

/** Ink's standard input. A key is handled during `press`, so whoever pressed it can catch what it throws. */
export class InkInput extends EventEmitter {
  readonly isTTY = true;
  private key: string | null = null;

  press(key: string): void {
    // Ink would hold a bare Esc back, to see what follows.
    this.key = key === ESCAPE ? UNAMBIGUOUS_ESCAPE : key;
    this.emit('readable');
  }

  read(): string | null {
    const { key } = this;
    this.key = null;
    return key;
  }

  // The real terminal's mode does not follow Ink's, which changes as screens come and go.
  setRawMode(): void {}
  setEncoding(): void {}
}

/** Ink's standard output. It is not a TTY, so Ink leaves the cursor and the terminal's modes alone. */
export class InkOutput extends Writable {
  columns: number;
  rows: number;

  constructor(size: Size, receive: (text: string) => void) {
    super({
      decodeStrings: false,
      write(text: string, _encoding, done): void {
        receive(text);
        done();
      },
    });
    this.columns = size.columns;
    this.rows = size.rows;
    // Any number of components may ask for the window's size.
    this.setMaxListeners(0);
  }

  resize(size: Size): void {
    Object.assign(this, size);
    this.emit('resize');
  }
}
