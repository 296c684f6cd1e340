import { distance } from 'fastest-levenshtein';
import { genreAdvice } from './genre.ts';

const MAX_QUOTED = 60;
const MAX_LISTED = 50;

export function quote(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text);
}

const sortedLetters = (word: string): string => [...word].sort().join('');

/** How far a word is from what may have been meant, or Infinity if it is no slip at all. */
function gapBetween(word: string, meant: string): number {
  const edits = distance(word, meant);
  // Two swapped letters are one slip of the fingers, though they count as two edits.
  if (edits === 2 && sortedLetters(word) === sortedLetters(meant)) return 1;
  if (edits <= Math.max(1, Math.round(meant.length / 3))) return edits;
  const isPart = Math.min(word.length, meant.length) >= 4 && (meant.includes(word) || word.includes(meant));
  return isPart ? edits : Infinity;
}

/** The candidate that a misspelt word most likely stands for, if any is near enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.slice(0, MAX_QUOTED).toLowerCase();
  let best: string | undefined;
  let smallestGap = Infinity;
  for (const candidate of candidates) {
    const gap = gapBetween(typed, candidate.toLowerCase());
    if (gap < smallestGap) [best, smallestGap] = [candidate, gap];
  }
  return best;
}

export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const meant = nearest(word, candidates);
  return meant && `Did you mean ${quote(meant)}?`;
}

/** All of them or, of very many, those most like the word. */
export function listChoices(choices: readonly string[], word = ''): string {
  if (choices.length <= MAX_LISTED) return choices.length > 0 ? `The choices are ${choices.join(', ')}.` : '';
  const typed = word.slice(0, MAX_QUOTED).toLowerCase();
  const closest = choices.toSorted((a, b) => distance(typed, a) - distance(typed, b)).slice(0, 8);
  return `The closest of the ${choices.length} choices are ${closest.join(', ')}.`;
}

/** What was probably meant by a word that is not one of the choices, and then the choices. */
export function choicesFor(word: string, choices: readonly string[], likely: Iterable<string> = choices): string {
  return `${genreAdvice(word) ?? didYouMean(word, likely) ?? ''} ${listChoices(choices, word)}`.trim();
}
