import { describe, expect, it } from 'vitest';
import { BLANK_PROFILE, createBot, createRun, nodesAbove, viewOf } from '../../engine/index.ts';
import { shipped } from '../support/game.ts';
import { begin, bookOf, content, die, enter, firstFight, rivalOf, rivalRoom } from './rival-games.ts';

describe('a death', () => {
  it('makes its killer a rival, with a name, the leading habit and a relic', () => {
    const player = begin(
      BLANK_PROFILE,
      { hp: 1 },
      { relics: ['winter-socks'], file: { marks: { burst: 2 }, known: [] } },
    );
    enter(player, firstFight);
    const line = player.battle.enemies.map(({ id }) => id);
    const { rivals } = die(player);
    expect(rivals).toMatchObject([
      { rank: 1, habit: 'burst', relic: 'winter-socks', dungeon: 'undercroft', death: { floor: 1 } },
    ]);
    expect(line).toContain(rivals[0].enemy);
    expect(shipped.lines.get('rival-name-undercroft').lines).toContain(rivals[0].name);
    player.reload();
    expect(player.profile.grudges.rivals).toEqual(rivals);
  });

  it('to a boss gives the relic to an elite, and the boss remembers until it is beaten', () => {
    const player = begin(BLANK_PROFILE, { hp: 1 });
    expect(enter(player, ({ roomType }) => roomType === 'FINAL')).toBeUndefined();
    const { rivals, bosses } = die(player);
    expect([shipped.enemies.get(rivals[0].enemy).tier, bosses]).toEqual(['elite', ['warden']]);
    const next = begin(player.profile);
    expect(shipped.lines.get('remembers-warden').lines).toContain(
      enter(next, ({ roomType }) => roomType === 'FINAL').text,
    );
    for (const _ of shipped.enemies.get('warden').ai.phases.slice(1)) {
      next.play('rout');
      next.endTurn();
    }
    next.play('rout');
    expect(next.profile.grudges.bosses).toEqual([]);
  });

  it('to a rival raises its rank, up to three, and makes no other', () => {
    let profile = bookOf(rivalOf('a'));
    const ranks = [1, 2, 3].map(() => {
      const player = begin(profile, { hp: 1 });
      enter(player, rivalRoom);
      die(player);
      profile = player.profile;
      return profile.grudges.rivals.map(({ rank }) => rank);
    });
    expect(ranks).toEqual([[2], [3], [3]]);
  });

  it('with three rivals already displaces the oldest of the lowest rank', () => {
    const player = begin(bookOf(rivalOf('a', { rank: 2 }), rivalOf('b'), rivalOf('c')), { hp: 1 });
    enter(player, (node) => firstFight(node) && !node.rival);
    const { rivals, settled } = die(player);
    expect([rivals.map(({ id }) => id), settled]).toMatchObject([['a', 'c', 'run'], [{ id: 'b', fate: 'displaced' }]]);
  });

  it.each([
    ['in a run that has no grudges', BLANK_PROFILE, { grudges: undefined }],
    ['with rivals turned off', { ...BLANK_PROFILE, settings: { ...BLANK_PROFILE.settings, rivals: false } }, {}],
  ])('%s makes none', (_, profile, setup) => {
    const player = begin(profile, { hp: 1, ...setup });
    enter(player, firstFight);
    expect(die(player).rivals).toEqual([]);
  });
});

describe('a rival', () => {
  it('quotes the death, comes prepared, and offers the relic back when beaten', () => {
    const player = begin(bookOf(rivalOf('a')));
    expect(player.run.rules.pools.relics).not.toContain('spite-jar');
    expect(viewOf(content, player.run).fightsAhead.find(rivalRoom)).toMatchObject({ rival: { relic: 'spite-jar' } });
    expect(enter(player, rivalRoom)).toMatchObject({
      title: 'Odo a the Test',
      text: expect.stringMatching(/Nip.*Spite Jar/),
    });
    expect(viewOf(content, player.run).battle.enemies).toMatchObject([{ name: 'Odo a', prepared: ['flurry'] }]);
    const held = player.run.relics.length;
    player.play('rout');
    expect([player.run.relics.length, player.run.encounter.relics]).toEqual([held, ['spite-jar']]);
    player.act({ type: 'takeRelic', index: 0 });
    expect(player.run.relics.slice(held)).toEqual(['spite-jar']);
    expect(player.profile.grudges).toMatchObject({ rivals: [], settled: [{ id: 'a', fate: 'beaten' }] });
    expect(player.unlocks).toContain('Even');
  });

  it('forces no relic on its victor, and offers none that the run began with', () => {
    const beaten = (character) => {
      const player = begin(bookOf(rivalOf('a', { relic: 'hard-hat' })), { character });
      enter(player, rivalRoom);
      player.play('rout');
      const offered = player.run.encounter.relics;
      player.act({ type: 'leave' });
      return [offered, player.run.relics.includes('hard-hat')];
    };
    expect(beaten('duellist')).toEqual([['hard-hat'], false]);
    expect(beaten('mason')).toEqual([[], true]);
  });

  it.each([
    [['hard-hat'], null],
    [['hard-hat', 'tin-of-tacks'], 'tin-of-tacks'],
    [['hard-hat', 'tin-of-tacks', 'in-tray', 'winter-socks'], 'winter-socks'],
  ])('takes from %j the relic %s', (relics, relic) => {
    const player = begin(BLANK_PROFILE, { hp: 1 }, { relics });
    enter(player, firstFight);
    expect(die(player).rivals).toMatchObject([{ relic }]);
  });

  it.each(['greedy', 'planner'])('has its relic taken back by the %s bot', (name) => {
    const player = begin(bookOf(rivalOf('a', { relic: 'winter-socks' })));
    enter(player, rivalRoom);
    player.play('rout');
    const bot = createBot(content, name);
    while (player.run.encounter) player.act(bot(viewOf(content, player.run), player.actions));
    expect(player.run.relics).toContain('winter-socks');
  });

  it('gains from Notoriety what an elite does, whatever its kind', () => {
    const [plain, notorious] = [0, 10].map((notoriety) => {
      const player = begin(bookOf(rivalOf('a', { enemy: 'loose-skull' })), { notoriety });
      enter(player, rivalRoom);
      const [{ maxHp, statuses }] = player.battle.enemies;
      return { maxHp, ...Object.fromEntries(statuses.map(({ id, stacks }) => [id, stacks])) };
    });
    expect(notorious).toEqual({
      ...plain,
      maxHp: Math.round(plain.maxHp * 1.25),
      strength: plain.strength + 1,
      thorough: 1,
    });
  });

  it('has the HP of its dungeon and rank, whatever its kind', () => {
    const hpOf = (more) => {
      const player = begin(bookOf(rivalOf('a', more)));
      enter(player, rivalRoom);
      return player.battle.enemies.find(({ title }) => title).maxHp;
    };
    expect(hpOf({ enemy: 'loose-skull' })).toBe(hpOf({ enemy: 'gargoyle' }));
    expect(hpOf({ rank: 3 })).toBeGreaterThan(hpOf({}));
  });

  it('of a kind that seldom strikes does not save its damage up for one fatal blow', () => {
    const player = begin(bookOf(rivalOf('a', { enemy: 'deadline', rank: 3, habit: null })));
    enter(player, rivalRoom);
    expect(player.battle.enemies[0].statuses).toContainEqual({ id: 'strength', stacks: 9 });
  });

  it.each([1, 3])('of rank %i pays what an elite in its room would, with its own relic for the new one', (rank) => {
    const spoils = (player, isWanted) => {
      enter(player, isWanted);
      const { gold, relics } = player.run;
      while (player.battle.kind === 'battle')
        player.act(player.actions.find(({ type }) => type === 'playCard') ?? { type: 'endTurn' });
      const { cards, relics: offered } = player.run.encounter;
      return { gold: player.run.gold - gold, relics: player.run.relics.length - relics.length + offered.length, cards };
    };
    const setup = { seed: 'elite' };
    const withRival = (more) => begin(bookOf(rivalOf('a', { rank, ...more })), setup);
    const { id } = withRival().run.map.nodes.find(rivalRoom);
    const elite = spoils(begin(BLANK_PROFILE, setup), (node) => node.id === id && node.roomType === 'ELITE');
    expect(spoils(withRival(), rivalRoom)).toEqual(elite);
    expect(spoils(withRival({ relic: null }), rivalRoom)).toEqual(elite);
    const rare = withRival().run.rules.pools.cards.find((card) => shipped.cards.get(card).rarity === 'rare');
    const own = ['simmer', 'thick-coat', 'iou', 'last-orders'].find((card) => !elite.cards.includes(card));
    expect(spoils(withRival({ cards: [rare, own] }), rivalRoom).cards).toEqual([own, ...elite.cards.slice(0, -1)]);
  });

  it('always has a room, which can be walked around from anywhere, and changes no other', () => {
    const grudges = { rivals: ['a', 'b', 'c'].map((id) => rivalOf(id)), bosses: [] };
    for (let seed = 0; seed < 300; seed++) {
      const [{ map }, plain] = [{ grudges }, {}].map((more) => createRun(shipped, { seed: `${seed}`, ...more }).state);
      expect(map.nodes.filter(rivalRoom)).toHaveLength(3);
      expect(map.nodes.filter((node) => node.roomType !== 'FINAL' && nodesAbove(map, node).every(rivalRoom))).toEqual(
        [],
      );
      expect(map.nodes.map((node, index) => (node.rival ? plain.map.nodes[index] : node))).toEqual(plain.map.nodes);
    }
  });

  it('whose kind the content no longer has stays at home', () => {
    const { state } = createRun(shipped, {
      seed: 'x',
      grudges: { rivals: [rivalOf('a', { enemy: 'gone' })], bosses: [] },
    });
    expect(state.map.nodes.filter(rivalRoom)).toEqual([]);
  });
});
