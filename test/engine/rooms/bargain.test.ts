import { expect, test } from 'vitest';
import { DEMO_MODE, legalActions } from '../../../engine/index.ts';
import { Game, shipped } from '../../support/game.ts';
import { choice, event, legal, refusal, testContent } from '../kit.ts';

const offer = (id, group, more = {}) => ({
  id,
  group,
  ...choice([{ type: 'GOLD', value: 5 }], { label: id, ...more }),
});
const OFFERS = [
  ...['a1', 'a2', 'b1', 'b2', 'c1'].map((id) => offer(id, id[0])),
  offer('dear', 'd', { cost: { gold: 999 } }),
  offer('withdrawn', 'e', { pooled: false }),
];
const mode = { id: 'standard', hp: 70, gold: 50, deck: ['smite'], dungeons: ['cellar', 'cellar'] };
const start = (offers, seed = 'test', events = []) =>
  new Game({ seed }, testContent({ offers, events, modes: [{ ...mode, bargain: { event: 'nothing', offers: 4 } }] }));
const labelsOf = ({ view }) => view.chance.choices.map(({ label }) => label);

test('draws by the seed one offer from each group, and none that cannot be taken', () => {
  const draws = Array.from({ length: 20 }, (_, seed) => labelsOf(start(OFFERS, `${seed}`)).join());
  expect(new Set(draws)).toEqual(new Set(['a1,b1,c1', 'a1,b2,c1', 'a2,b1,c1', 'a2,b2,c1']));
  expect(labelsOf(start(OFFERS, '3')).join()).toBe(draws[3]);
});

test('comes before the map, is played like any event, and leaves the map as it was', () => {
  const game = start(OFFERS);
  const { map } = game.state;
  expect(refusal(game, { type: 'enterNode', node: 1 }).code).toBe('not-now');
  expect(refusal(game, { type: 'choose', index: 3 }).code).toBe('bad-choice');
  game.act({ type: 'choose', index: 2 });
  game.act({ type: 'leave' });
  expect(game.view).toMatchObject({ screen: 'map', floor: 0, player: { gold: 55 }, map });
  expect(legal(game)[0].type).toBe('enterNode');
});

test('with nothing to offer, the event keeps its own choices', () => {
  expect(labelsOf(start([]))).toEqual(['Go on']);
});

test('a fight that it leads to is an ordinary one, and does not win the run', () => {
  const game = start([], 'test', [event('nothing', [{ label: 'Fight', outcomes: [{ text: '', fight: 'easy-1' }] }])]);
  game.act({ type: 'choose', index: 0 });
  game.act({ type: 'leave' });
  game.play('smite');
  game.act({ type: 'leave' });
  expect(game.view).toMatchObject({ screen: 'map', floor: 0 });
});

test('the shipped game opens on four offers for every character, but the demo and a practice battle do not', () => {
  for (const character of shipped.characters.keys()) {
    const groups = new Game({ character }).view.chance.offers.map((id) => shipped.offers.get(id).group);
    expect(groups).toEqual(['gift', 'price', 'file', 'gamble']);
  }
  expect(new Game({ mode: DEMO_MODE }).view.screen).toBe('map');
  expect(new Game({ fight: ['warden'] }).view.screen).toBe('battle');
});

test.each([...shipped.offers.keys()])('the shipped offer %s does something, and leads to the map', (id) => {
  const game = new Game();
  game.state = { ...game.state, encounter: { ...game.state.encounter, offers: [id] } };
  const before = game.view;
  for (let step = 0; step < 6 && game.view.screen !== 'map'; step++) game.act(legalActions(shipped, game.state)[0]);
  expect(game.view.screen).toBe('map');
  expect([game.view.player, game.view.file]).not.toEqual([before.player, before.file]);
});
