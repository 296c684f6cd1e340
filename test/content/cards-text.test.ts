// Reads each card as a player would, from its printed text alone, and holds the play to that reading.
import { expect, it } from 'vitest';
import { checkAction, Dice, deriveStream, liveCardText, PLAYER } from '../../engine/index.ts';
import { battle, battleContextOf, block, damage, enemy, give, skill } from '../engine/kit.ts';
import { shipped } from '../support/game.ts';
import { live } from './cards-arena.ts';
import { scenesWith } from './cards-scenes.ts';

const TIMES = { once: 1, twice: 2 };
const idOf = (content, name) => [...content.statuses.values()].find((status) => status.name === name)?.id ?? name;

/** Whether "If ..." holds, given what the card has claimed so far. Undefined for wording that this reader lacks. */
function conditionHolds(words, { view, target, claims }) {
  const [, amount, thing] = words.match(/^you have (no |\d+\+ )?(Block|Armour|droids)$/) ?? [];
  if (thing) {
    const held = thing === 'droids' ? view.droids.length : view[thing.toLowerCase()] + (claims[thing] ?? 0);
    return amount === 'no ' ? held === 0 : held >= Number.parseInt(amount ?? '1', 10);
  }
  return words === 'it means to attack' ? target.intent.type === 'ATTACK' : undefined;
}

/** The totals that a text promises. `isWhole` is false if any phrase was beyond this reader. */
function read(content, text, scene) {
  const claims = {};
  let isWhole = true;
  const claim = (what, amount) => Object.assign(claims, { [what]: (claims[what] ?? 0) + amount });
  // In a battle the number comes first, and the rule behind it is only an aside.
  const sentences = text
    .replace(/ \([^)]*\)|, [+-]\d+ per [^.,]*(?:, up to \d+(?=\.))?|, or \d+ if [^.]*| to the front foe|piercing /g, '')
    .replace(/, (twice|\d+ times)/g, ' $1')
    .replace(/ to all foes/g, ` x${scene.view.enemies.length}`)
    .split(/\.\s*/);
  for (const sentence of sentences.filter((it) => !/^(Exhaust|Retain|Fleeting|Ready|)$/.test(it))) {
    const [, condition, body] = sentence.match(/^(?:If ([^,]+), )?(.*)$/);
    const holds = condition ? conditionHolds(condition, { ...scene, claims }) : true;
    isWhole &&= holds !== undefined;
    let verb = '';
    for (const phrase of holds ? body.split(/, | and /) : []) {
      const parts = phrase.match(
        /^(?:(deal|gain|apply|draw) )?(\d+) ([a-z]+)(?: (once|twice|\d+ times))?(?: x(\d+))?$/i,
      );
      verb = parts?.[1]?.toLowerCase() ?? verb;
      if (!parts || !verb) isWhole = false;
      else {
        const total = parts[2] * (TIMES[parts[4]] ?? Number.parseInt(parts[4] ?? '1', 10)) * (parts[5] ?? 1);
        claim({ deal: 'damage', draw: 'cards' }[verb] ?? idOf(content, parts[3]), total);
      }
    }
  }
  return { claims, isWhole };
}

function totalsOf(events) {
  const totals = {};
  const add = (what, amount) => what && amount > 0 && Object.assign(totals, { [what]: (totals[what] ?? 0) + amount });
  const resolved = events.findIndex(({ type }) => type === 'cardResolved');
  for (const event of events.slice(0, resolved)) {
    if (event.type === 'damaged' && event.origin.kind === 'card') add('damage', event.amount);
    if (event.type === 'defenceChanged' && event.target === PLAYER)
      add(event.defence === 'block' ? 'Block' : 'Armour', event.amount);
    if (event.type === 'statusChanged') add(event.status, event.amount);
    if (event.type === 'energyChanged') add('energy', event.amount);
    if (event.type === 'cardDrawn') add('cards', 1);
    if (event.type === 'cardAdded' && event.pile === 'hand') add(shipped.cards.get(event.card.id)?.plural, 1);
  }
  return totals;
}

function playAsRead(game, card, target, play) {
  const context = battleContextOf(game);
  const text = liveCardText(context, card, target.uid);
  const { player, enemies, droids } = context.battle;
  const { claims, isWhole } = read(game.content, text, { view: { ...player, enemies, droids }, target });
  const promised = Object.fromEntries(Object.entries(claims).filter(([, amount]) => amount > 0));
  return { text, isWhole, promised, done: totalsOf(play()) };
}

it('a card whose every phrase can be read does just that, and no more', () => {
  const plays = [...shipped.cards.values()]
    .flatMap((card) => [...scenesWith(card, false)].filter((_, index, all) => index === 0 || index === all.length - 1))
    .map((scene) => scene.copy(live))
    .filter((game) => !checkAction(game.content, game.state, game.aimed({ type: 'playCard', card: game.card.uid })))
    .map((game) => playAsRead(game, game.card, game.foe, () => [...game.play(game.card), ...game.answer()]));
  const whole = plays.filter(({ isWhole }) => isWhole);
  expect(whole.length).toBeGreaterThan(40);
  for (const { text, promised, done } of whole) expect(done, text).toEqual(promised);
});

it('so does any card made of plain effects under plain conditions', () => {
  const dice = new Dice(deriveStream('text', 'cards'));
  const conditions = [undefined, undefined, { of: 'block', atMost: 0 }, { of: 'block' }, { of: 'armour', atLeast: 3 }];
  const effects = [
    damage(4),
    damage(3, { hits: 2 }),
    damage({ per: 'ownStatus', status: 'strength', times: 5 }),
    block(5),
    { type: 'ARMOUR', value: 3 },
    { type: 'ENERGY', value: 1 },
    give('strength', 2, 'self'),
    give('vulnerable', 1),
  ];
  const cards = Array.from({ length: 200 }, (_, index) =>
    skill(
      `card-${index}`,
      ...dice
        .shuffle(effects)
        .slice(0, 3)
        .map((effect) => ({ ...effect, if: dice.pick(conditions) })),
    ),
  );
  const game = battle(
    cards.map(({ id }) => id),
    ['post'],
    { cards, enemies: [enemy('post', [], { hp: 999 })] },
  );
  const start = game.state;
  for (const card of start.deck) {
    game.state = { ...start, encounter: { ...start.encounter, hand: [card] } };
    const { text, isWhole, promised, done } = playAsRead(game, card, start.encounter.enemies[0], () =>
      game.play(card.id),
    );
    expect([isWhole, done], text).toEqual([true, promised]);
  }
});
