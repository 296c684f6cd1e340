// What each relic that bends the memory is for, alone and together. relics.test.ts holds each rule to its text.
import { describe, expect, it } from 'vitest';
import { report } from '../../engine/achievements/reporters.ts';
import { amountOf } from '../../engine/battle/measures.ts';
import { watchedTells } from '../../engine/battle/watching.ts';
import { outlookOf, tellsIn } from '../../engine/index.ts';
import { damageBreakdown } from '../../engine/view/breakdown.ts';
import { ofType } from '../engine/kit.ts';
import { Game, shipped, TELLS } from '../support/game.ts';
import { bout } from './bouts.ts';
import { BLOW } from './cards-arena.ts';

const holding = (relics, foes = ['watcher']) => bout({ relics: relics.split(' '), foes });
const boardOf = ({ content, state, board }) => ({ content, run: state, battle: board });
const thresholdOf = (game, tell) => tellsIn(boardOf(game)).get(tell).threshold;
const reactionsTo = (game, ...cards) => ofType(game.plays(...cards).endTurn(), 'tellNoticed').length;
const waits = (count) => Array(count).fill('wait');
const FLURRY = waits(TELLS.get('flurry').threshold);

function knownFor(game, ...known) {
  game.state.file = { marks: Object.fromEntries(known.map((tell) => [tell, 3])), known };
  return game;
}

/** Has foes react, with an opening that one club meets unless another is named. */
function committed(game, foes = [game.foe], type = 'damage') {
  for (const foe of foes) {
    foe.intent = { ...foe.intent, reason: { tell: 'flurry', note: 'watches' } };
    foe.opening = { type, tell: 'flurry', value: BLOW, progress: 0, isMet: false };
  }
  return game;
}

const wounds = ({ board }) => board.enemies.map(({ hp, maxHp }) => maxHp - hp);
const openingsMet = (game) => ofType(game.events, 'wrongFooted').length;

describe('a moved threshold', () => {
  it.each([
    ['felt-slippers', 6],
    ['ear-trumpet', 2],
    ['felt-slippers ear-trumpet', 3],
    ['ear-trumpet felt-slippers', 3],
  ])('with %s, Flurry is noticed at %i cards, as its meter says', (relics, cards) => {
    expect(reactionsTo(holding(relics), ...waits(cards - 1))).toBe(0);
    const game = holding(relics).plays(...waits(cards));
    expect(outlookOf(boardOf(game)).warnings[0]).toMatchObject({ willProvoke: 'yes', progress: { needed: cards } });
    expect(reactionsTo(game)).toBe(1);
  });

  it('with Old News, follows what is Known', () => {
    const game = holding('old-news');
    expect(thresholdOf(game, 'flurry')).toBe(4);
    expect([thresholdOf(knownFor(game, 'flurry'), 'flurry'), thresholdOf(game, 'predictable')]).toEqual([8, 3]);
  });

  it('leaves the File to be fed as before', () => {
    const fedAt = (tells) => [...tells.values()].map(({ fedAt, threshold }) => fedAt ?? threshold);
    expect(fedAt(tellsIn(boardOf(holding('ear-trumpet'))))).toEqual(fedAt(tellsIn(boardOf(bout()))));
  });

  it('is announced as the battle starts', () => {
    expect(ofType(holding('felt-slippers').events, 'triggered')).toMatchObject([{ origin: { id: 'felt-slippers' } }]);
  });
});

describe('an edited memory', () => {
  it('is wiped by Board Duster only for an energy left over', () => {
    expect(reactionsTo(holding('board-duster'), ...FLURRY)).toBe(0);
    expect(reactionsTo(bout({ relics: ['board-duster'], foes: ['watcher'], energy: 0 }), ...FLURRY)).toBe(1);
  });

  it('still lets the end of the turn read the energy that was left', () => {
    const game = holding('board-duster');
    game.board.player.statuses = [{ id: 'tallying', stacks: 1 }];
    const effects = [{ type: 'ARMOUR', value: { per: 'energy', base: 0, times: 1 }, target: 'self' }];
    const tallying = { ...shipped.statuses.get('spotless'), id: 'tallying', triggers: [{ on: 'turnEnd', effects }] };
    game.content = { ...game.content, statuses: new Map([...game.content.statuses, ['tallying', tallying]]) };
    expect(ofType(game.endTurn(), 'defenceChanged')[0]).toMatchObject({ defence: 'armour', amount: 9 });
  });

  it('loses this turn to Spare Shroud too, though the cards still count as played', () => {
    const game = holding('spare-shroud', ['watcher', 'post']).plays(...FLURRY);
    game.foe.hp = 1;
    game.plays('club');
    const cause = { source: 0, target: null, origin: { kind: 'rule', id: '' }, depth: 0 };
    expect(amountOf(boardOf(game), cause, { per: 'cardsThisTurn', base: 0, times: 1 })).toBe(5);
    expect(reactionsTo(game)).toBe(0);
  });

  it('forecasts that Spare Shroud may draw the card that a death slips into the pile', () => {
    const game = holding('spare-shroud', ['post', 'puffcap']);
    Object.assign(game.foe, { hp: 1, statuses: [{ id: 'ripe', stacks: 1 }] });
    const play = { type: 'playCard', card: game.deal('club').uid, target: game.target };
    expect(outlookOf(boardOf(game), play).forecast.hpLost).toEqual({ min: 0, max: 2 });
  });

  it('is not said to be full for good', () => {
    const game = holding('spare-shroud');
    game.foe.prepared = ['heavyHitter'];
    const warning = outlookOf(boardOf(game.plays('club'))).warnings.find(({ tell }) => tell === 'heavyHitter');
    expect(warning).toMatchObject({ isSettled: false, distance: 'Full until it is emptied' });
  });

  it('is filled by Full Confession, which the forecast knows', () => {
    const game = knownFor(holding('full-confession'), 'flurry');
    expect(outlookOf(boardOf(game)).warnings[0]).toMatchObject({ tell: 'flurry', willProvoke: 'yes' });
    expect([reactionsTo(game), game.board.hand.length]).toEqual([1, 6]);
  });
});

describe('the record', () => {
  it('misses the first card of each turn with Sealed Lips, and its damage', () => {
    const game = holding('sealed-lips');
    for (const turn of [1, 2]) {
      game.plays('club', 'club').endTurn();
      expect(game.board.memory.snapshot).toMatchObject({ attackCardsPlayed: turn, damageDealtLastTurn: BLOW });
    }
  });

  it('misses the four cards after a wrong-footing with Smoke Pellet', () => {
    const game = committed(holding('smoke-pellet')).plays('club', ...waits(5));
    expect(game.board.memory.snapshot).toMatchObject({ attackCardsPlayed: 1, skillCardsPlayed: 1 });
  });

  it('has every card twice with Loudhailer, which repeats only the dear ones', () => {
    const game = holding('loudhailer').plays('ATTACK');
    game.playNew('ATTACK', { costChange: 1 });
    expect([game.dealt, game.board.memory.snapshot.attackCardsPlayed]).toEqual([3 * BLOW, 4]);
  });
});

describe('who looks', () => {
  it('is held to one tell by Blinkers', () => {
    const game = holding('blinkers');
    game.foe.prepared = ['burst', 'digging'];
    expect(watchedTells(boardOf(game), game.board.enemies)).toEqual(['burst']);
    expect(reactionsTo(game, ...FLURRY)).toBe(0);
  });

  it('is everyone with Wanted Poster', () => {
    const game = knownFor(holding('wanted-poster'), 'flurry');
    game.open(['brute', 'brute']);
    expect([reactionsTo(game, ...FLURRY), wounds(game)]).toEqual([2, [7, 7]]);
  });
});

describe('a turned attack', () => {
  it('hits the other foe with Bent Signpost, Strength and all, as forecast', () => {
    const game = committed(holding('bent-signpost', ['post', 'brute'])).plays('club');
    game.foe.statuses.push({ id: 'strength', stacks: 3 });
    game.board.enemies[0].statuses = [{ id: 'spikes', stacks: 5 }];
    expect(outlookOf(boardOf(game)).forecast.reasons).toEqual(['brute deals 0, because it will hit another enemy']);
    game.endTurn();
    expect([game.lost, wounds(game)]).toEqual([0, [BLOW + 3, BLOW]]);
    game.endTurn();
    expect(game.lost).toBe(BLOW + 3);
  });

  it('finds the player after all if the other foe has gone', () => {
    const game = committed(holding('bent-signpost', ['post', 'brute'])).plays('club');
    game.board.enemies.shift();
    game.endTurn();
    expect(game.lost).toBe(BLOW);
  });

  it("comes from the Blind with Donkey's Tail", () => {
    const game = holding('donkeys-tail', ['brute', 'brute']);
    game.endTurn();
    expect([game.lost, wounds(game)]).toEqual([BLOW, [BLOW, 0]]);
  });

  it('comes back off Tennis Racket only from a foe with an opening', () => {
    const game = committed(holding('tennis-racket', ['brute', 'brute']), undefined, 'block');
    game.plays('duck', 'duck').endTurn();
    expect(wounds(game)).toEqual([0, BLOW]);
  });

  it('lands on a lone foe itself with Garden Rake', () => {
    const game = committed(holding('garden-rake')).plays('club');
    game.endTurn();
    expect([game.lost, game.dealt]).toEqual([0, BLOW + 1.5 * BLOW]);
  });
});

describe('openings', () => {
  it('are on every foe for one turn with Tin Opener, and all fall with Dominoes', () => {
    const game = holding('tin-opener dominoes', ['post', 'post', 'post']).plays('club');
    expect(openingsMet(game)).toBe(3);
    game.endTurn();
    expect(game.board.enemies.filter(({ opening }) => opening)).toEqual([]);
  });

  it('follow one another with Chain Letter, until a round is missed', () => {
    const game = committed(holding('chain-letter', ['post']));
    const isOpenAfter = (...cards) => game.plays(...cards).endTurn() && game.foe.opening !== undefined;
    expect([isOpenAfter('club'), isOpenAfter('club'), isOpenAfter(), isOpenAfter('club')]).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });

  it('come every turn with Glass House, and grow', () => {
    const game = holding('glass-house', ['post']);
    const first = game.foe.opening.value;
    game.endTurn();
    expect(game.foe.opening.value).toBeGreaterThan(first);
  });

  it.each([
    [1, 20, 1, 12],
    [0, 20, 0, 20],
    [1, 7, 0, 7],
  ])('with Brown Envelope, %i energy and %i gold meet %i and leave %i', (energy, gold, met, left) => {
    const game = committed(bout({ relics: ['brown-envelope'], foes: ['brute'], energy }));
    game.state.gold = gold;
    game.endTurn();
    expect([openingsMet(game), game.state.gold]).toEqual([met, left]);
  });

  it('come again with Nesting Doll, each larger, and the forecast means the new one', () => {
    const game = committed(holding('nesting-doll'));
    const { uid: card } = game.deal('club');
    const [after] = outlookOf(boardOf(game), { type: 'playCard', card, target: game.target }).openings;
    expect(after).toMatchObject({ willBeMet: 'no', needs: 6 });
    game.plays('club', 'club');
    expect([game.foe.opening.value, game.board.energy]).toEqual([12, 10]);
  });

  it('compound with Pawn Ticket', () => {
    const game = holding('pawn-ticket');
    for (const _ of [1, 2]) committed(game).plays('club');
    const sum = damageBreakdown(boardOf(game), game.deal('club'), game.target);
    expect(sum).toBe('20 x1.5 Wrong-footed x1.44 In Arrears');
    expect(ofType(game.playNew('club'), 'damaged')[0].amount).toBe(Math.floor(BLOW * 1.5 * 1.2 * 1.2));
  });

  it('pay twice with Stuffed Parrot', () => {
    expect(committed(holding('stuffed-parrot loose-flagstone')).plays('club').dealt).toBe(BLOW + 7 + 7);
  });
});

describe('the state of the meters', () => {
  it('repeats cards with Bingo Card, the more with Ear Trumpet', () => {
    const repeatsWith = (...relics) => {
      const game = bout({ relics, energy: 0 }).plays('club', 'club');
      game.endTurn();
      return game.has('ditto');
    };
    expect([repeatsWith('bingo-card'), repeatsWith('bingo-card', 'ear-trumpet')]).toEqual([0, 1]);
  });

  it.each([
    ['clean-bib', [], 1.5],
    ['clean-bib', FLURRY, 1],
    ['clean-bib board-duster', FLURRY, 1.5],
  ])('with %s, after %j, multiplies a blow by %d', (relics, cards, factor) => {
    const game = holding(relics);
    game.plays(...cards).endTurn();
    expect(game.plays('club').dealt).toBe(factor * BLOW);
  });
});

describe('boss relics', () => {
  it('Set Menu serves four cards of any price', () => {
    const game = bout({ relics: ['set-menu'], energy: 0 }).plays('ATTACK', 'SKILL', 'POWER', 'ATTACK');
    expect(() => game.plays('wait')).toThrow(/cannot play/);
  });

  it('Swing Door deals Block as damage, and no meter has the damage', () => {
    const game = holding('swing-door').plays('duck');
    expect([game.dealt, game.board.memory.snapshot.largestHit]).toEqual([BLOW, 0]);
  });

  it('Tea Trolley stops every third round of attacks', () => {
    const game = holding('tea-trolley', ['brute']);
    const blows = [1, 2, 3, 4].map(() => ofType(game.endTurn(), 'damaged')[0].amount);
    expect(blows).toEqual([BLOW, BLOW, 0, BLOW]);
  });

  it.each(['glass-heart', 'lead-crown', 'tithe-bowl', 'short-list', 'signed-pledge', 'in-tray'])(
    '%s is no longer found, and still works where it is named',
    (id) => {
      expect(new Game().state.rules.pools.relics).not.toContain(id);
      expect(new Game({ fight: ['loose-skull'], relics: [id] }).battle.energy).toBe(4);
    },
  );
});

describe('every chain at once', () => {
  const CHAINS = 'tin-opener dominoes nesting-doll pawn-ticket stuffed-parrot loose-flagstone';

  it('runs out within the turn, against foes that cannot die', () => {
    const game = holding(CHAINS, ['post', 'post', 'post']);
    for (const foe of game.board.enemies) Object.assign(foe, { hp: 1e7, maxHp: 1e7 });
    game.plays(...Array(6).fill('club'));
    const [met, { energy }] = [openingsMet(game), game.board];
    game.plays(...Array(6).fill('club'));
    expect(met).toBeGreaterThanOrEqual(5);
    expect([openingsMet(game), game.board.energy]).toEqual([met, energy]);
  });

  it('is reported to the achievements, as are a wiped memory and a foe killed by its friend', () => {
    const tricksOf = (game, act) => {
      const before = game.state;
      return report(game.content, before, null, act(game)).facts.filter(({ type }) => type === 'trick');
    };
    const chain = tricksOf(holding(CHAINS, ['post', 'post', 'post']), (game) => game.playNew('club'));
    expect(chain).toContainEqual({ type: 'trick', trick: 'chain', size: 5 });
    const brawl = holding('donkeys-tail board-duster', ['post', 'brute']);
    brawl.board.enemies[0].hp = 1;
    expect(tricksOf(brawl, (game) => game.endTurn()).map(({ trick }) => trick)).toEqual([
      'metersEmptied',
      'friendlyFire',
    ]);
  });
});
