import {
  type CardDef,
  type Content,
  capitalise,
  cardText,
  consequenceText,
  costText,
  deepenedText,
  depthsOn,
  droidText,
  type EnemyDef,
  type EventDef,
  everWatchedBy,
  lookUp,
  moveText,
  oddsText,
  pairsText,
  patternText,
  perksOn,
  perkText,
  potionText,
  preparedText,
  relicText,
  reputationText,
  stampFitText,
  stampText,
  statusText,
  stepsOf,
  tellRule,
  tellsOf,
  twistText,
  usualHolder,
} from '../../engine/index.ts';
import { type Cell, code, plain, table, tablesBy } from './markdown.ts';

const lines = (texts: readonly string[]): string => texts.map(plain).join('<br>');
const named = ({ id, name }: { readonly id: string; readonly name: string }): Cell[] => [plain(name), code(id)];

function cardRow(content: Content, card: CardDef): Cell[] {
  const better = lookUp(content.upgradedCards, card.id);
  const [text, betterText] = [cardText(content, card), cardText(content, better)];
  const upgrade = [better.cost !== card.cost && `Costs ${better.cost}.`, betterText !== text && betterText];
  const cost = card.unplayable ? '' : card.cost;
  return [
    ...named(card),
    card.type.toLowerCase(),
    card.rarity,
    cost,
    plain(text),
    plain(upgrade.filter(Boolean).join(' ')),
  ];
}

function perkLine(content: Content, tell: string, perk: string): string {
  const deeper = depthsOn(content, content.tuning, tell).map(
    ({ marks }, place) => ` At ${marks} marks: ${deepenedText(content, perk, place + 2)}.`,
  );
  return `${lookUp(content.statuses, perk).name}: ${perkText(content, perk)}${deeper.join('')}`;
}

function enemyRow(content: Content, enemy: EnemyDef): Cell[] {
  const traits = enemy.statuses.map(({ id, stacks }) => `${lookUp(content.statuses, id).name} ${stacks}`);
  const moves = enemy.moves.map(({ name, effects }) => `${name}: ${moveText(content, effects)}`);
  return [
    ...named(enemy),
    enemy.hp,
    lines([...(enemy.armour ? [`Armour ${enemy.armour}`] : []), ...traits]),
    lines(moves) || patternText(enemy),
    lines(
      everWatchedBy(enemy).map(
        ({ tell, note }) =>
          `${lookUp(content.tells, tell).name}: ${note}. ${consequenceText(content, enemy, tell, note)}`,
      ),
    ),
  ];
}

function eventRow(content: Content, event: EventDef): Cell[] {
  const choices = event.choices.map((choice) => {
    const terms = [costText(choice) && `costs ${costText(choice)}`, choice.requires && 'not open to all'];
    const aside = terms.some(Boolean) ? ` (${terms.filter(Boolean).join('; ')})` : '';
    return `${choice.label}${aside} → ${oddsText(content, choice).join('; ')}`;
  });
  return [...named(event), lines(choices)];
}

/** The body of each page under docs/reference, by its name. Every sentence is the one that the game shows. */
export function referencePages(content: Content): Record<string, string> {
  const { cards, relics, potions, statuses, droids, enemies, events, dungeons, achievements, tuning } = content;
  const ownerOf = (character = ''): string | undefined => content.characters.get(character)?.name;
  const watchers = (tell: string): string[] =>
    [...enemies.values()]
      .filter((it) => everWatchedBy(it).some((reason) => reason.tell === tell))
      .map(({ name }) => name);
  return {
    cards: tablesBy(
      cards.values(),
      ({ character, rarity, style }) =>
        ownerOf(character) ?? (rarity ? capitalise(style ?? 'any style') : 'Never offered'),
      ['Card', 'Id', 'Type', 'Rarity', 'Cost', 'Text', 'Upgraded'],
      (card) => cardRow(content, card),
    ),
    relics: tablesBy(
      relics.values(),
      ({ character, rarity }) => ownerOf(character) ?? capitalise(rarity ?? 'never offered'),
      ['Relic', 'Id', 'Rarity', 'Style', 'Text'],
      (relic) => [...named(relic), relic.rarity, relic.style, plain(relicText(content, relic))],
    ),
    potions: table(
      ['Potion', 'Id', 'Rarity', 'Text'],
      [...potions.values()].map((potion) => [...named(potion), potion.rarity, plain(potionText(content, potion))]),
    ),
    stamps: table(
      ['Stamp', 'Id', 'Rarity', 'Goes on', 'Text'],
      [...content.stamps.values()].map((stamp) => [
        ...named(stamp),
        stamp.rarity,
        stampFitText(stamp),
        plain(stampText(content, stamp)),
      ]),
    ),
    statuses: tablesBy(
      statuses.values(),
      ({ kind }) => `${capitalise(kind)}s`,
      ['Status', 'Id', 'One stack'],
      (status) => [...named(status), plain(statusText(content, status, usualHolder(content, status, 'player'), 1))],
    ),
    droids: table(
      ['Droid', 'Id', 'Text'],
      [...droids.values()].map((droid) => [...named(droid), plain(droidText(content, droid))]),
    ),
    enemies: tablesBy(
      enemies.values(),
      ({ tier }) => capitalise(tier),
      ['Enemy', 'Id', 'HP', 'Starts with', 'Moves', 'Looks for'],
      (enemy) => enemyRow(content, enemy),
    ),
    tells: table(
      ['Tell', 'Id', 'Full when', 'Perks, once Known', 'Prepared reaction', 'Looked for by'],
      [...content.tells.values()].map((tell) => [
        ...named(tell),
        plain(tellRule(tellsOf(content), tuning, tell.id)),
        lines(perksOn(content, tuning, tell.id).map((perk) => perkLine(content, tell.id, perk))),
        plain(preparedText(content, tell.id)),
        plain(watchers(tell.id).join(', ')),
      ]),
    ),
    reputations: table(
      ['Reputation', 'Id', 'Known for', 'Rule', "The Keeper's sentence"],
      [...content.reputations.values()].map((it) => [
        ...named(it),
        plain(pairsText(content, it)),
        plain(reputationText(content, it)),
        it.sentence && plain(lookUp(content.statuses, it.sentence).name),
      ]),
    ),
    events: tablesBy(
      events.values(),
      ({ thread, dungeons: homes }) =>
        thread
          ? `Thread: ${thread}`
          : (homes?.map((id) => lookUp(dungeons, id).name).join(', ') ?? 'Anywhere') || 'Never drawn',
      ['Event', 'Id', 'Choices'],
      (event) => eventRow(content, event),
    ),
    twists: tablesBy(
      [...stepsOf(content), ...[...content.twists.values()].filter(({ notoriety }) => !notoriety)],
      ({ notoriety }) => (notoriety ? 'Notoriety' : 'The daily'),
      ['Twist', 'Id', 'Step or group', 'Rule'],
      (twist) => [...named(twist), twist.notoriety ?? twist.group, plain(twistText(content, twist))],
    ),
    offers: tablesBy(
      content.offers.values(),
      ({ group }) => capitalise(group ?? 'no group'),
      ['Offer', 'Id', 'Cost', 'Brings'],
      (offer) => [plain(offer.label), code(offer.id), costText(offer), lines(oddsText(content, offer))],
    ),
    achievements: tablesBy(
      achievements.values(),
      ({ category }) => category,
      ['Achievement', 'Type', 'How'],
      (it) => [plain(it.name), code(it.type), plain(it.description)],
    ),
  };
}
