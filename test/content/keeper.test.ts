import { describe, expect, test } from 'vitest';
import { legalActions } from '../../engine/index.ts';
import { lineupOf, openBattle } from '../../engine/rooms/battle-room.ts';
import { applyRoomResult } from '../../engine/rooms/flow.ts';
import { bossParley } from '../../engine/rooms/parley.ts';
import { sentenceFor, sentencesIn, witnessesOf } from '../../engine/run/court.ts';
import { contentWith, Game, shipped } from '../support/game.ts';
import { arrange, endTurnShowing, memoryShowing, ofType, stacks } from './enemies-support.ts';

const card = (id, type, ...effects) => ({ id, name: id, type, cost: 0, effects });
const foe = (id, hp, blow, tell, more) => ({
  id,
  name: id,
  hp,
  moves: [{ id: 'swipe', name: 'Swipe', effects: [{ type: 'DAMAGE', ...blow }] }],
  ai: { type: 'cycle', cycle: ['swipe'] },
  reactions: [{ tell, note: 'winces', multiplier: 2 }],
  ...more,
});
const content = contentWith({
  cards: [
    card('jab', 'ATTACK', { type: 'DAMAGE', value: 10 }),
    card('maul', 'ATTACK', { type: 'DAMAGE', value: 200 }),
    { ...card('rout', 'SKILL', { type: 'LOSE_HP', value: 99, target: 'allFoes' }), retain: true },
    card('hex', 'SKILL', { type: 'STATUS', status: 'weak', value: 1, target: 'target' }),
    card('wall', 'SKILL', { type: 'BLOCK', value: 50 }),
  ],
  enemies: [
    foe('giant', 400, { value: 40 }, 'hexer'),
    foe('gnat', 25, { value: 1, hits: 2 }, 'digging'),
    foe('queen', 50, { value: 1 }, 'burst', {
      moves: [{ id: 'swipe', name: 'Lay', effects: [{ type: 'SUMMON', enemy: 'gnat' }] }],
    }),
  ],
  encounters: [{ id: 'gnats', enemies: ['gnat'] }],
});
const DECK = ['jab', 'jab', 'maul', 'hex', 'wall'];
const { stages } = shipped.enemies.get('keeper').ai;
const [usher, writ] = ['usher', 'writ'].map((id) => shipped.enemies.get(id));
const copies = (...ids) => ids.map((id, uid) => ({ uid, id, upgraded: false }));
const knownFor = (...known) => ({ known, marks: Object.fromEntries(known.map((tell) => [tell, 3])) });
const keeperIn = (game) => game.battle.enemies.find(({ id }) => id === 'keeper');

/** A fight in the first room of a run that has this behind it. */
function fightAfter(record, encounter = 'the-reckoning', deck = DECK) {
  const game = new Game({ deck, hp: 9000, relics: [] }, content);
  const draft = { content, run: { ...game.state, activeNode: game.state.map.nodes[1].id, ...record }, events: [] };
  applyRoomResult(draft, openBattle(draft, lineupOf(draft, encounter)));
  return Object.assign(game, { state: draft.run, events: draft.events });
}

/** Gives the events of entering the stage. */
function skipTo(game, id) {
  arrange(game, (battle) => {
    battle.enemies = battle.enemies.filter((enemy) => enemy.id === 'keeper');
    Object.assign(battle.enemies[0], { statuses: [] });
    Object.assign(battle.enemies[0].ai, { phase: stages.findIndex((stage) => stage.id === id), step: 0 });
  });
  return endTurnShowing(game);
}

describe('the record of a run', () => {
  test('counts who reacted, and to what', () => {
    const game = fightAfter({}, 'gnats');
    for (const _ of [1, 2]) endTurnShowing(game, memoryShowing('digging'));
    expect(witnessesOf({ content, run: game.state })).toEqual([{ enemy: 'gnat', tell: 'digging', times: 2 }]);
  });

  test('keeps the best turn, the winning one included, and nothing that went unrecorded', () => {
    const game = fightAfter({}, 'gnats', ['jab', 'maul', 'hex@redacted', 'wall']);
    game.play('jab');
    game.endTurn();
    for (const id of ['wall', 'hex', 'maul']) game.play(id);
    expect(game.state.bestTurn).toMatchObject({ damage: 200, cards: [{ id: 'maul' }, { id: 'wall' }] });
  });

  test('does not trade it for a lesser one', () => {
    const bestTurn = { damage: 201, cards: copies('jab') };
    const game = fightAfter({ bestTurn }, 'gnats');
    game.play('maul');
    expect(game.state.bestTurn).toEqual(bestTurn);
  });
});

describe('witnesses', () => {
  const reactionsMet = {
    gnat: { digging: 2 },
    queen: { burst: 9 },
    warden: { burst: 9 },
    giant: { hexer: 3, burst: 1 },
  };

  test('are those that reacted most, but for bosses and any that summon', () => {
    expect(witnessesOf({ content, run: { reactionsMet } }).map(({ enemy }) => enemy)).toEqual(['giant', 'gnat']);
  });

  test('are the size of his staff, whatever their own, and say what they noticed', () => {
    const game = fightAfter({ reactionsMet });
    const heaviest = ({ moves }) => moves[0].effects[0].value;
    expect(ofType(game.events, 'witnessCalled')).toMatchObject([{ tell: 'digging', times: 2 }]);
    expect(game.battle.enemies[0]).toMatchObject({ id: 'gnat', hp: writ.hp, isMinion: true });
    expect(game.battle.enemies[0].intent).toMatchObject({ value: Math.floor(heaviest(writ) / 2), hits: 2 });
    skipTo(game, 'wave-2');
    expect(game.battle.enemies[0]).toMatchObject({ id: 'giant', hp: usher.hp, intent: { value: heaviest(usher) } });
  });

  test('look for their tell even when he is prepared for two others, within the limit of four', () => {
    const game = fightAfter({ reactionsMet, file: knownFor('burst', 'entrenched') });
    const watched = new Set(game.battle.enemies.flatMap(({ watching }) => watching.map(({ tell }) => tell)));
    expect([...watched]).toEqual(expect.arrayContaining(['burst', 'entrenched', 'digging']));
    expect(watched.size).toBe(4);
  });

  test('never bring company, whoever they are, and the hearing ends when they fall', () => {
    const everyone = Object.fromEntries([...shipped.enemies.values()].map(({ id }) => [id, { flurry: 1 }]));
    const called = witnessesOf({ content, run: { reactionsMet: everyone } });
    const unruly = called.filter(({ enemy }) => {
      const game = fightAfter({ reactionsMet: { giant: { hexer: 9 }, [enemy]: { flurry: 1 } } }, 'the-reckoning', [
        'rout',
      ]);
      for (const _ of [1, 2, 3, 4]) endTurnShowing(game);
      const joined = ofType(game.events, 'enemySummoned').length;
      for (let turn = 0; turn < 4 && keeperIn(game).stage.index === 0; turn++) {
        if (legalActions(content, game.state).some(({ card }) => card === 1)) game.play('rout');
        endTurnShowing(game);
      }
      return joined !== 2 || keeperIn(game).stage.index === 0;
    });
    expect(called.length).toBeGreaterThan(40);
    expect(unruly).toEqual([]);
  });

  test('are his own staff where there is no record', () => {
    expect(fightAfter({}).battle.enemies.map(({ id }) => id)).toEqual(['writ', 'usher', 'keeper']);
  });
});

describe('the evidence', () => {
  const fireball = shipped.enemies.get('keeper').moves.find(({ id }) => id === 'fireball').effects[0].value;
  const inRecess = (bestTurn) => {
    const game = fightAfter({ bestTurn });
    skipTo(game, 'break');
    return game;
  };
  const playedBack = (events) =>
    ofType(events, 'damaged').flatMap(({ origin, amount }) => (origin.id === 'exhibit-a' ? amount : []));
  const exhibits = (game) => keeperIn(game).evidence?.cards.map(({ id }) => id);

  test('is shown a turn before it is meant, and played back with a hit for each card', () => {
    const game = inRecess({ damage: 24, cards: copies('jab', 'jab', 'hex') });
    expect([keeperIn(game).intent.name, exhibits(game)]).toEqual(['Turn the Page', ['jab', 'jab', 'hex']]);
    endTurnShowing(game);
    const events = endTurnShowing(game);
    expect(playedBack(events)).toEqual([8, 8, 8]);
    expect([stacks(game.battle, 'weak'), exhibits(game)]).toEqual([1, undefined]);
  });

  test('is no heavier than a Fireball, however great the turn', () => {
    const game = inRecess({ damage: 9000, cards: copies(...Array(40).fill('maul')) });
    endTurnShowing(game);
    const { value, hits } = keeperIn(game).intent;
    expect(hits).toBe(5);
    expect(value * hits).toBeLessThanOrEqual(fireball);
  });

  test('loses a card, and all that it does, for each of that name that is played, even at the last moment', () => {
    const game = inRecess({ damage: 24, cards: copies('jab', 'wall', 'maul') });
    game.play('jab');
    game.play('jab');
    endTurnShowing(game);
    expect(keeperIn(game).intent).toMatchObject({ hits: 2, effects: [{}, { type: 'BLOCK' }, { type: 'EVIDENCE' }] });
    game.play('wall');
    expect(keeperIn(game).intent).toMatchObject({ hits: 1, value: 8, effects: [{}, { type: 'EVIDENCE' }] });
  });

  test('does nothing once it is all struck out', () => {
    const game = inRecess({ damage: 24, cards: copies('jab') });
    endTurnShowing(game);
    game.play('jab');
    expect(playedBack(endTurnShowing(game))).toEqual([]);
  });

  test("is this fight's best turn where there is no record, and his own move if there has been none", () => {
    const game = fightAfter({});
    game.play('jab');
    game.endTurn();
    skipTo(game, 'break');
    expect(exhibits(game)).toEqual(['jab']);
    const idle = inRecess(undefined);
    endTurnShowing(idle);
    expect(keeperIn(idle).intent).toMatchObject({ name: 'Exhibit A', type: 'ATTACK', hits: 3 });
  });
});

describe('the sentence', () => {
  const sentenceOf = (file) => sentenceFor({ content, run: { file } }, 'probation');

  test('differs for every reputation', () => {
    const all = [...shipped.reputations.values()].map(({ pairs }) => sentenceOf(knownFor(...pairs[0])));
    expect(new Set([...all, 'probation']).size).toBe(shipped.reputations.size + 1);
  });

  test('goes by a Known tell without one, and marks alone leave a File clean', () => {
    for (const { id, sentence } of shipped.tells.values()) expect(sentenceOf(knownFor(id))).toBe(sentence);
    expect([sentenceOf({ known: [], marks: { burst: 2 } }), sentenceOf(undefined)]).toEqual(['probation', 'probation']);
  });

  /** A round that gives every rule its occasion, and all that it leaves the player with. */
  function roundUnder(sentence) {
    const busy = contentWith({
      cards: [
        card('wall', 'SKILL', { type: 'BLOCK', value: 50 }, { type: 'DEPLOY', droid: 'sentry' }),
        card(
          'hex',
          'SKILL',
          { type: 'STATUS', status: 'weak', value: 2, target: 'target' },
          { type: 'DRAW', value: 1 },
        ),
        card('jab', 'ATTACK', { type: 'DAMAGE', value: 10 }),
      ].map((it) => ({ ...it, opener: it.id !== 'jab' })),
      enemies: [foe('giant', 400, { value: 5 }, 'flurry')],
    });
    const game = new Game({ fight: ['giant'], deck: ['wall', 'hex', ...Array(9).fill('jab')], relics: [] }, busy);
    arrange(game, ({ player }) => Object.assign(player, { statuses: sentence ? [{ id: sentence, stacks: 1 }] : [] }));
    const start = game.events.length;
    for (const id of ['wall', 'hex', 'jab', 'jab', 'jab'])
      if (game.battle.hand.some((it) => it.id === id)) game.play(id);
    game.endTurn();
    return game.events.slice(start).filter(({ type }) => type !== 'triggered');
  }

  test.each([...sentencesIn(shipped)])('%s changes how a round goes', (sentence) => {
    expect(roundUnder(sentence)).not.toEqual(roundUnder(undefined));
  });
});

test('two runs give two fights with nothing of the trial in common, as the parley foretells', () => {
  const trialOf = (record) => {
    const game = fightAfter(record);
    for (const stage of ['break', 'wave-2', 'ice']) skipTo(game, stage);
    const named = [
      ...ofType(game.events, 'witnessCalled').map(
        ({ enemy }) => ofType(game.events, 'enemySummoned').find((it) => it.enemy === enemy).id,
      ),
      ...ofType(game.events, 'evidenceEntered').flatMap(({ cards }) => cards.map(({ id }) => id)),
      ...ofType(game.events, 'sentencePassed').map(({ status }) => content.statuses.get(status).name),
    ];
    const { text } = bossParley({ content, run: game.state }, 'the-reckoning').parley;
    expect(named.filter((name) => !text.includes(name))).toEqual([]);
    return named;
  };
  const brawler = { file: knownFor('aggressive', 'flurry'), reactionsMet: { gnat: { digging: 1 } } };
  const schemer = { file: knownFor('hexer', 'entrenched'), reactionsMet: { giant: { hexer: 1 } } };
  expect(trialOf({ ...brawler, bestTurn: { damage: 40, cards: copies('jab') } })).toEqual([
    'gnat',
    'jab',
    'House Arrest',
  ]);
  expect(trialOf({ ...schemer, bestTurn: { damage: 40, cards: copies('hex') } })).toEqual(['giant', 'hex', 'Contempt']);
});
