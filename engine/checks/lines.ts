import type { Entry } from '../content/kinds.ts';
import { LONGEST_WORDS } from '../state/grudges.ts';
import type { Flaws } from './flaw.ts';

/** A rival's name and epithet go into the save, which takes less than a line can hold. */
export function* checkSavedLines({ id, lines }: Entry<'lines'>): Flaws {
  if (!/^(epithet|rival-name)(-|$)/.test(id)) return;
  const message = `A rival's name or epithet has at most ${LONGEST_WORDS} characters.`;
  for (const [place, line] of lines.entries())
    if (line.length > LONGEST_WORDS) yield { path: ['lines', place], message };
}
