import type { Size } from '../../components/hooks/use-size.ts';
import { didYouMean, MAX_SEED_LENGTH, quote } from '../../engine/index.ts';
import { isPrintable, printable } from '../system/printable.ts';
import { UserError } from '../system/user-error.ts';

/** Turns the text after a flag into its value, or throws a UserError that names the flag. */
export type Reader<Value> = (text: string, flag: string) => Value;

export const mistake = (...sentences: readonly (string | undefined)[]): UserError =>
  new UserError(printable(sentences.filter(Boolean).join(' ')));

/** Unlike other text, a shell command may run over several lines. */
export const someCommand: Reader<string> = (text, flag) => {
  if (text.trim() === '') throw mistake(`${flag} cannot be empty.`);
  return text;
};

export const someText: Reader<string> = (text, flag) => {
  someCommand(text, flag);
  if (!isPrintable(text)) throw mistake(`${flag} cannot hold control characters.`);
  return text;
};

export const seedText: Reader<string> = (text, flag) => {
  const seed = idText(text, flag);
  if (seed.length > MAX_SEED_LENGTH) throw mistake(`${flag} takes at most ${MAX_SEED_LENGTH} characters.`);
  return seed;
};

export const idText: Reader<string> = (text, flag) => someText(text.normalize('NFC').trim(), flag);

export const wholeNumber =
  (lowest: number, highest: number): Reader<number> =>
  (text, flag) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN;
    if (value >= lowest && value <= highest) return value;
    throw mistake(`${flag} takes a whole number from ${lowest} to ${highest}, not ${quote(text)}.`);
  };

export const roomNumber: Reader<number | 'last'> = (text, flag) => {
  if (text.trim() === 'last') return 'last';
  if (/^\s*0*[1-9]\d{0,2}\s*$/.test(text)) return Number(text);
  throw mistake(`${flag} takes a room's number, from 1, or "last", not ${quote(text)}.`);
};

export const windowSize: Reader<Size> = (text, flag) => {
  const [, columns, rows] = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text) ?? [];
  if (columns && rows) return { columns: Number(columns), rows: Number(rows) };
  throw mistake(`${flag} takes columns and rows, as in 80x24, not ${quote(text)}.`);
};

/** An IPv6 address goes in brackets, as in a URL. */
export const hostAndPort: Reader<{ readonly host: string; readonly port?: number }> = (text, flag) => {
  const [, name, ipv6, port] = /^(?:(\w[\w.-]{0,252})|\[([\da-f:.]+)\])(?::(\d+))?$/i.exec(text.trim()) ?? [];
  const host = name ?? ipv6;
  if (host) return port ? { host, port: wholeNumber(1, 65_535)(port, `The port in ${flag}`) } : { host };
  throw mistake(`${flag} takes a host and perhaps a port, as in example.org:22 or [2001:db8::1], not ${quote(text)}.`);
};

export const idList =
  (most: number, things: string): Reader<string[]> =>
  (text, flag) => {
    const ids = text
      .normalize('NFC')
      .split(',')
      .map((id) => id.trim())
      .filter(Boolean);
    if (ids.length >= 1 && ids.length <= most) return ids;
    throw mistake(`${flag} takes 1 to ${most} ${things}, separated by commas, not ${ids.length}.`);
  };

export const oneOf =
  <Choice extends string>(choices: readonly Choice[]): Reader<Choice> =>
  (text, flag) => {
    const choice = choices.find((it) => it.toLowerCase() === text.trim().toLowerCase());
    if (choice) return choice;
    throw mistake(`${flag} takes one of ${choices.join(', ')}, not ${quote(text)}.`, didYouMean(text, choices));
  };
