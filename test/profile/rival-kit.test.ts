import { describe, expect, it } from 'vitest';
import { wielded } from '../../engine/battle/wielding.ts';
import { BLANK_PROFILE, createBot, outlookOf, viewOf, wieldedText } from '../../engine/index.ts';
import { traitOf } from '../../engine/rooms/rival-kit.ts';
import { shipped } from '../support/game.ts';
import {
  begin,
  bookOf,
  change,
  content,
  DEATH,
  die,
  enter,
  facing,
  firstFight,
  rivalOf,
  rivalRoom,
} from './rival-games.ts';

const foe = (player) => player.battle.enemies.find(({ rival }) => rival);
const shown = (player) => viewOf(content, player.run).battle.enemies[0].intent;
const intents = (player, turns) =>
  Array.from({ length: turns }, () => {
    const { name, value, hits } = shown(player);
    player.endTurn();
    return `${name} ${value * hits}`;
  });

describe("a rival's relic", () => {
  it('works for it through its own triggers, under its own name', () => {
    const player = facing({ relic: 'spite-jar' }, { deck: ['test-club'] });
    const origin = { kind: 'relic', id: 'spite-jar' };
    expect(player.play('test-club')).toContainEqual(expect.objectContaining({ target: 0, origin, hpLost: 4 }));
    expect(foe(facing({ relic: 'dented-kettle' })).armour).toBe(6);
  });

  it.each([
    ['toll-box', /steal.* 12 gold/i],
    ['dog-eared-map', /reshuffle.*Paperwork/],
    ['sleeve-sheath', /^Once a battle, as its turn starts: deal 3/],
    ['jackdaw', /draws blood.*8 gold/],
    ['brass-spyglass', /^Once a turn, when you deploy a droid.*3 Block/],
    ['pinking-shears', /4 Armour/],
  ])('%s reads as %s', (id, words) => {
    expect(wieldedText(shipped, shipped.relics.get(id))).toMatch(words);
  });

  it('has a rule and words, whichever it is, and never stalls the fight', () => {
    for (const relic of shipped.relics.values()) {
      if (relic.wielded?.length === 0) continue;
      expect(wielded(shipped, relic).triggers.length, relic.id).toBeGreaterThan(0);
      expect(wieldedText(shipped, relic), relic.id).not.toMatch(/undefined|NaN|[{}]/);
      const player = facing({ relic: relic.id }, { deck: ['strike', 'guard'] });
      for (let turn = 0; turn < 3; turn++) {
        for (const play of player.actions.filter(({ type }) => type === 'playCard').slice(0, 1)) player.act(play);
        player.endTurn();
      }
      expect([player.battle.turn, player.battle.choice], relic.id).toEqual([4, null]);
    }
  });

  it.each(['pinking-shears', 'lodger', 'in-tray'])('is never %s, which is spent, a burden or too rich', (relic) => {
    const player = begin(BLANK_PROFILE, { hp: 1, deck: [] }, { relics: [relic] });
    enter(player, firstFight);
    expect(die(player).rivals).toMatchObject([{ relic: null }]);
  });
});

describe("a rival's cards", () => {
  it('are the most played that it can use, drafted ones first, and at most one that does no damage', () => {
    const deck = ['strike', 'guard', 'crank', 'thick-coat', 'rivet', 'nick', 'simmer'];
    const plays = { strike: 50, guard: 40, crank: 30, 'thick-coat': 20, rivet: 10, simmer: 5, nick: 1 };
    const player = begin(BLANK_PROFILE, { hp: 1, deck }, { plays });
    enter(player, firstFight);
    expect(die(player).rivals[0].cards).toEqual(['thick-coat', 'simmer', 'nick']);
  });

  it('are played in order on every second turn, while its own pattern waits', () => {
    const player = facing({ cards: ['strike', 'overreach'] });
    expect(intents(player, 6)).toEqual(['Left 10', 'Strike 10', 'Right 10', 'Overreach 10', 'Left 10', 'Strike 10']);
  });

  it('go by its rank, and are on the map as they will be played', () => {
    const rival = { cards: ['strike'], rank: 3 };
    expect(intents(facing(rival), 2)).toEqual(['Left 12', 'Strike 12']);
    const { run } = begin(bookOf(rivalOf('a', { ...rival, enemy: 'test-post' })));
    expect(viewOf(content, run).fightsAhead.find((it) => it.rival).rival.moves).toEqual(foe(facing(rival)).rival.cards);
  });

  it('are left out, as its relic is, if the content no longer has them', () => {
    const player = facing({ cards: ['gone', 'strike'], relic: 'lost', death: { ...DEATH, manner: 'unheard-of' } });
    expect(foe(player)).toMatchObject({ statuses: [{ id: 'unimpressed' }], rival: { relic: undefined } });
    expect(intents(player, 2)).toEqual(['Left 10', 'Strike 10']);
  });

  it('are kept when it wins again, and topped up', () => {
    const player = facing({ cards: ['nick'] }, { hp: 1, deck: ['simmer'] });
    expect(die(player).rivals[0].cards).toEqual(['nick', 'simmer']);
  });
});

describe("a rival's trait", () => {
  const manners = ['plain', 'boss', 'lingering', 'narrow', 'swift', 'slow', 'thrifty', ...shipped.tells.keys()];
  const diedOf = (manner) => ({ death: { ...DEATH, manner } });

  it('differs for every manner of death', () => {
    expect(manners.map((manner) => traitOf(shipped, diedOf(manner)).trait.manner)).toEqual(manners);
  });

  const SCRIPT = {
    deck: ['test-club', 'test-tap', 'test-tap', 'crack', 'guard', 'rummage', 'deploy-droid'],
  };
  // One long, varied and losing fight, in which every trait has its occasion.
  it.each(manners.filter((manner) => manner !== 'swift'))('after a %s death acts in a fight', (manner) => {
    const player = facing({ ...diedOf(manner), scar: 'trick' }, { ...SCRIPT, hp: 120 });
    const { id } = traitOf(shipped, diedOf(manner));
    const events = [];
    while (player.battle?.kind === 'battle') {
      const { turn, hand } = player.battle;
      const isHeld = ({ card }) => hand.find(({ uid }) => uid === card).id === 'test-club' && turn !== 2;
      const rests = turn > 3 && turn < 8;
      const play = player.actions.find((it) => it.type === 'playCard' && !rests && !isHeld(it));
      events.push(...player.act(play ?? { type: 'endTurn' }));
    }
    expect(events).toContainEqual(expect.objectContaining({ type: 'triggered', origin: { kind: 'status', id } }));
  });

  it('after a swift death is spent in the first turns', () => {
    expect(intents(facing(diedOf('swift')), 5)).toEqual(['Left 14', 'Right 13', 'Left 12', 'Right 11', 'Left 10']);
  });
});

describe("a rival's flight", () => {
  /** It has 40 of its 110 HP, and means to go. */
  function bolting(card = 'test-club', more = {}, setup = {}) {
    const player = facing({ relic: 'dented-kettle', ...more }, { deck: [card, card, 'test-tap', 'rout'], ...setup });
    player.play(card);
    player.play(card);
    player.play('test-tap');
    player.endTurn();
    return player;
  }
  const plain = { relic: 'poker-chip' };

  it('is shown a turn ahead, with an opening', () => {
    expect(shown(bolting('test-club', plain))).toMatchObject({
      effects: [{ type: 'FLEE' }],
      opening: { type: 'damage', value: 22 },
    });
  });

  it('says how much more damage would stop it, allowing for Poison', () => {
    const player = facing(plain, { deck: ['test-club', 'test-club', 'sweetener'] });
    for (const card of ['test-club', 'test-club']) player.play(card);
    player.endTurn();
    const needs = () => outlookOf({ content, run: player.run, battle: player.battle }).openings[0].needs;
    expect(needs()).toBe(22);
    player.play('sweetener');
    expect(needs()).toBe(17);
  });

  it('is stopped by that opening, and not tried again', () => {
    const player = bolting('test-club', plain);
    player.play('test-club');
    expect(shown(player).effects).toEqual([]);
    player.endTurn();
    expect(shown(player).name).toBe('Right');
    player.play('rout');
    expect(player.unlocks).toContain('Nowhere to Run');
  });

  it('is stopped by the planner', () => {
    const player = bolting('test-club', plain, { deck: ['test-club', 'test-club', 'test-tap'] });
    const bot = createBot(content, 'planner');
    while (player.battle.kind === 'battle') player.act(bot(viewOf(content, player.run), player.actions));
    expect(player.profile.grudges.rivals).toEqual([]);
  });

  it.each([
    ['test-slash', 'blade'],
    ['test-club', 'blow'],
    ['test-feint', 'trick'],
  ])('from %s leaves the scar of a %s, a new epithet, and no relic', (card, scar) => {
    const player = bolting(card, plain);
    player.endTurn();
    const [rival] = player.profile.grudges.rivals;
    expect([rival.scar, player.run.encounter.relics, player.run.relics]).toEqual([scar, [], []]);
    expect(shipped.lines.get(`epithet-scar-${scar}`).lines).toContain(rival.epithet);
  });

  it.each([
    [['test-dose'], 'status'],
    [['test-trip', 'test-club'], 'footing'],
    [['deploy-droid'], 'droid'],
  ])('counts %j as a wound of the kind %s', (deck, wound) => {
    const player = facing({}, { deck });
    for (const card of deck) player.play(card);
    for (let turn = 0; turn < 2; turn++) player.endTurn();
    expect(Object.keys(foe(player).rival.wounds)).toEqual([wound]);
  });

  it('brings it back further on, hurt, scarred and staying, across a reload', () => {
    const players = ['a', 'b', 'c', 'd'].map((seed) => bolting('test-club', plain, { seed }));
    for (const player of players) {
      player.endTurn();
      player.act({ type: 'leave' });
      player.reload();
    }
    const player = players.find(({ run }) => run.map.nodes.some(rivalRoom));
    const { title, text } = enter(player, rivalRoom);
    expect(title).toBe(`Odo a ${player.profile.grudges.rivals[0].epithet}`);
    expect(shipped.lines.get('rival-scar-blow').lines.some((line) => text.includes(line))).toBe(true);
    expect(foe(player)).toMatchObject({ hp: 66, maxHp: 110, armour: 12, rival: { fleesAt: undefined } });
    player.play('rout');
    expect([player.run.encounter.relics, player.profile.grudges.rivals]).toEqual([['poker-chip'], []]);
    expect(player.unlocks).toContain('Hot Pursuit');
  });

  it('is blamed only on the player who saw it go', () => {
    const says = (id, { text }) => shipped.lines.get(id).lines.some((line) => text.includes(line));
    const speechOf = (more, hasFled) => {
      const player = begin(bookOf(rivalOf('a', { relic: null, ...more })));
      if (hasFled) change(player, { escapes: [{ rival: 'a', node: 0, scar: 'blow', epithet: 'the Dented' }] });
      const speech = enter(player, rivalRoom);
      return ['rival-scar-blow', 'stranger-greeting'].filter((id) => says(id, speech));
    };
    expect(speechOf({ scar: 'blow' })).toEqual(['rival-scar-blow']);
    expect(speechOf({ scar: 'blow', victim: 'ada' })).toEqual(['stranger-greeting']);
    expect(speechOf({ victim: 'ada' }, true)).toEqual(['rival-scar-blow']);
  });

  it('brings it back whole, and scarred, in the next run', () => {
    const first = bolting('test-club', plain);
    first.endTurn();
    first.reload();
    const player = begin(first.profile);
    enter(player, rivalRoom);
    expect(foe(player)).toMatchObject({ hp: 110, statuses: [{ id: 'unimpressed' }, { id: 'dented' }] });
    player.play('rout');
    expect(player.unlocks).toContain('Old Wounds');
  });
});
