import type { Content } from '../content/content.ts';
import type { CardDef } from '../content/schemas/cards.ts';
import type { Path } from '../content/walk.ts';
import { PLACEHOLDER, resolvePlaceholder } from '../text/template.ts';
import type { Flaws } from './flaw.ts';
import { quote } from './suggest.ts';

const HOW = 'Write {0} for the value of the first effect, or a path such as {0.hits} or {triggers.0.effects.0}.';

/** A number that is typed by hand goes stale when its effect is retuned, so a template may hold none. */
export function* checkTemplate(content: Content, entry: { text?: string | undefined }, path: Path = ['text']): Flaws {
  const { text = '' } = entry;
  for (const [whole, name = ''] of text.matchAll(PLACEHOLDER)) {
    const hasStacks = 'fades' in entry;
    const value = resolvePlaceholder({ content, holder: 'player' }, entry, name);
    if (value === undefined || (name === 'stacks' && !hasStacks)) {
      yield { path, message: `The placeholder ${quote(whole)} leads to no number.`, suggestion: HOW };
    }
  }
  const words = text.replace(PLACEHOLDER, '');
  const [number] = words.match(/\p{Nd}+/u) ?? [];
  if (number) yield { path, message: `The number ${number} must come from an effect.`, suggestion: HOW };
  if (/[{}]/.test(words)) yield { path, message: 'A brace has no partner.', suggestion: HOW };
}

export function* checkCardTemplates(content: Content, card: CardDef): Flaws {
  const flaws = [...checkTemplate(content, card)];
  yield* flaws;
  const { upgrade } = card;
  if (upgrade?.text) yield* checkTemplate(content, { ...card, ...upgrade }, ['upgrade', 'text']);
  // The upgrade may have replaced the effects that the card's own text points at.
  else if (upgrade && flaws.length === 0) yield* checkTemplate(content, { ...card, ...upgrade }, ['upgrade']);
}
