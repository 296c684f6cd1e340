import { begin, enter, rivalOf, rivalRoom } from '../profile/rival-games.ts';

const SETUP = { deck: ['test-club', 'test-club', 'rout'], relics: [], hp: 200 };

/** Brings a new rival to the point of flight. */
function scare(profile, seed) {
  const rivals = [rivalOf(seed, { enemy: 'test-post', habit: null, relic: null })];
  const player = begin({ ...profile, run: null, grudges: { ...profile.grudges, rivals } }, { ...SETUP, seed });
  enter(player, rivalRoom);
  player.play('test-club');
  player.play('test-club');
  player.endTurn();
  return player;
}

/** Beats one rival as it turns to flee, and lets others go, to be caught in the same run or the next. */
export function giveChase(profile) {
  const cornered = scare(profile, 'cornered');
  cornered.play('rout');
  return ['a', 'b', 'c', 'd'].reduce((now, seed, index) => {
    const first = scare(now, seed);
    first.endTurn();
    first.act({ type: 'leave' });
    const isNear = index > 0 && first.run.map.nodes.some(rivalRoom);
    const second = isNear ? first : begin({ ...first.profile, run: null }, SETUP);
    enter(second, rivalRoom);
    second.play('rout');
    return { ...second.profile, run: null };
  }, cornered.profile);
}
