import { describe, expect, test } from 'vitest';
import { PLAYER } from '../../engine/state/events.ts';
import { shipped } from '../support/game.ts';
import { arena, arrange, ENCOUNTERS, ENEMIES, ofType, stagesOf, summonsOf, tellsInStage } from './enemies-support.ts';

const TABLE = ENCOUNTERS.map((encounter) => [encounter.id, encounter]);
const lineOf = ({ enemies }) => enemies.map((id) => shipped.enemies.get(id));
const inPool = (dungeon, pool) => ENCOUNTERS.filter((it) => it.dungeon === dungeon && it.pool === pool);

/** The tells that can be watched together in each stage of a fight, with every summon present. */
function tellsByStage(encounter) {
  const tells = (enemy, phase) => [
    ...tellsInStage(enemy, phase),
    ...summonsOf(enemy, stagesOf(enemy)[phase]).flatMap((summoned) => tells(summoned, 0)),
  ];
  const line = lineOf(encounter);
  const length = Math.max(...line.map((enemy) => stagesOf(enemy).length));
  return Array.from({ length }, (_, phase) => [...new Set(line.flatMap((enemy) => tells(enemy, phase)))]);
}

function metIn(encounters) {
  const placed = encounters.flatMap(lineOf);
  return new Set([...placed, ...placed.flatMap((enemy) => stagesOf(enemy).flatMap((it) => summonsOf(enemy, it)))]);
}

describe('the pools', () => {
  test.each([
    ['undercroft', ['warden', 'organist', 'dowager']],
    ['warrens', ['serpent', 'old-pike', 'hoarder']],
    ['laundry', ['mangle', 'mrs-hearsay', 'new-clothes']],
    ['keep', ['keeper']],
  ])('%s has enough of each, and ends with one of %j', (dungeon, bosses) => {
    expect(inPool(dungeon, 'easy').length).toBeGreaterThanOrEqual(7);
    expect(inPool(dungeon, 'normal').length).toBeGreaterThanOrEqual(12);
    expect(inPool(dungeon, 'elite').length).toBeGreaterThanOrEqual(4);
    expect(inPool(dungeon, 'boss').flatMap(({ enemies }) => enemies)).toEqual(bosses);
  });

  test('every enemy can be met in a dungeon, and some line is full', () => {
    const scripted = [...shipped.dungeons.values()].flatMap(({ script = [] }) => script.map((it) => it.encounter));
    const met = metIn(ENCOUNTERS.filter(({ id, dungeon }) => dungeon || scripted.includes(id)));
    expect(ENEMIES.filter((enemy) => !met.has(enemy)).map(({ id }) => id)).toEqual([]);
    expect(ENCOUNTERS.some(({ enemies }) => enemies.length === 5)).toBe(true);
  });

  test('a standard run can meet at least 78 enemies', () => {
    expect(metIn(ENCOUNTERS.filter(({ dungeon }) => dungeon)).size).toBeGreaterThanOrEqual(78);
  });

  test('every enemy of the first fights watches a plain tell', () => {
    const plain = ['aggressive', 'undefended', 'predictable', 'hesitant'];
    for (const enemy of inPool('undercroft', 'easy').flatMap(lineOf)) {
      expect(plain, enemy.id).toContain(tellsInStage(enemy, 0)[0]);
    }
  });

  test('the first fights watch three tells or fewer', () => {
    const crowded = inPool('undercroft', 'easy').filter((encounter) => tellsByStage(encounter)[0].length > 3);
    expect(crowded).toEqual([]);
  });

  test('every stage of a long fight that watches Aggressive watches something else too', () => {
    const long = ENCOUNTERS.filter(({ pool }) => pool === 'elite' || pool === 'boss');
    expect(long.filter((it) => tellsByStage(it).some((tells) => tells.join() === 'aggressive'))).toEqual([]);
  });
});

/** The demo's first fight comes before tells, and its last looks only for what it read in the File. */
const WITHOUT_OWN_TELLS = ['demo-straw-man', 'demo-examiner'];

describe.each(TABLE)('%s', (_, encounter) => {
  test('watches some tell unless it is meant not to, and never more than four at once', () => {
    const counts = tellsByStage(encounter).map((tells) => tells.length);
    expect(counts[0] === 0).toBe(WITHOUT_OWN_TELLS.includes(encounter.id));
    expect(Math.max(...counts)).toBeLessThanOrEqual(4);
  });

  test('is led by an enemy of its pool', () => {
    const tiers = lineOf(encounter).map(({ tier }) => tier);
    const leader = ['boss', 'elite', 'normal'].find((tier) => tiers.includes(tier));
    expect(leader).toBe(encounter.pool === 'easy' ? 'normal' : encounter.pool);
  });

  test('does as its intents show, hurts an idle player, and can be won', () => {
    const game = arena(encounter.enemies);
    for (let turn = 0; turn < 6; turn++) {
      const { enemies } = game.battle;
      const events = game.endTurn();
      const acted = ofType(events, 'enemyActed').map(({ enemy, name }) => [enemy, name]);
      expect(new Map(acted)).toEqual(new Map(enemies.map(({ uid, intent }) => [uid, intent.name])));
      const blows = ofType(events, 'damaged').filter(({ target }) => target === PLAYER);
      for (const { uid, intent } of enemies) {
        expect(blows.filter(({ source }) => source === uid)).toHaveLength(intent.hits);
      }
    }
    expect(game.events.some(({ target, hpLost }) => target === PLAYER && hpLost > 0)).toBe(true);

    for (let turn = 0; turn < 60 && !game.state.ending; turn++) {
      // A thief may have pocketed the last one.
      arrange(game, (battle) => battle.hand.splice(0, 9, { uid: battle.nextUid++, id: 'test-slay', upgraded: false }));
      const { enemies } = game.battle;
      const guard = enemies.findIndex(({ statuses }) =>
        statuses.some(({ id }) => shipped.statuses.get(id).modifiers.guards),
      );
      const place = guard >= 0 ? guard : enemies.findIndex(({ hidden }) => !hidden);
      if (place >= 0) game.play('test-slay', place);
      if (!game.state.ending && (place < 0 || game.battle.enemies.length === enemies.length)) game.endTurn();
    }
    expect(ofType(game.events, 'battleEnded')).toMatchObject([{ won: true }]);
  });
});
