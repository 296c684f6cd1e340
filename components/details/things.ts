import {
  answersOf,
  type CardDef,
  type Content,
  capitalise,
  cardText,
  lookUp,
  moveText,
  potionText,
  relicText,
  routinesOf,
  sentences,
  stampFitText,
  stampText,
  statusText,
  usualHolder,
} from '../../engine/index.ts';
import type { Detail } from './detail.ts';
import { glossaryFor, KEYWORDS, stampNotes, upgradeNote } from './glossary.ts';
import { gossipTerms } from './gossip.ts';
import { fileTerms, notorietyTerms, openingTerms, rivalTerms } from './grudge-terms.ts';
import { tellDetail } from './habits.ts';
import { reputationDetail } from './reputations.ts';
import { MINION_RULE, priceWords, statusName } from './words.ts';

export function cardDetail(content: Content, card: CardDef, text: string = cardText(content, card)): Detail {
  const kind = sentences([
    card.rarity,
    card.style,
    card.type.toLowerCase(),
    card.tags.length > 0 && `(${card.tags.join(', ')})`,
  ]);
  const stamped = stampNotes(content, card);
  const said = sentences([text, ...stamped.map((note) => note.text)]);
  return {
    title: card.name,
    kind: card.unplayable ? kind : `${kind}, ${card.cost} energy`,
    text,
    notes: [...stamped, ...upgradeNote(content, card), ...glossaryFor(content, said, card.effects)],
    card,
    price: priceWords(content, card),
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
    icon: relic,
  };
}

export function potionDetail(content: Content, id: string): Detail {
  const potion = lookUp(content.potions, id);
  const text = potionText(content, potion);
  return { title: potion.name, kind: 'potion', text, notes: glossaryFor(content, text, potion.effects), icon: potion };
}

export function stampDetail(content: Content, id: string): Detail {
  const stamp = lookUp(content.stamps, id);
  const text = stampText(content, stamp);
  const fit = { term: 'Stamp', text: `It lasts the run, on ${stampFitText(stamp)}. A card takes one.` };
  const notes = [fit, ...glossaryFor(content, text, stamp.effects)];
  return { title: stamp.name, kind: sentences([stamp.rarity, 'stamp']), text, notes, icon: stamp };
}

export function enemyDetail(content: Content, id: string): Detail {
  const enemy = lookUp(content.enemies, id);
  const traits = enemy.statuses.map(({ id, stacks }) => {
    const status = lookUp(content.statuses, id);
    return { term: statusName(content, { id: status.id, stacks }), text: statusText(content, status, 'enemy', stacks) };
  });
  const moves = enemy.moves.map(({ name, effects }) => ({ term: name, text: moveText(content, effects) }));
  const routines = routinesOf(content, enemy).map(({ stage, text }) => (stage ? { term: stage, text } : { text }));
  const reactions = answersOf(content, enemy).map(({ tell, note, stage, text }) => ({
    term: sentences([lookUp(content.tells, tell).name, stage && `(${stage})`]),
    text: `It ${note}. ${text}`,
  }));
  const said = [...moves, ...routines, ...reactions].map(({ text }) => text);
  const sections = [
    {
      title: 'Starts with',
      notes: [...(enemy.armour > 0 ? [{ term: `Armour ${enemy.armour}`, text: KEYWORDS.Armour }] : []), ...traits],
    },
    { title: 'Moves', notes: moves },
    { title: routines.length > 1 ? 'Stages' : 'Pattern', notes: routines },
    { title: 'Reactions', notes: reactions },
    {
      title: 'Terms',
      notes: glossaryFor(
        content,
        [...said, ...reactions.map(({ term }) => term)].join(' '),
        enemy.moves.flatMap(({ effects }) => effects),
      ),
    },
  ];
  return {
    title: enemy.name,
    kind: `${enemy.tier === 'normal' ? 'enemy' : enemy.tier}, ${enemy.hp} HP`,
    text: sentences([enemy.lore, enemy.tier === 'minion' && MINION_RULE]),
    sections: sections.filter(({ notes }) => notes.length > 0),
    picture: enemy,
  };
}

/** Every keyword, rule, status and tell. */
export function termDetails(content: Content): Detail[] {
  const rules = [
    ...openingTerms(content),
    ...fileTerms(content),
    ...gossipTerms(content),
    ...rivalTerms(content),
    ...notorietyTerms(content),
  ];
  const reputations = [...content.reputations.values()];
  const statuses = [...content.statuses.values()].filter(
    ({ id, name }) => !rules.some(({ term }) => term === name) && !reputations.some(({ status }) => status === id),
  );
  return [
    ...rules.map(({ term, text }) => ({ title: term, kind: 'rule', text })),
    ...Object.entries(KEYWORDS).map(([term, text]) => ({ title: capitalise(term), kind: 'keyword', text })),
    ...statuses.map((status) => ({
      title: status.name,
      kind: status.kind,
      text: statusText(content, status, usualHolder(content, status, 'enemy')),
    })),
    ...[...content.tells.keys()].map((tell) => tellDetail(content, tell)),
    ...reputations.map((reputation) => reputationDetail(content, reputation)),
  ];
}
