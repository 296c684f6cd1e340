import { describe, expect, test } from 'vitest';
import { logLine } from '../../components/animation/log.ts';
import { inScenes } from '../../components/animation/scene.ts';
import { spokenBattle } from '../../components/battle/spoken-battle.ts';
import { enemyInBattle } from '../../components/details/battle-details.ts';
import { intentGists } from '../../components/details/gists.ts';
import { glossaryFor } from '../../components/details/glossary.ts';
import { situationOf } from '../../components/details/situation.ts';
import { block, damage, give } from '../engine/kit.ts';
import { contentWith, Game, shipped } from '../support/game.ts';
import { KEYS, play } from './play.tsx';
import { fight } from './props.ts';
import { SIZES, sweep } from './sweep.ts';

const card = (name, effects, more = {}) => ({
  id: `t-${name.toLowerCase()}`,
  name,
  type: 'SKILL',
  cost: 0,
  effects,
  ...more,
});
const enemy = (name, effects) => ({
  id: `t-${name.toLowerCase()}`,
  name,
  hp: 50,
  art: ['(o)'],
  moves: [{ id: 'move', name: 'Move', effects }],
  ai: { type: 'cycle', cycle: ['move'] },
});
const opener = true;
const content = contentWith({
  statuses: [{ id: 't-chi', name: 'Chi', kind: 'buff' }],
  cards: [
    card('Gather', [give('t-chi', 3, 'self')]),
    card('Palm', [damage(9)], { cost: 1, price: { status: 't-chi', stacks: 2 }, opener }),
    card('Peek', [{ type: 'LOOK', value: 10 }], { opener }),
    card('Seek', [{ type: 'CHOOSE', verb: 'search', upTo: true }], { opener }),
    card('Browse', [{ type: 'ADD_CARD', outOf: 5 }], { opener }),
    card('Fork', [{ type: 'ONE_OF', options: [[damage(8)], [block(6)]] }], { opener }),
    card('Oak', [damage(2), { type: 'GROW', value: 3 }, { type: 'REPLAY' }]),
    card('Sale', [{ type: 'COST', cards: 'hand', value: -9 }], { exhaust: true }),
    card('Taunt', [{ type: 'DARE' }]),
    card('Sly', [damage(1)], { recordedAs: 'POWER' }),
  ],
  enemies: [
    enemy('Thief', [{ type: 'STEAL', value: 9 }, { type: 'RETREAT' }]),
    enemy('Post', [block(1)]),
    enemy('Brute', [damage(5)]),
    enemy('Robber', [
      { type: 'STEAL', value: 3 },
      { type: 'STEAL', value: 20 },
    ]),
  ],
  relics: [
    {
      id: 't-tub',
      name: 'Tub',
      rarity: 'common',
      triggers: [{ on: 'turnStart', effects: [{ type: 'ONE_OF', options: [[block(2)], [block(3)]] }] }],
    },
  ],
  characters: [{ ...shipped.characters.get('wanderer'), id: 't-dipper', relics: ['t-tub'] }],
});
const ASKERS = ['t-palm', 't-peek', 't-seek', 't-browse', 't-fork'];
const DECK = [...ASKERS, 'strike', 'guard', 'crack', 'strike', 'deploy-droid', 'guard'];
const namesOf = (cards) => cards.map(({ id }) => content.cards.get(id).name);

test('a price and every kind of question are whole', async () => {
  const game = await play(fight(['dark-acolyte'], DECK), { content });
  expect(game.screen()).toMatch(/1◆ 2 Chi/);
  const faults = [];
  for (const [name, answer] of [
    ['Fork', '2'],
    ['Seek', 'n'],
    ['Peek', 'n'],
    ['Browse', '1'],
  ]) {
    await game.resize(140, 42);
    await game.playCard(name);
    await game.press(KEYS.right);
    faults.push(...(await sweep(game, SIZES.slice(0, 3))));
    await game.press(answer);
  }
  expect(faults).toEqual([]);
  expect(game.screen()).toMatch(/Turn 1[\s\S]*Block 6[\s\S]*E end turn/);
});

test.each([
  [1, true],
  [4, false],
])('against %i enemies, whether a question names the hand that its answers cover', async (count, isNamed) => {
  const game = await play(fight(Array(count).fill('t-post'), ['t-peek', 't-browse']), { content });
  await game.playCard('Browse');
  expect(game.screen().includes('You hold Peek.')).toBe(isNamed);
  await game.press('i');
  expect(game.screen()).toContain('Peek');
});

const start = (deck, enemies = ['t-post']) => new Game({ fight: enemies, deck }, content);
const playing = (game, id) => {
  const { uid } = game.battle.hand.find((it) => it.id === id);
  const isAimed = /damage/i.test(JSON.stringify(content.cards.get(id).effects));
  return { type: 'playCard', card: uid, ...(isAimed && { target: game.battle.enemies[0].uid }) };
};

function told(game, action) {
  const before = game.view;
  const events = game.act(action);
  return inScenes(content, [before, game.view], events, logLine)
    .flatMap((line) => line?.text ?? [])
    .join(' ');
}

describe('the log tells of', () => {
  test.each([
    ['a price', ['t-gather', 't-palm'], 'You play Palm for 2 Chi. Post takes 9.'],
    ['growth and a replay', ['t-oak'], 'Oak grows: +3. Oak plays again. Post takes 5. Oak grows: +3.'],
    ['a disguise', ['t-sly'], 'They record it as: power.'],
  ])('%s', (_, deck, text) => {
    const game = start(deck);
    expect(deck.map((id) => told(game, playing(game, id))).at(-1)).toContain(text);
  });

  test('a change of cost, and a card that is exhausted', () => {
    const game = start(['t-sale', 'guard']);
    expect(told(game, playing(game, 't-sale'))).toBe('You play Sale. Guard is free this turn. Sale is exhausted.');
  });

  test('a theft and a retreat, but not of Block that lapses', () => {
    const game = start(['guard'], ['t-thief', 't-post']);
    game.act(playing(game, 'guard'));
    const text = told(game, { type: 'endTurn' });
    expect(text).toContain('Thief takes 9 of your gold. Thief falls back.');
    expect(text).not.toContain('lose');
  });
});

const gists = (intent) => intentGists(content, intent).map(({ wordings }) => wordings[0]);
const heard = (game) => spokenBattle({ situation: situationOf(content, game.state), selected: 0 }).join('\n');

test('a dare is named in the log, on the intent, in Inspect and to a screen reader', () => {
  const game = start(['t-taunt', 'guard'], ['t-brute']);
  const taunt = { ...playing(game, 't-taunt'), target: game.battle.enemies[0].uid };
  expect(told(game, taunt)).toBe('You play Taunt. You dare Brute.');
  const [brute] = game.battle.enemies;
  expect(gists(brute.intent)).toEqual(['Dared']);
  expect(enemyInBattle(situationOf(content, game.state), brute).text).toContain(
    'It is dared, so that is twice its usual blow.',
  );
  expect(heard(game)).toContain('it hits for 10. It is dared');
  expect(told(game, playing(game, 'guard'))).not.toContain('dare');
});

test.each([
  ['When you tell a lie: heal 1 HP.', ['lie']],
  ['When you lie low: remove a card.', []],
  ['Step to the front.', []],
])('the glossary for "%s" is %j', (text, terms) => {
  expect(glossaryFor(content, text).map(({ term }) => term)).toEqual(terms);
});

test('two thefts in one intent read as their sum', () => {
  const [robber] = start(['guard'], ['t-robber']).battle.enemies;
  expect(gists(robber.intent)).toEqual(['Steals 23 gold']);
});

test('an answer before the turn is not blamed for a turn in which nothing is played', () => {
  const game = new Game({ fight: ['proctor'], character: 't-dipper' }, content);
  const { row, consider } = situationOf(content, game.state);
  expect(row.map(({ action }) => consider(action).words)).toEqual([['+2 Block.'], ['+3 Block.']]);
});

test('a question before the turn does not hide what is incoming', () => {
  const game = new Game({ fight: ['t-brute'], character: 't-dipper' }, content);
  expect(situationOf(content, game.state).outlook.forecast.hpLost).toEqual({ min: 2, max: 3 });
});

describe('a screen reader hears', () => {
  test('a price, and how a reaction could be wrong-footed', () => {
    expect(heard(start(['t-palm'], ['proctor']))).toMatch(
      /Proctor is wrong-footed if you block it all[\s\S]*Palm, skill, 1 energy and 2 Chi, cannot be played/,
    );
  });

  test("a rival's name and what it is prepared for, which the log opens with too", () => {
    const game = start(['guard']);
    const { encounter } = game.state;
    const rival = { ...encounter.enemies[0], title: { name: 'Odo', epithet: 'the Sour' }, prepared: ['flurry'] };
    game.state = { ...game.state, encounter: { ...encounter, enemies: [rival] } };
    expect(heard(game)).toMatch(/Odo the Sour, 50 of 50 HP.*It came prepared for Flurry/);
    const [line] = inScenes(content, [game.view, game.view], [{ type: 'battleStarted' }], logLine);
    expect(line.text).toBe('Odo the Sour has been waiting. Odo came prepared for Flurry.');
  });

  test('the cards that were looked at, in the order of the draw', () => {
    const game = start(DECK);
    game.act(playing(game, 't-peek'));
    const listed = [...heard(game).matchAll(/^Choice \d: ([^,]+)/gm)].map(([, name]) => name);
    expect(listed).toEqual(namesOf(game.state.encounter.draw.toReversed()));
  });
});

test('so do two gains of one status, but not two of different ones', () => {
  const gain = (status, value) => ({ type: 'STATUS', status, value, target: 'self' });
  const intent = {
    type: 'BUFF',
    multiplier: 1,
    effects: [gain('strength', 2), gain('spikes', 1), gain('strength', 1)],
  };
  expect(gists(intent)).toEqual(['+3 Strength', '+1 Spikes']);
});
