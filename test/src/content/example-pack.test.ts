import { expect, it } from 'vitest';
import { cardText, createBot } from '../../../engine/index.ts';
import { loadContent } from '../../../src/content/load.ts';
import { createMemorySession } from '../../../src/session/index.ts';
import { playRun } from '../../../src/simulate/play-run.ts';
import { Game } from '../../support/game.ts';

const content = loadContent('docs/examples/pack');
const deck = Array(5).fill('snuff');

/** The pack's event on every first floor, so that no seed has to be hunted for. */
function atTheEvent() {
  const script = [
    { roomType: 'EVENT', event: 'last-candle' },
    { roomType: 'COMBAT', encounter: 'wick-thief' },
    { roomType: 'FINAL' },
  ];
  const dungeons = new Map([...content.dungeons].map(([id, dungeon]) => [id, { ...dungeon, script }]));
  const modes = new Map([...content.modes].map(([id, mode]) => [id, { ...mode, bargain: undefined }]));
  const game = new Game({ deck }, { ...content, dungeons, modes });
  goOn(game);
  return game;
}

const goOn = (game) =>
  game.act({ type: 'enterNode', node: game.view.map.nodes.find(({ state }) => state === 'AVAILABLE').id });

it('has an event that gives the relic and starts the fight, in which the thief reads a tell', () => {
  const game = atTheEvent();
  game.act({ type: 'choose', index: 0 });
  game.act({ type: 'leave' });
  for (let turn = 0; turn < 3; turn++) game.endTurn();
  expect(game.battle.enemies).toMatchObject([
    { id: 'wick-thief', intent: { type: 'ATTACK', value: 4, reason: expect.anything() } },
  ]);
  expect(game.battle.block).toBe(3);
});

it('has a potion that grows with the turn', () => {
  const game = atTheEvent();
  game.act({ type: 'choose', index: 1 });
  game.act({ type: 'leave' });
  goOn(game);
  game.act({ type: 'usePotion', slot: game.state.potions.indexOf('hot-wax'), target: game.battle.enemies[0].uid });
  expect(game.battle.enemies[0].hp).toBe(30 - 6);
});

it('has a card that wins the fight and unlocks the achievement', () => {
  expect(cardText(content, content.cards.get('snuff'))).toContain('7 damage');
  const session = createMemorySession(content);
  const events = [];
  session.subscribe((heard) => events.push(...heard));
  session.startRun({ seed: 'example', fight: ['wick-thief'], deck: deck.map((id) => `${id}+`) });
  const { hand, enemies } = session.snapshot().run.encounter;
  for (const { uid } of hand) session.act({ type: 'playCard', card: uid, target: enemies[0].uid });
  expect(session.snapshot().run.ending.outcome).toBe('victory');
  expect(events).toContainEqual(expect.objectContaining({ type: 'achievementUnlocked', name: 'Lights Out' }));
});

it("has a boss that reads the pack's own tell", () => {
  const ash = { ...content.cards.get('guard'), id: 'ash', exhaust: true };
  const cards = new Map([...content.cards, ['ash', ash]]);
  const game = new Game({ fight: ['chandler'], deck: ['ash', 'ash'] }, { ...content, cards });
  game.endTurn();
  for (const { uid } of game.battle.hand) game.act({ type: 'playCard', card: uid });
  game.endTurn();
  expect(game.battle.enemies[0].intent).toMatchObject({ value: 24, reason: 'wasteful' });
});

it('has a character whose Cinders make Wax, and show its tell at once only if they are played', () => {
  const wastefulAfter = (played) => {
    const game = new Game({ character: 'taper', fight: ['chandler'], deck: ['light-up'] }, content);
    expect(game.view.file.known).toEqual(['wasteful']);
    game.play('light-up');
    for (const id of played) game.play(id);
    game.endTurn();
    expect(game.battle.statuses).toContainEqual(expect.objectContaining({ id: 'wax', stacks: 2 }));
    expect(game.battle.enemies[0].hp).toBe(130 - 4 - 2 - 2);
    return game.battle.memory.cardsBurnedLastTurn;
  };
  expect([wastefulAfter(['cinder', 'cinder']), wastefulAfter([])]).toEqual([2, 0]);
});

it('has a character with which a bot finishes a run, playing every card of its own', () => {
  const own = [...content.cards.values()].filter(({ character }) => character === 'taper').map(({ id }) => id);
  const deck = [...content.characters.get('taper').deck, ...own];
  const played = new Set();
  // One run of random play can end without ever picking some card.
  for (const seed of ['one', 'two', 'three']) {
    const setup = { seed, character: 'taper', deck, relics: ['drip-tray', 'tinderbox'], hp: 300 };
    const end = playRun(content, new Game(setup, content).state, createBot(content, 'random', seed), ({ events }) => {
      for (const { type, card } of events) if (type === 'cardResolved') played.add(card.id);
    });
    expect(end.ending).not.toBeNull();
  }
  expect(own.filter((id) => !played.has(id))).toEqual([]);
});
