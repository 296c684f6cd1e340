import {
  type Content,
  cardDef,
  cardText,
  type Gain,
  gainText,
  lookUp,
  potionText,
  relicText,
} from '../../engine/index.ts';
import type { Paint } from '../theme/palette.ts';

function explain(content: Content, gain: Gain): string {
  if (gain.type === 'relicGained') return relicText(content, lookUp(content.relics, gain.id));
  if (gain.type === 'potionGained') return potionText(content, lookUp(content.potions, gain.id));
  if (gain.type !== 'cardGained' && gain.type !== 'cardUpgraded') return '';
  const card = cardDef(content, gain.card);
  return `${card.unplayable ? '' : `Costs ${card.cost}. `}${cardText(content, card)}`;
}

/** A paragraph for each thing gained or lost, saying what a new one does. */
export function gainParagraphs(content: Content, paint: Paint, gains: readonly Gain[]): string[] {
  return gains.map((gain) => {
    const brush = 'amount' in gain && gain.amount < 0 ? paint.red : paint.gold;
    return `${brush(`${gainText(content, gain)}.`)} ${explain(content, gain)}`.trimEnd();
  });
}
