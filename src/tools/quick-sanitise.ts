// Stands in for the function with which Ink strips control codes from every text, on every frame. Text that holds
// only narrow characters and plain colour codes has none to strip.
import slow from '../../node_modules/ink/build/sanitize-ansi.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes begin with the escape character
const PLAIN = /^(?:[\n -~\u00b0-\u017f\u2010-\u2027\u2190-\u22ff\u2500-\u25fc\u2605]|\u001b\[\d+(?:;\d+)*m)*$/;

export const isPlain = (text: string): boolean => PLAIN.test(text);

export default function quickSanitise(text: string): string {
  return isPlain(text) ? text : slow(text);
}
