// Stands in for the function with which Ink strips control codes from every text, on every frame. Narrow text has
// none to strip.
import sanitise from '../../../node_modules/ink/build/sanitize-ansi.js';
import { narrowWidth } from '../narrow.ts';

export default function quickSanitise(text: string): string {
  return text.split('\n').every((line) => narrowWidth(line) !== null) ? text : sanitise(text);
}
