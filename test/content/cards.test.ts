import { describe, expect, it } from 'vitest';
import { CARD_TRIGGERS } from '../../engine/content/schemas/cards.ts';
import { DECK_STYLES, RARITIES } from '../../engine/content/schemas/primitives.ts';
import { recordsIn } from '../../engine/content/walk.ts';
import { checkAction } from '../../engine/index.ts';
import { Game, shipped } from '../support/game.ts';
import { Arena, live, plain, swapped } from './cards-arena.ts';
import {
  betweenPauses,
  expectEffectsFrom,
  expectLedger,
  isPause,
  ledgerOf,
  Oracle,
  outcomeOf,
} from './cards-oracle.ts';
import { arrange, scenesWith, thickOfIt } from './cards-scenes.ts';

const cards = [...shipped.cards.values()];
const collectable = cards.filter(({ rarity }) => rarity);
const versions = cards.flatMap((card) => [
  [card.name, card, false],
  ...(card.upgrade ? [[`${card.name}+`, shipped.upgradedCards.get(card.id), true]] : []),
]);
const playable = versions.filter(([, card]) => !card.unplayable);
const has = (card, type) => card.effects.some((effect) => effect.type === type);
const uidsIn = (pile) => pile.map(({ uid }) => uid);

const refusalIn = (game) =>
  checkAction(game.content, game.state, game.aimed({ type: 'playCard', card: game.card.uid }));

/** How a battle stands after a scene's card has been played under some content, and again a round later. */
function aftermath(scene, content) {
  const game = scene.copy(content);
  // Idlers would make nothing of an extra step, or of a bonus.
  for (const droid of game.board.droids) droid.id = 'gunner';
  if (refusalIn(game)) return 'refused';
  game.play(game.card);
  game.answer();
  const played = outcomeOf(game);
  if (game.state.ending) return played;
  game.endTurn();
  game.answer();
  return played + outcomeOf(game);
}

function differsSomewhere(scenes, content) {
  for (const scene of scenes) if (aftermath(scene, live) !== aftermath(scene, content)) return true;
  return false;
}

describe('played', () => {
  it.each(playable)('%s does what it says, costs what it says and goes to the right pile', (_, card, upgraded) => {
    const oracle = new Oracle(card.effects);
    let plays = 0;
    for (const game of scenesWith(card, upgraded)) {
      const prediction = oracle.predictPlay(game);
      const refusal = refusalIn(game);
      if (!prediction || 'energy' in prediction) expect(refusal === null).toBe(prediction !== null);
      if (refusal) continue;
      plays++;

      const events = [...game.play(game.card), ...game.answer()];

      const resolved = events.findIndex(({ type }) => type === 'cardResolved');
      expectLedger(events.slice(0, resolved), prediction);
      if ('energy' in prediction)
        expect(events.find(({ type }) => type === 'cardPlayed').energy).toBe(prediction.energy);
      const pile = card.exhaust ? 'exhausted' : card.type === 'POWER' ? 'powers' : 'discard';
      if (!card.whenExhausted) expect(uidsIn(game.board[pile])).toContain(game.card.uid);
    }
    expect(plays).toBeGreaterThan(0);
    oracle.expectEveryWayTaken();
  });

  it('the oracle can state most cards from end to end', () => {
    const isStated = (card) => new Oracle(card.effects).predictPlay(scenesWith(card, false).next().value)?.isWhole;
    expect(collectable.filter(isStated).length / collectable.length).toBeGreaterThan(0.7);
  });

  const blanked = (table) =>
    new Map([...table].map(([id, card]) => [id, shipped.cards.has(id) ? { ...card, effects: [] } : card]));
  const blank = { ...live, cards: blanked(live.cards), upgradedCards: blanked(live.upgradedCards) };

  it.each(playable.filter(([, { effects }]) => effects.length > 0))(
    '%s leaves a battle otherwise than a blank card would',
    (_, card, upgraded) => expect(differsSomewhere(scenesWith(card, upgraded), blank)).toBe(true),
  );

  it.each(collectable)('$name has an upgrade that plays otherwise', (card) => {
    const better = shipped.upgradedCards.get(card.id);
    const inHand = (def) =>
      JSON.stringify(['opener', 'retain', 'fleeting', ...CARD_TRIGGERS].map((field) => def[field]));
    const content = swapped(live, 'upgradedCards', card);
    const playsOtherwise = () => [better, card].some((def) => differsSomewhere(scenesWith(def, true), content));
    expect(inHand(better) !== inHand(card) || playsOtherwise()).toBe(true);
  });
});

describe('not played', () => {
  const kept = versions.filter(([, card]) => card.retain || card.fleeting || card.unplayable);

  it.each(kept)('%s ends the turn as its keywords say', (_, card, upgraded) => {
    const game = new Arena();
    game.card = game.deal(card.id, { upgraded });
    if (card.unplayable) expect(refusalIn(game).code).toBe('unplayable');
    game.endTurn();
    game.answer();
    const pile = card.fleeting ? 'exhausted' : card.retain ? 'hand' : 'discard';
    expect(uidsIn(game.board[pile])).toContain(game.card.uid);
  });

  it.each(versions.filter(([, card]) => card.opener))('%s starts in the hand', (_, { id }, upgraded) => {
    const deck = [upgraded ? `${id}+` : id, ...Array(60).fill('wait')];
    const game = new Game({ fight: ['post'], deck, relics: [] }, plain);
    expect(game.state.encounter.hand[0].id).toBe(id);
  });

  const fromHand = (id) => (game) => {
    game.board.hand.unshift(game.card);
    game.playNew(id);
  };
  const heldOver = (game) => {
    game.board.hand.push(game.card);
    game.board.player.statuses.push({ id: 'hoarding', stacks: 1 });
    game.endTurn();
  };
  const FATES = {
    whileHeld: heldOver,
    whenRetained: heldOver,
    whenDiscarded: fromHand('toss'),
    whenExhausted: fromHand('burn'),
    whenDrawn(game) {
      game.board.draw.push(game.card);
      game.playNew('dig');
    },
  };
  const triggers = versions.flatMap(([name, card]) =>
    CARD_TRIGGERS.filter((on) => card[on]?.length).map((on) => [name, on, card]),
  );

  it.each(triggers)('%s does what it says %s', (_, on, card) => {
    const { id, name, type, cost, tags, effects, [on]: own } = card;
    const stopping = { id, name, type, cost, tags, effects, [on]: betweenPauses(own) };
    const game = thickOfIt({ content: swapped(plain, 'cards', stopping) });
    game.card = game.make(id);
    FATES[on](game);
    game.answer(isPause);
    expectEffectsFrom(game, own);
  });
});

describe('droids', () => {
  const kinds = [...shipped.droids.values()];
  const tasks = kinds.flatMap((droid) =>
    droid.tasks.flatMap((task) =>
      (task.type === 'combat' ? ['high', 'low'] : ['effects'])
        .filter((part) => task[part]?.length)
        .map((part) => [droid.name, `${task.type} ${part}`, droid, task, part]),
    ),
  );

  it.each(tasks)('%s does its %s, to the foe that it aims for', (_, __, droid, task, part) => {
    const { id, name, hp, maxRange, aim } = droid;
    const stopping = { ...task, high: [], low: [], [part]: betweenPauses(task[part]) };
    const content = swapped(plain, 'droids', { id, name, hp, maxRange, aim, tasks: [stopping] });
    const game = thickOfIt({ content });
    const aimedAt = game.board.enemies[aim === 'farthest' ? Math.min(maxRange, 3) - 1 : 0];
    game.target = aimedAt.uid;
    game.board.droids = [];
    game.addDroid(id, 'WALK', 1);
    game.addDroid('idler');
    for (let step = 0; step < 4 && !game.board.choice; step++) {
      if (task.if) arrange(game, task.if, true, 0);
      game.playNew('wait');
    }
    expect(game.board.choice.cause.target).toBe(aimedAt.uid);
    expectEffectsFrom(game, task[part]);
  });

  it.each(kinds.filter((droid) => droid.tasks.length > 1))(
    '$name has no task that another always outranks',
    (droid) => {
      const combat = droid.tasks.find(({ type }) => type === 'combat');
      expect(droid.tasks.filter((task) => task !== combat && task.priority <= combat?.priority)).toEqual([]);
    },
  );

  it('Bleed costs a foe HP for each hit of an attack, and none for droid fire', () => {
    const game = new Arena({ content: live });
    game.foe.statuses = [{ id: 'bleed', stacks: 3 }];
    game.addDroid('gunner');
    expect(ledgerOf(game.playNew('club'))).toEqual(
      ['hit 20', 'hp -3', 'bleed -1', 'hit 20'].map((it) => `${game.target} ${it}`),
    );
  });
});

describe('the collection', () => {
  it.each(DECK_STYLES)('gives %s every rarity, and its own damage, defence and powers', (style) => {
    const ofStyle = collectable.filter((card) => card.style === style);
    expect(ofStyle.length).toBeGreaterThanOrEqual(20);
    expect(new Set(ofStyle.map(({ rarity }) => rarity))).toEqual(new Set(RARITIES));
    const commons = ofStyle.filter(({ rarity }) => rarity === 'common');
    expect(commons.some((card) => has(card, 'DAMAGE'))).toBe(true);
    expect(commons.some((card) => has(card, 'BLOCK'))).toBe(true);
    expect(ofStyle.some((card) => card.type === 'POWER' && has(card, 'STATUS'))).toBe(true);
  });

  it.each([...shipped.characters.keys()])('offers %s no two cards that differ only in their numbers', (character) => {
    const pool = new Game({ character }).state.rules.pools.cards;
    const shapeOf = ({ id, name, rarity, style, character: _, tags, text, upgrade, cost, ...rules }) =>
      JSON.stringify([rules, cost === 'X'], (__, value) => (typeof value === 'number' ? value < 0 : value));
    const shapes = pool.map((id) => shapeOf(shipped.cards.get(id)));
    expect(pool.filter((_, index) => shapes.indexOf(shapes[index]) !== index)).toEqual([]);
  });

  it('gives no two cards one name', () => {
    const names = cards.map(({ name }) => name);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });

  it('plays no card twice that heals, or that for nothing pays for itself in energy or cards', () => {
    const heals = (card) => has(card, 'HEAL') || card.effects.some(({ status }) => status === 'regrowth');
    const sure = (card) => card.effects.filter((effect) => !effect.if && typeof effect.value === 'number');
    const refunds = (card) => sure(card).some(({ type, value }) => type === 'ENERGY' && value > card.cost);
    const replacesItself = (card) =>
      sure(card).some(({ type, verb }) => type === 'DRAW' || ['recall', 'copy', 'search'].includes(verb));
    const takesMore = ({ price, playIf, effects }) =>
      price ||
      playIf ||
      [...recordsIn(effects)].some(
        ([{ type, verb }]) =>
          ['SCRAP', 'LOSE_HP', 'COST'].includes(type) || ['discard', 'exhaust', 'stack'].includes(verb),
      );
    const farmable = playable
      .filter(([, card]) => !card.exhaust && card.type !== 'POWER')
      .filter(
        ([, card]) => heals(card) || (!takesMore(card) && (refunds(card) || (card.cost === 0 && replacesItself(card)))),
      );
    expect(farmable.map(([name]) => name)).toEqual([]);
  });
});
