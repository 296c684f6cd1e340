import {
  type Colour,
  type Content,
  cardDef,
  type DroidSignal,
  lookUp,
  PLAYER,
  type ProfileEvent,
  signed,
  type View,
} from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import { wrongFootedWords } from '../details/words.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import type { LogLine } from './log.ts';
import { type Moment, replayEvent } from './replay-event.ts';

/** The one thing that a frame draws attention to. */
export type Flourish =
  | {
      readonly kind: 'number';
      readonly uid: number;
      readonly text: string;
      readonly colour: Colour;
      readonly isFlash?: boolean;
      readonly drainsFrom?: number;
    }
  | { readonly kind: 'acts' | 'notices' | 'dies'; readonly uid: number }
  | { readonly kind: 'wrongFooted'; readonly uid: number; readonly prize: string }
  | { readonly kind: 'staggers'; readonly uid: number; readonly lean: number }
  | { readonly kind: 'pose'; readonly uid: number; readonly signal: DroidSignal }
  | { readonly kind: 'walks'; readonly uid: number; readonly progress: number }
  | {
      readonly kind: 'shot';
      readonly uid: number;
      readonly signal: DroidSignal;
      readonly target: number;
      readonly progress: number;
    }
  | { readonly kind: 'banner'; readonly text: string; readonly colour: Colour };

export interface Frame extends Moment {
  /** What it is laid out for: the screen before the action, until someone arrives or changes places. */
  readonly situation: Situation;
  readonly flourish: Flourish;
  readonly ms: number;
  /** The lines that the action has added to the log so far. */
  readonly said: readonly LogLine[];
}

interface Beat {
  readonly flourish: Flourish;
  readonly ms: number;
}

/** A long chain of effects is sped up to fit in this, and then thinned to frames that can still be seen. */
const LONGEST_MS = 4000;
const SHORTEST_FRAME_MS = 25;

const RECASTING: readonly ProfileEvent['type'][] = ['enemySummoned', 'enemyMoved', 'droidDeployed'];

const says = (uid: number, text: string, colour: Colour, ms = 450): Beat[] => [
  { ms, flourish: { kind: 'number', uid, text, colour } },
];

function beatsOf(content: Content, event: ProfileEvent, later: readonly ProfileEvent[]): Beat[] {
  switch (event.type) {
    case 'damaged':
    case 'hpLost': {
      const { target: uid, hpLost, hp } = event;
      if (hpLost === 0) return says(uid, 'stopped', 'blue', 200);
      const number = { kind: 'number', uid, text: signed(-hpLost), colour: 'red' } as const;
      return [{ ms: 220, flourish: { ...number, isFlash: true, drainsFrom: hp + hpLost } }];
    }
    case 'healed':
      return says(event.target, `+${event.amount} HP`, 'green', 200);
    case 'defenceChanged': {
      const text = `+${event.amount} ${event.defence === 'block' ? 'Block' : 'Armour'}`;
      return event.amount > 0 ? says(event.target, text, 'blue', 180) : [];
    }
    case 'enemyActed':
      return [{ ms: 300, flourish: { kind: 'acts', uid: event.enemy } }];
    case 'tellNoticed':
      return [{ ms: 700, flourish: { kind: 'notices', uid: event.enemy } }];
    case 'wrongFooted':
      return [
        ...[2, -1, 1].map((lean): Beat => ({ ms: 110, flourish: { kind: 'staggers', uid: event.enemy, lean } })),
        {
          ms: 900,
          flourish: { kind: 'wrongFooted', uid: event.enemy, prize: wrongFootedWords(content) },
        },
      ];
    case 'enemyPrepared':
      return says(event.enemy, `ready for ${lookUp(content.tells, event.tell).name}`, TELL_COLOUR, 700);
    case 'cardPocketed':
      return says(event.enemy, `pockets ${cardDef(content, event.card).name}`, 'orange');
    case 'cardReplayed':
      return says(PLAYER, 'again', 'gold', 250);
    case 'goldChanged':
      return event.amount < 0 ? says(PLAYER, `${event.amount} gold`, 'gold') : [];
    case 'enemyFled':
      return says(event.enemy, 'flees', 'orange');
    case 'rivalBeaten':
      return [{ ms: 1100, flourish: { kind: 'banner', text: 'GRUDGE SETTLED', colour: 'gold' } }];
    case 'habitKnown':
      return [
        {
          ms: 1100,
          flourish: {
            kind: 'banner',
            text: `Known for ${lookUp(content.tells, event.tell).name}`,
            colour: TELL_COLOUR,
          },
        },
      ];
    case 'enemyDied':
      return [{ ms: 220, flourish: { kind: 'dies', uid: event.enemy } }];
    case 'stageEntered':
      return [{ ms: 800, flourish: { kind: 'banner', text: event.name, colour: 'orange' } }];
    case 'droidDeployed':
      return [0, 1 / 3, 2 / 3].map((progress) => ({ ms: 80, flourish: { kind: 'walks', uid: event.droid, progress } }));
    case 'droidActed': {
      const { droid: uid, signal } = event;
      if (signal === 'idleStart' || signal === 'attackUpStart' || signal === 'attackDownStart') return [];
      const struck = later[0] && 'target' in later[0] && signal.startsWith('Shoot') ? later[0].target : undefined;
      if (struck === undefined)
        return [{ ms: signal === 'deathStart' ? 300 : 70, flourish: { kind: 'pose', uid, signal } }];
      return [0.25, 0.75].map((progress) => ({
        ms: 65,
        flourish: { kind: 'shot', uid, signal, target: struck, progress },
      }));
    }
    default:
      return [];
  }
}

/** Turns one action's events into the frames between the view before it and the view after. */
export function framesOf(
  before: Situation,
  after: View,
  events: readonly ProfileEvent[],
  lines: readonly (LogLine | null)[],
): Frame[] {
  if (events.some(({ type }) => type === 'battleStarted')) return [];
  const frames: Frame[] = [];
  let moment: Moment = { battle: before.battle, hp: before.view.player.hp };
  let situation = before;
  let said: readonly LogLine[] = [];
  for (const [index, event] of events.entries()) {
    const next = replayEvent(moment, event, after);
    if (RECASTING.includes(event.type) && next.battle.enemies.length > 0)
      situation = { ...before, battle: next.battle };
    const line = lines[index];
    if (line) said = [...said.slice(-20), line];
    // Those who leave are still in the picture for their last frame.
    const shown = event.type === 'enemyDied' || event.type === 'enemyFled' ? moment : next;
    const later = events.slice(index + 1, index + 8).filter(({ type }) => type !== 'triggered');
    for (const beat of beatsOf(before.content, event, later)) frames.push({ ...shown, ...beat, said, situation });
    moment = next;
  }
  const speed = Math.max(1, frames.reduce((total, { ms }) => total + ms, 0) / LONGEST_MS);
  const keepOneIn = Math.ceil((frames.length * SHORTEST_FRAME_MS) / LONGEST_MS);
  return frames
    .filter((_, index) => index % keepOneIn === 0)
    .map((frame) => ({ ...frame, ms: (frame.ms / speed) * keepOneIn }));
}
