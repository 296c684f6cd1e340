import {
  type CardDef,
  type Choice,
  type Content,
  cardText,
  consequenceText,
  costText,
  droidText,
  type EnemyDef,
  entriesOf,
  everWatchedBy,
  lookUp,
  memoize,
  moveText,
  oddsText,
  patternText,
  potionText,
  relicText,
  reputationText,
  stampText,
  statusText,
  tellRule,
  tellsOf,
  twistText,
  usualHolder,
} from '../../engine/index.ts';

function describeCard(content: Content, card: CardDef): object {
  const better = lookUp(content.upgradedCards, card.id);
  const upgraded = card.upgrade && { ...better, upgrade: undefined, text: cardText(content, better) };
  return { ...card, text: cardText(content, card), upgraded };
}

function describeEnemy(content: Content, enemy: EnemyDef): object {
  const moves = enemy.moves.map((move) => ({ ...move, text: moveText(content, move.effects) }));
  const watches = everWatchedBy(enemy).map(({ tell, note }) => ({
    tell,
    note,
    text: consequenceText(content, enemy, tell, note),
  }));
  return { ...enemy, text: patternText(enemy), moves, watches };
}

function describeChoice(content: Content, choice: Choice): object {
  const cost = costText(choice) && `Costs ${costText(choice)}. `;
  return { ...choice, text: `${cost}${oddsText(content, choice).join('; ')}.` };
}

/** A list of definitions for each kind, in which `text` is what the game shows. */
export const describeContent: (content: Content) => object = memoize((content: Content) => {
  const entries = entriesOf(content);
  const { cards, relics, potions, statuses, droids, tells, enemies, events, offers, twists } = entries;
  return {
    ...entries,
    cards: cards.map((card) => describeCard(content, card)),
    relics: relics.map((relic) => ({ ...relic, text: relicText(content, relic) })),
    potions: potions.map((potion) => ({ ...potion, text: potionText(content, potion) })),
    stamps: entries.stamps.map((stamp) => ({ ...stamp, text: stampText(content, stamp) })),
    statuses: statuses.map((status) => ({
      ...status,
      text: statusText(content, status, usualHolder(content, status, 'player'), 1),
    })),
    droids: droids.map((droid) => ({ ...droid, text: droidText(content, droid) })),
    tells: tells.map((tell) => ({ ...tell, text: tellRule(tellsOf(content), content.tuning, tell.id) })),
    reputations: entries.reputations.map((it) => ({ ...it, text: reputationText(content, it) })),
    enemies: enemies.map((enemy) => describeEnemy(content, enemy)),
    events: events.map((event) => ({ ...event, choices: event.choices.map((it) => describeChoice(content, it)) })),
    offers: offers.map((offer) => describeChoice(content, offer)),
    twists: twists.map((twist) => ({ ...twist, text: twistText(content, twist) })),
  };
});
