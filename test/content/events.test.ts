import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { ART_LIMITS, Dice, deriveStream, viewOf } from '../../engine/index.ts';
import { unmetReason } from '../../engine/rooms/requirements.ts';
import { applyChange } from '../../engine/run/changes.ts';
import { Game, shipped } from '../support/game.ts';

const dungeons = [...shipped.modes.get('standard').dungeons, 'laundry'];
const pages = [shipped.tuning.parley.event, shipped.modes.get('standard').fork.event];
const events = [...shipped.events.values()].filter(({ id }) => !pages.includes(id));
const drawable = events.filter(
  (it) => it.pooled !== false && (it.dungeons ?? dungeons).some((id) => dungeons.includes(id)),
);
const outcomesOf = ({ choices }) => choices.flatMap((choice) => choice.outcomes);
const changesOf = (event) => outcomesOf(event).flatMap(({ changes }) => changes);
const curses = [...new Set(events.flatMap(changesOf).map(({ card }) => card))].filter(
  (id) => shipped.cards.get(id)?.type === 'CURSE',
);

const starts = new Map([...shipped.characters.keys()].map((character) => [character, new Game({ character }).state]));
const START = { hp: 60, maxHp: 200, gold: 500 };

/** Stands at the event, hurt, rich and Known, with every card that the character could have come by. */
function arriveAt(event, { character = 'wanderer', knownFor = 'flurry', reputation, deed }, seed) {
  const other = reputation ? 'aggressive' : 'hexer';
  const start = starts.get(character);
  const { pools } = start.rules;
  const ids = [...start.deck.map(({ id }) => id), ...pools.cards, ...curses];
  const isQuiet = (id) => shipped.relics.get(id).onPickup.length === 0;
  const state = {
    ...start,
    ...START,
    seed: String(seed),
    // A relic that brought changes of its own would blur those of the event.
    rules: { ...start.rules, deeds: deed && [deed], pools: { ...pools, relics: pools.relics.filter(isQuiet) } },
    relics: [],
    potions: [],
    deck: ids.map((id, index) => ({ uid: index + 1, id, upgraded: false })),
    nextUid: ids.length + 1,
    file: { marks: { [knownFor]: 5, [other]: 3 }, known: [knownFor, other] },
    gossip: 'digging',
    plays: { [ids[0]]: 9 },
    activeNode: start.map.nodes.find(({ height }) => height === 1).id,
    encounter: { kind: 'chance', event, result: null },
  };
  return Object.assign(Object.create(Game.prototype), { content: shipped, state, events: [] });
}

const sumOf = (changes, wanted) => changes.reduce((sum, { type, value }) => sum + (type === wanted ? value : 0), 0);
const countOf = (changes, ...wanted) => changes.filter(({ type }) => wanted.includes(type)).length;

function expectOutcome(game, before, { cost = {} }, { changes, fight }) {
  while (game.state.picks.length > 0) game.act({ type: 'pickCard', card: game.view.pick.cards[0].uid });
  const after = game.state;
  const seen = (wanted) => game.events.filter(({ type }) => type === wanted).length;
  const maxHp = before.maxHp - (cost.maxHp ?? 0) + sumOf(changes, 'MAX_HP');
  const hp = before.hp - (cost.hp ?? 0) + sumOf(changes, 'HP') + Math.max(0, sumOf(changes, 'MAX_HP'));
  const gold = Math.max(0, before.gold - (cost.gold ?? 0) + sumOf(changes, 'GOLD'));
  expect(after).toMatchObject({ gold, maxHp, hp: Math.min(hp, maxHp) });
  expect(after.relics).toHaveLength(countOf(changes, 'RELIC'));
  expect(after.potions).toHaveLength(countOf(changes, 'POTION'));
  expect(['cardGained', 'cardRemoved', 'cardUpgraded'].map(seen)).toEqual([
    countOf(changes, 'CARD', 'DUPLICATE'),
    countOf(changes, 'REMOVE'),
    countOf(changes, 'UPGRADE'),
  ]);
  expect(isDeepStrictEqual(after.file, before.file)).toBe(countOf(changes, 'MARK') === 0);
  const gossip = changes.findLast(({ type }) => type === 'GOSSIP');
  expect(after.gossip).toBe(gossip ? gossip.tell : before.gossip);
  expect(after.deck.filter(({ stamp }) => stamp)).toHaveLength(countOf(changes, 'STAMP'));
  while (game.view.chance.question) game.act({ type: 'choose', index: 0 });
  game.act({ type: 'leave' });
  expect(game.state.encounter?.encounter).toBe(fight);
}

describe('chance events', () => {
  it.each(events)('$name does what each of its choices says', ({ id, choices }) => {
    choices.forEach((choice, index) => {
      const unseen = new Set(choice.outcomes);
      for (let seed = 0; seed < 60 && unseen.size > 0; seed++) {
        const game = arriveAt(id, choice.requires ?? {}, seed);
        const before = game.state;
        game.act({ type: 'choose', index });
        const outcome = choice.outcomes.find(({ text }) => text === game.state.encounter.result.text);
        if (unseen.delete(outcome)) expectOutcome(game, before, choice, outcome);
      }
      expect([...unseen]).toEqual([]);
    });
  });

  it.each([...starts.keys()])('never promise %s a card that its pool lacks', (character) => {
    const broken = drawable.flatMap(({ id, choices }) =>
      choices.flatMap(({ label, requires = {}, outcomes }) => {
        const { state: run } = arriveAt(id, { ...requires, character }, 0);
        if (unmetReason({ content: shipped, run }, requires)) return [];
        const gives = (change) => {
          const draft = { content: shipped, run: { ...run }, events: [] };
          applyChange(draft, new Dice(deriveStream('events', id)), change);
          return draft.events.length > 0;
        };
        const cards = outcomes.flatMap(({ changes }) => changes).filter(({ type }) => type === 'CARD');
        return cards.every(gives) ? [] : [`${id}: ${label}`];
      }),
    );
    expect(broken).toEqual([]);
  });

  it('are at least 56 that a run can draw, with some of its own for each dungeon', () => {
    expect(drawable.length).toBeGreaterThanOrEqual(56);
    for (const dungeon of dungeons)
      expect(drawable.filter((it) => it.dungeons?.includes(dungeon)).length).toBeGreaterThanOrEqual(12);
  });

  it('include some that answer to the deck, the purse, the File and each character, and some that lead to fights', () => {
    const requirements = drawable.flatMap((event) => [event, ...event.choices]).flatMap((it) => it.requires ?? []);
    const asking = (...fields) => requirements.filter((it) => fields.some((field) => field in it)).length;
    expect(Math.min(asking('cards'), asking('gold', 'goldAtMost'), asking('marks', 'known'))).toBeGreaterThanOrEqual(4);
    expect(new Set(requirements.flatMap(({ character }) => character ?? []))).toEqual(new Set(starts.keys()));
    expect(drawable.filter((it) => outcomesOf(it).some(({ fight }) => fight)).length).toBeGreaterThanOrEqual(15);
  });

  it('act on the habits and the favourite cards that they talk about', () => {
    const talksOf = (pattern) =>
      drawable.filter((it) => [it, ...outcomesOf(it)].some(({ text }) => pattern.test(text)));
    const idle = [
      ...talksOf(/habit|File|\{reputation\}/).filter((it) => !changesOf(it).some(({ type }) => type === 'MARK')),
      ...talksOf(/\{gossip\}/).filter((it) => !changesOf(it).some(({ type }) => type === 'GOSSIP')),
      ...talksOf(/\{favourite\}/).filter((it) => !changesOf(it).some(({ favourite }) => favourite)),
    ];
    expect(idle.map(({ id }) => id)).toEqual([]);
  });

  it('keep a choice that asks for a reputation, or for gossip, from a player who has none', () => {
    const { state } = arriveAt('collections', { reputation: true }, 0);
    const reasons = (run) => viewOf(shipped, run).chance.choices.map(({ disabled }) => disabled);
    expect(reasons(state)).toEqual([null, null, null, null]);
    const unheardOf = { ...state, gossip: undefined, file: { marks: { flurry: 3 }, known: ['flurry'] } };
    expect(reasons(unheardOf)).toEqual(['Nobody is talking about you.', 'Needs a reputation.', null, null]);
    const asking = (reputation) => unmetReason({ content: shipped, run: state }, { reputation });
    expect(['whirlwind', 'butcher'].map(asking)).toEqual([null, 'Only for the Butcher.']);
  });

  it('can name the reputation, and mark the tell in the gossip', () => {
    expect(arriveAt('the-costume', { reputation: true }, 0).view.chance.text).toContain('"The Whirlwind"');
    const game = arriveAt('tea-break', {}, 0);
    game.act({ type: 'choose', index: 0 });
    expect(game.state.file.marks.digging).toBe(2);
  });

  it.each(drawable)('$name has plain art in two sizes, and a text that fits the screen', (event) => {
    for (const size of ['art', 'largeArt']) {
      const { columns, rows } = ART_LIMITS.event[size];
      expect(event[size].join('\n')).toMatch(new RegExp(`^[ -~]{1,${columns}}(\n[ -~]{0,${columns}}){2,${rows - 1}}$`));
    }
    expect(drawable.filter(({ art }) => isDeepStrictEqual(art, event.art))).toHaveLength(1);
    for (const { text } of event.recalls ?? [{ text: '' }]) expect((text + event.text).length).toBeLessThanOrEqual(280);
  });

  it('hand out at least four curses, none of which is ever a reward', () => {
    expect(curses.length).toBeGreaterThanOrEqual(4);
    expect(curses.filter((id) => shipped.cards.get(id).rarity)).toEqual([]);
  });
});
