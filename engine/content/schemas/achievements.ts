import * as z from 'zod';
import { cardFilter } from './effects.ts';
import { id, line, name, tell, whole } from './primitives.ts';
import { OPENING_TYPES } from './reactions.ts';
import { REVENGES } from './rivals.ts';
import { MAX_NOTORIETY } from './twists.ts';

export const ACHIEVEMENT_CATEGORIES = [
  'Dungeons',
  'Bosses',
  'Final Boss',
  'Monsters',
  'Sets',
  'Combat',
  'Grudges',
  'Characters',
  'Notoriety',
  'Career',
] as const;

export const SERPENT_CHALLENGES = [
  'snakeDefeatedWithoutShieldPickup',
  'snakeStageTwoShieldPickup',
  'snakeExposedHit',
] as const;
export const KEEPER_CHALLENGES = [
  'finalBossBreakRespected',
  'finalBossStageTwoIceHit',
  'finalBossStageTwoFireproof',
  'finalBossStageThreeIceHit',
  'finalBossStageThreeIceHitStreak',
  'finalBossStageThreeMeleeHit',
  'finalBossStageThreeStatueFlash',
] as const;
export const CHALLENGES = [...SERPENT_CHALLENGES, ...KEEPER_CHALLENGES] as const;
export type Challenge = (typeof CHALLENGES)[number];

const common = {
  id: line(40).min(1).optional().describe('What progress is saved under. Defaults to the name.'),
  name,
  description: line(120),
  category: z.enum(ACHIEVEMENT_CATEGORIES),
};
const target = whole(1, 1_000_000);

const notoriety = whole(1, MAX_NOTORIETY).optional().describe('At this step or above.');

const TRICKS = ['friendlyFire', 'metersEmptied', 'chain', 'perkDeepened', 'coverBlown'] as const;
export type Trick = (typeof TRICKS)[number];

export const SHELVES = ['cards', 'relics', 'enemies'] as const;

const times = whole(1, 999).optional().describe('How often it must happen in one battle. Without this, once.');
const someCard = { card: id.optional(), ...cardFilter, times };

/** Something that can happen in a fight against one enemy. */
const moment = z.discriminatedUnion('on', [
  z.strictObject({ on: z.literal('won') }),
  z.strictObject({ on: z.literal('stagePassed') }).describe('The enemy goes on to another stage or phase.'),
  z.strictObject({ on: z.literal('turnEnded'), times }),
  z.strictObject({ on: z.literal('potionUsed'), times }),
  z.strictObject({ on: z.literal('wrongFooted'), times }),
  z.strictObject({ on: z.literal('evidenceStruck'), times }),
  z.strictObject({ on: z.literal('cardPlayed'), ...someCard }),
  z
    .strictObject({ on: z.literal('cardHit'), ...someCard, atLeast: whole(1).optional() })
    .describe('A card hits the enemy, and takes at least that much HP.'),
  z.strictObject({ on: z.literal('moveUsed'), move: id.optional(), times }),
  z
    .strictObject({ on: z.literal('hurt'), move: id.optional(), times })
    .describe("The player loses HP, to that move of the enemy's or to anything."),
  z.strictObject({ on: z.literal('tellNoticed'), tell: tell.optional(), times }),
  z.strictObject({ on: z.literal('statusGained'), status: id, times }).describe('By the enemy.'),
]);
export type Moment = z.infer<typeof moment>;

export const achievement = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('dungeonReached'), ...common, dungeonId: id }).describe('Enter that dungeon.'),
  z.strictObject({ type: z.literal('dungeonClear'), ...common, dungeonId: id }).describe('Complete that dungeon.'),
  z
    .strictObject({ type: z.literal('speedRun'), ...common, dungeonId: id, maxSeconds: whole(1, 86_400) })
    .describe('Complete that dungeon in at most that time.'),
  z
    .strictObject({ type: z.literal('enemyKillCount'), ...common, target, enemyType: id.optional() })
    .describe('Kill that many enemies, of one kind or of any.'),
  z
    .strictObject({ type: z.literal('killStreak'), ...common, target })
    .describe('Kill that many enemies in a row without losing HP.'),
  z.strictObject({ type: z.literal('gold'), ...common, target }).describe('Pick up gold that many times.'),
  z.strictObject({ type: z.literal('goldTotal'), ...common, target }).describe('Pick up that much gold.'),
  z
    .strictObject({ type: z.literal('enemySet'), ...common, enemyTypes: z.array(id).min(1).max(100) })
    .describe('Kill one of each.'),
  z.strictObject({ type: z.literal('potionUsed'), ...common, target }).describe('Use that many potions.'),
  z
    .strictObject({ type: z.literal('cardsPlayed'), ...common, cardType: z.enum(['ATTACK', 'SKILL']), target })
    .describe('Play that many cards of a type, counted when each battle ends.'),
  z
    .strictObject({ type: z.literal('snake'), ...common, bossAchievementId: z.enum(SERPENT_CHALLENGES) })
    .describe('Meet that challenge against the Serpent.'),
  z
    .strictObject({ type: z.literal('finalBoss'), ...common, bossAchievementId: z.enum(KEEPER_CHALLENGES) })
    .describe('Meet that challenge against the Keeper.'),
  z
    .strictObject({
      type: z.literal('challenge'),
      ...common,
      enemy: id,
      stage: id.optional().describe('Only what happens in this stage counts. Phases are phase-1, phase-2 and so on.'),
      met: moment,
      missed: z.array(moment).max(4).optional(),
    })
    .describe('In one fight against that enemy, have `met` happen before any of `missed`.'),
  z
    .strictObject({
      type: z.literal('unreadWin'),
      ...common,
      target,
      tier: z.enum(['normal', 'elite', 'boss']).optional(),
    })
    .describe('Win that many battles, of one tier or of any, in which no tell was noticed.'),
  z
    .strictObject({ type: z.literal('readWin'), ...common, tellsNoticed: whole(1) })
    .describe('Win one battle in which tells changed that many intents.'),
  z
    .strictObject({ type: z.literal('tellBlinded'), ...common, target })
    .describe('Blind that many enemies while a tell that they look for is full.'),
  z
    .strictObject({ type: z.literal('tellSet'), ...common, tells: z.array(tell).min(1).max(100) })
    .describe('Have each of these tells noticed.'),
  z
    .strictObject({ type: z.literal('wrongFoot'), ...common, target, by: z.enum(OPENING_TYPES).optional() })
    .describe('Wrong-foot that many enemies, by one type of opening or by any.'),
  z
    .strictObject({ type: z.literal('wrongFootWin'), ...common, target })
    .describe('Win one battle with that many wrong-footings.'),
  z
    .strictObject({ type: z.literal('trick'), ...common, trick: z.enum(TRICKS), target })
    .describe(
      'Have that many enemies killed by another, empty the meters that often, or meet that many openings in one turn.',
    ),
  z
    .strictObject({ type: z.literal('knownSet'), ...common, target })
    .describe('Become Known for that many different tells, over any number of runs.'),
  z
    .strictObject({ type: z.literal('reputationSet'), ...common, target })
    .describe('Earn that many different reputations, over any number of runs.'),
  z
    .strictObject({ type: z.literal('stampSet'), ...common, target })
    .describe('Use that many different stamps, over any number of runs.'),
  z
    .strictObject({ type: z.literal('marksStruck'), ...common, target })
    .describe('Have that many marks struck out of the File.'),
  z
    .strictObject({
      type: z.literal('rivalBeaten'),
      ...common,
      target,
      rank: whole(1, 3).optional(),
      how: z.enum(REVENGES).optional(),
    })
    .describe('Beat that many rivals, of at least that rank, and perhaps in one way.'),
  z
    .strictObject({
      type: z.literal('runsWon'),
      ...common,
      target,
      character: id.optional(),
      notoriety,
      cardsAtMost: whole(0).optional(),
      cardsAtLeast: whole(1).optional(),
      goldAtLeast: whole(1).optional(),
      hpAtMost: whole(1).optional(),
      knownAtMost: whole(0, 3).optional(),
    })
    .describe('Win that many runs, each ending within all the bounds that are given.'),
  z
    .strictObject({ type: z.literal('winSet'), ...common, target, across: z.enum(['characters', 'habits']), notoriety })
    .describe('Win as that many different characters, or while Known for that many different tells.'),
  z
    .strictObject({ type: z.literal('winStreak'), ...common, target })
    .describe('Win that many runs in a row. Abandoning one ends the streak.'),
  z.strictObject({ type: z.literal('score'), ...common, target }).describe('End a run with that score.'),
  z
    .strictObject({ type: z.literal('dailies'), ...common, target, won: z.literal(true).optional() })
    .describe('Play that many dailies to the end, or win them, at the first attempt.'),
  z
    .strictObject({ type: z.literal('threadsEnded'), ...common, target })
    .describe('Follow that many threads to an end.'),
  z
    .strictObject({ type: z.literal('collection'), ...common, target, shelf: z.enum(SHELVES) })
    .describe('Have that many on one shelf of the compendium.'),
]);
export type AchievementDef = z.infer<typeof achievement>;
export type ChallengeDef = Extract<AchievementDef, { type: 'challenge' }>;
