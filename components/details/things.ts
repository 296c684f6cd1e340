import {
  type CardDef,
  type Content,
  cardText,
  consequenceText,
  type EnemyDef,
  everWatchedBy,
  lookUp,
  patternText,
  potionText,
  type Reason,
  relicText,
  sentences,
  tellRule,
  tellsOf,
} from '../../engine/index.ts';
import type { Detail, Note } from './detail.ts';
import { glossaryFor, upgradeNote } from './glossary.ts';

export function cardDetail(content: Content, card: CardDef, text: string = cardText(content, card)): Detail {
  const kind = sentences([
    card.rarity,
    card.style,
    card.type.toLowerCase(),
    card.tags.length > 0 && `(${card.tags.join(', ')})`,
  ]);
  return {
    title: card.name,
    kind: card.unplayable ? kind : `${kind}, ${card.cost} energy`,
    text,
    notes: [...upgradeNote(content, card), ...glossaryFor(content, text, card.effects)],
    card,
  };
}

export function relicDetail(content: Content, id: string): Detail {
  const relic = lookUp(content.relics, id);
  const text = relicText(content, relic);
  const effects = relic.triggers.flatMap((trigger) => trigger.effects);
  return {
    title: relic.name,
    kind: sentences([relic.rarity, 'relic']),
    text,
    notes: glossaryFor(content, text, effects),
  };
}

export function potionDetail(content: Content, id: string): Detail {
  const potion = lookUp(content.potions, id);
  const text = potionText(content, potion);
  return { title: potion.name, kind: 'potion', text, notes: glossaryFor(content, text, potion.effects) };
}

export const watchNote = (content: Content, enemy: EnemyDef, { tell, note }: Reason): Note => ({
  term: `Watches ${lookUp(content.tells, tell).name}`,
  text: `${tellRule(tellsOf(content), content.tuning, tell)} It ${note}. ${consequenceText(content, enemy, tell, note)}`,
});

export function enemyDetail(content: Content, id: string): Detail {
  const enemy = lookUp(content.enemies, id);
  return {
    title: enemy.name,
    kind: `${enemy.tier === 'normal' ? 'enemy' : enemy.tier}, ${enemy.hp} HP`,
    text: sentences([enemy.lore, patternText(enemy)]),
    notes: everWatchedBy(enemy).map((reason) => watchNote(content, enemy, reason)),
    picture: enemy,
  };
}
