import { type Content, cardDef, copyNamed } from '../content/content.ts';
import { fitsStamp } from '../content/stamped.ts';
import { stampFitText } from '../text/stamps.ts';
import type { Flaw } from './flaw.ts';
import { didYouMean, quote } from './suggest.ts';

/** What is wrong with a copy of a card as a person has named it, such as `strike+@redacted`. */
export function flawInCopy(content: Content, entry: string): Omit<Flaw, 'path'> | undefined {
  const { cards, stamps } = content;
  const { id, upgraded, stamp: wanted } = copyNamed(entry);
  const card = cards.get(id);
  if (!card) return { message: `There is no card ${quote(id)}.`, suggestion: didYouMean(id, cards.keys()) };
  if (upgraded && !card.upgrade) return { message: `The card ${quote(id)} has no upgrade.` };
  if (wanted === undefined) return undefined;
  const stamp = stamps.get(wanted);
  if (!stamp) return { message: `There is no stamp ${quote(wanted)}.`, suggestion: didYouMean(wanted, stamps.keys()) };
  // A card may have been stamped before an upgrade that would have ruled the stamp out.
  if (fitsStamp(card, stamp) || fitsStamp(cardDef(content, { id, upgraded }), stamp)) return undefined;
  return {
    message: `The card ${quote(id)} cannot take the stamp ${quote(wanted)}.`,
    suggestion: `It fits ${stampFitText(stamp)}.`,
  };
}
