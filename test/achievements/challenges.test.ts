import { describe, expect, test } from 'vitest';
import { report } from '../../engine/achievements/reporters.ts';
import { CHALLENGES } from '../../engine/content/schemas/achievements.ts';
import { shipped } from '../support/game.ts';
import { CHALLENGE_PLAYS, Duel } from './bosses.ts';

const achievements = [...shipped.achievements.values()];
const nameOf = (challenge) => achievements.find((it) => (it.bossAchievementId ?? it.id) === challenge).name;

describe.each(Object.keys(CHALLENGE_PLAYS))('%s', (challenge) => {
  const { earn, miss } = CHALLENGE_PLAYS[challenge];

  test('is earned', () => expect(earn().unlocks).toContain(nameOf(challenge)));

  test.each(Object.keys(miss))('is missed when %s', (way) => {
    expect(miss[way]().unlocks).not.toContain(nameOf(challenge));
  });
});

test('every built-in challenge is played out', () => {
  expect(Object.keys(CHALLENGE_PLAYS)).toEqual(expect.arrayContaining([...CHALLENGES]));
});

test('an attempt reports a challenge once', () => {
  const duel = new Duel('serpent');
  duel.passUntil(() => duel.has('exposed'));
  const factsOfPoke = () => {
    const { state, attempt } = duel.profile.run;
    return report(duel.content, state, attempt, duel.play('poke')).facts;
  };
  expect(factsOfPoke()).toEqual([{ type: 'challengeMet', challenge: 'snakeExposedHit' }]);
  expect(factsOfPoke()).toEqual([]);
});

test('nothing carries over from one attempt to the next', () => {
  const missed = CHALLENGE_PLAYS.snakeDefeatedWithoutShieldPickup.miss['a gem was played']();
  expect(missed.profile.run.attempt).toBeNull();
  const again = CHALLENGE_PLAYS.snakeDefeatedWithoutShieldPickup.earn(missed.profile);
  expect(again.unlocks).toContain(nameOf('snakeDefeatedWithoutShieldPickup'));

  const twoBolts = CHALLENGE_PLAYS.finalBossStageThreeIceHit.earn();
  twoBolts.face('ice-bolt', false);
  const oneMore = new Duel('keeper', twoBolts.profile);
  oneMore.advanceTo('ice');
  oneMore.face('ice-bolt', false);
  expect(oneMore.unlocks).not.toContain(nameOf('finalBossStageThreeIceHitStreak'));
});
