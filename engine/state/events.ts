import * as z from 'zod';
import { cardType, tell } from '../content/schemas/primitives.ts';
import { OPENING_TYPES } from '../content/schemas/reactions.ts';
import { REVENGES } from '../content/schemas/rivals.ts';
import { battleTier, choiceVerb, origin, PHASES } from './battle.ts';
import { DROID_STATES, droid } from './fighters.ts';
import { wound } from './grudges.ts';
import { ROOM_TYPES } from './map.ts';
import { snapshot } from './memory.ts';
import { card, cards, count, type StateOf, text } from './primitives.ts';
import { gain } from './rooms.ts';

/** The player's uid. Enemies, droids and cards count up from 1. */
export const PLAYER = 0;

/** `ShootUp` and `ShootDown` deal the damage. The rest drive the animation. */
const DROID_SIGNALS = [
  'walkStart',
  'idleStart',
  'attackUpStart',
  'ShootUp',
  'goDownStart',
  'attackDownStart',
  'ShootDown',
  'goUpStart',
  'deathStart',
] as const;
export type DroidSignal = (typeof DROID_SIGNALS)[number];

const event = <const Type extends string, Fields extends z.ZodRawShape>(types: readonly Type[], fields: Fields) =>
  z.object({ type: z.literal(types), ...fields });

const uid = count;
const amount = z.number();
const flag = z.boolean();
const defences = { block: count, armour: count };
const hpLoss = { source: uid, target: uid, origin, hpLost: count, hp: count };

/** Events carry the values that resulted, so that a log or an animation needs to know no rule. */
const battleEvent = z.lazy(() =>
  z.discriminatedUnion('type', [
    event(['battleStarted'], { encounter: text, tier: battleTier }),
    event(['battleEnded'], { won: flag, memory: snapshot }),
    event(['phaseChanged'], { from: z.enum(PHASES), to: z.enum(PHASES) }),
    event(['turnStarted'], { turn: count, energy: amount }),
    event(['turnEnded'], { energyUnused: amount, atLowHp: flag }),
    event(['cardPlayed'], { card, cardType, energy: amount }),
    event(['cardResolved'], { card, defended: flag, recordedAs: cardType.optional(), recorded: count.optional() }),
    event(['cardDrawn'], { card, extra: flag }),
    event(['cardAdded'], { card, pile: z.enum(['hand', 'draw', 'discard']) }),
    event(['cardDiscarded', 'cardExhausted'], { card }),
    event(['cardPicked'], { card, verb: choiceVerb }),
    event(['optionChosen'], { index: count }),
    event(['cardsSeen'], { cards }),
    event(['cardChanged', 'cardReplayed'], { card }),
    event(['shuffled'], {}),
    // Without `tells`, all of them.
    event(['metersSet'], { to: z.enum(['empty', 'full']), tells: z.array(tell).optional() }),
    event(['energyChanged'], { amount, energy: amount }),
    event(['potionUsed'], { id: text }),
    event(['damaged'], { amount, ...hpLoss, ...defences }),
    event(['hpLost'], hpLoss),
    event(['healed'], { target: uid, amount, hp: count }),
    event(['defenceChanged'], { target: uid, defence: z.enum(['block', 'armour']), amount, ...defences }),
    // `hex` is set when one side puts a debuff on the other.
    event(['statusChanged'], { target: uid, status: text, amount, stacks: amount, hex: flag }),
    event(['triggered'], { holder: uid, origin }),
    event(['enemyActed'], { enemy: uid, move: text, name: text }),
    event(['tellNoticed'], { enemy: uid, tell, note: text }),
    event(['enemyPrepared'], { enemy: uid, tell, informer: text.optional() }),
    event(['wrongFooted'], { enemy: uid, opening: z.enum(OPENING_TYPES), dared: z.literal(true).optional() }),
    event(['enemySplit', 'moveCalledOff'], { enemy: uid }),
    event(['openingGiven'], { enemy: uid, value: count }),
    event(['coverBlown'], { tell: tell.optional() }),
    event(['cardPocketed'], { enemy: uid, card }),
    event(['witnessCalled'], { enemy: uid, tell, times: count }),
    event(['evidenceEntered', 'evidenceStruck'], { enemy: uid, cards }),
    event(['sentencePassed'], { enemy: uid, status: text }),
    event(['stageEntered'], { enemy: uid, id: text, stage: text, name: text }),
    event(['stageHeld'], { enemy: uid, hp: count }),
    event(['enemySummoned', 'enemyDied', 'enemyFled'], { enemy: uid, id: text }),
    event(['rivalBolts'], { enemy: uid }),
    event(['enemyMoved'], { enemy: uid, teleported: flag, line: z.array(uid) }),
    event(['droidDeployed'], { droid: uid, id: text, hp: count }),
    event(['droidActed'], { droid: uid, signal: z.enum(DROID_SIGNALS), state: z.enum(DROID_STATES) }),
    event(['droidWorked'], { droid: uid, task: z.enum(['repair', 'support']) }),
    event(['droidHpChanged'], { droid: uid, amount, hp: count }),
    event(['droidChanged'], { droid: uid, how: z.enum(['refitted', 'rebuilt', 'cued']), now: droid }),
    event(['droidMissed'], { droid: uid }),
    event(['droidRemoved'], { droid: uid }),
  ]),
);
export type BattleEvent = StateOf<typeof battleEvent>;

const runEvent = z.lazy(() =>
  z.discriminatedUnion('type', [
    event(['dungeonEntered'], { dungeon: text }),
    event(['dungeonCleared'], { dungeon: text, elapsedMs: count }),
    event(['roomEntered'], { node: count, roomType: z.enum(ROOM_TYPES) }),
    event(['roomLeft'], { node: count, success: flag }),
    // It follows the gains that it lists, which are events too.
    event(['relicActed'], { id: text, gains: z.array(gain) }),
    event(['rivalBeaten'], { rival: text, rank: count, how: z.enum(REVENGES).optional() }),
    event(['rivalFled'], { rival: text, scar: wound, epithet: text }),
    event(['informed'], { on: text }),
    event(['informedOn'], { by: text, tell }),
    event(['runEnded'], { outcome: z.enum(['victory', 'defeat']) }),
  ]),
);
export type RunEvent = StateOf<typeof runEvent>;

/** Recordings keep events, so they are saved data like the state. Only a replay checks one, and so builds this. */
export const gameEvent = z.lazy(() => z.discriminatedUnion('type', [battleEvent.unwrap(), gain, runEvent.unwrap()]));
export type GameEvent = StateOf<typeof gameEvent>;
export type EventOf<Type extends GameEvent['type']> = GameEvent & { readonly type: Type };
