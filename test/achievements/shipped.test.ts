import { expect, test } from 'vitest';
import { ACHIEVEMENT_CATEGORIES, BLANK_PROFILE, STANDARD_MODE, standingsOf } from '../../engine/index.ts';
import { freeCard, Player } from '../profile/player.ts';
import { rivalHunter } from '../profile/rival-hunter.ts';
import { contentWith, shipped } from '../support/game.ts';
import { CHALLENGE_PLAYS } from './bosses.ts';
import { playCareer } from './career.ts';
import { giveChase } from './chase.ts';
import { leadDoubleLife } from './double-life.ts';

const achievements = [...shipped.achievements.values()];

test('there are at least 105, in every category, and each fits its row on the screen', () => {
  expect(achievements.length).toBeGreaterThanOrEqual(105);
  expect(new Set(achievements.map(({ category }) => category))).toEqual(new Set(ACHIEVEMENT_CATEGORIES));
  expect(achievements.filter(({ name, description }) => name.length > 26 || description.length > 70)).toEqual([]);
});

test('a card that can be won inflicts Blind', () => {
  const blinds = ({ status }) => shipped.statuses.get(status)?.modifiers.blind;
  expect([...shipped.cards.values()].some(({ rarity, effects }) => rarity && effects.some(blinds))).toBe(true);
});

const onFoes = { target: 'allFoes' };
const cards = [
  freeCard('rout', 'ATTACK', [{ type: 'LOSE_HP', value: 9999, ...onFoes }]),
  freeCard('wait', 'SKILL', [{ type: 'BLOCK', value: 999 }]),
  freeCard('dazzle', 'SKILL', [{ type: 'STATUS', status: 'blind', value: 1, ...onFoes }]),
  freeCard('bad-habit', 'ATTACK', [
    { type: 'DAMAGE', value: 60, ...onFoes },
    { type: 'STATUS', status: 'weak', value: 1, ...onFoes },
    { type: 'HEAL', value: 20 },
    { type: 'DRAW', value: 1 },
  ]),
  freeCard('swoon', 'SKILL', [{ type: 'LOSE_HP', value: 7000 }], { exhaust: true }),
];

/** Shows every habit to each enemy of a standard run, with the HP to watch for a while. `guard` is played each turn. */
function showHabits(profile, guard = []) {
  const { dungeons } = shipped.modes.get(STANDARD_MODE);
  const encounters = [...shipped.encounters.values()].filter(({ dungeon }) => dungeons.includes(dungeon));
  const ids = [...new Set(encounters.flatMap(({ enemies }) => enemies))];
  const content = contentWith({ cards, enemies: ids.map((id) => ({ ...shipped.enemies.get(id), hp: 9999 })) });
  const player = new Player(content, {}, { ...profile, run: null });
  const playIfHeld = (id) =>
    player.actions.some(({ card }) => player.battle.hand.find((it) => it.uid === card)?.id === id) && player.play(id);
  for (const id of ids) {
    player.start({
      fight: [id, id, id],
      deck: ['swoon', 'dazzle', 'rout', ...guard, ...Array(5).fill('bad-habit')],
      hp: 9000,
    });
    for (let turn = 1; turn <= 12 && !player.run.ending; turn++) {
      for (const card of ['swoon', ...Array(6).fill('bad-habit'), ...guard, ...(turn > 6 ? ['dazzle', 'rout'] : [])])
        playIfHeld(card);
      if (!player.run.ending) player.endTurn();
    }
  }
  return player.profile;
}

/** Lets Poison or a droid do the work against each enemy that watches for that, and shows little else. */
function showProxy(profile, [tell, ...effects]) {
  const quiet = [
    { type: 'BLOCK', value: 1 },
    { type: 'ENERGY', value: -9 },
  ];
  const content = contentWith({ cards: [freeCard('proxy', 'POWER', [...effects, ...quiet])] });
  const player = new Player(content, {}, { ...profile, run: null });
  for (const { id, reactions } of shipped.enemies.values()) {
    if (!reactions.some((reaction) => reaction.tell === tell)) continue;
    player.start({ fight: [id], deck: ['proxy'], hp: 9000 });
    player.play('proxy');
    for (let turn = 0; turn < 2 && !player.run.ending; turn++) player.endTurn();
  }
  return player.profile;
}
const PROXIES = [
  ['underhand', { type: 'STATUS', status: 'poison', value: 9, ...onFoes }],
  ['delegating', { type: 'DEPLOY', droid: 'mauler' }, { type: 'TICK_DROIDS', value: 2 }],
];

const feudContent = contentWith({ cards });

/** Dies so many times to one enemy, the first time at the door and then in its own room, and at last beats it. */
function feud(profile, seed, deaths) {
  const choose = rivalHunter(feudContent);
  const player = new Player(feudContent, {}, { ...profile, run: null });
  for (let run = 0; run <= deaths; run++) {
    const { rivals, bosses } = player.profile.grudges;
    const setup = { seed: `${seed} ${run}`, deck: Array(30).fill('rout'), hp: run === 0 ? 1 : 200 };
    player.start({ ...setup, grudges: { rivals, bosses } });
    const isSettled = () => run > 0 && player.profile.grudges.rivals.length === 0;
    while (!player.run.ending && !isSettled()) {
      const isLosing =
        run < deaths && player.battle?.kind === 'battle' && (run === 0 || player.battle.encounter === 'rival');
      player.act(isLosing ? { type: 'endTurn' } : choose(player.run));
    }
  }
  return player.profile;
}

/** Turns enemies on each other until one falls. */
function brawl(profile) {
  const content = contentWith({
    cards: [freeCard('stir', 'SKILL', [{ type: 'STATUS', status: 'misled', value: 1, ...onFoes }])],
  });
  const player = new Player(content, {}, { ...profile, run: null });
  player.start({ fight: ['loose-skull', 'void-knight'], deck: ['stir'], hp: 9000 });
  while (player.battle.enemies.length > 1) {
    player.play('stir');
    player.endTurn();
  }
  return player.profile;
}

test('those of the File are earned by leading a double life', () => {
  const unlocked = standingsOf(shipped, leadDoubleLife(BLANK_PROFILE).achievements).filter((it) => it.unlocked);
  expect(unlocked.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Word Gets Round', 'Also Known As', 'Only More So', 'It Was Me All Along']),
  );
});

test('those of a fleeing rival are earned by giving chase', () => {
  const unlocked = standingsOf(shipped, giveChase(BLANK_PROFILE).achievements).filter((it) => it.unlocked);
  expect(unlocked.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['Nowhere to Run', 'Hot Pursuit', 'Old Wounds']),
  );
});

test('every one can be earned by playing', () => {
  const locked = (profile) => standingsOf(shipped, profile.achievements).filter(({ unlocked }) => !unlocked);
  const challenged = Object.values(CHALLENGE_PLAYS).reduce((profile, { earn }) => earn(profile).profile, BLANK_PROFILE);
  const practised = PROXIES.reduce(
    showProxy,
    showHabits(showHabits(leadDoubleLife(brawl(challenged))), ['wait', 'wait']),
  );
  const profile = [3, ...Array(9).fill(1)].reduce(
    (now, deaths, index) => feud(now, `feud ${index}`, deaths),
    giveChase(practised),
  );

  // Those fights were arranged, so whatever depends on meeting an enemy must be earned again in real runs.
  const needsMeeting = (id) =>
    ['enemyType', 'enemyTypes', 'tier'].some((field) => field in shipped.achievements.get(id));
  const achievements = profile.achievements.filter(({ id }) => !needsMeeting(id));
  expect(locked(playCareer({ ...profile, achievements }, (now) => locked(now).length === 0))).toEqual([]);
});
