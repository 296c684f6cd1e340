import { randomInt } from 'node:crypto';
import { CODE_LENGTH, CODE_LETTERS } from '../../components/matches.ts';

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`, 'i');
/** A code is shown a foot high, and some read as words even with no vowels. */
const UNFIT = /F.?[CK]K|FCK|[CK]NT|SHT|DCK|CCK|NG.?R|FG[GT]|KKK|TWT|WNK|SLT|XXX/;
const MINUTE_MS = 60_000;

export const isCode = (text: string): boolean => CODE.test(text);

export function freshCode(isTaken: (code: string) => boolean): string {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
  return isTaken(code) || UNFIT.test(code) ? freshCode(isTaken) : code;
}

/** The wrong codes of the last minute, so that nobody finds a match by trying them all. */
export class WrongCodes {
  #tries: readonly { readonly network: string; readonly time: number }[] = [];

  constructor(private readonly mostInAMinute: number) {}

  count(network: string): void {
    this.#tries = [...this.#tries, { network, time: Date.now() }];
  }

  areTooMany(network: string): boolean {
    this.#tries = this.#tries.filter(({ time }) => Date.now() - time < MINUTE_MS);
    return this.#tries.filter((it) => it.network === network).length >= this.mostInAMinute;
  }
}
