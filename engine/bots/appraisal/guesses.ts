import { clamp } from '../../common/helpers.ts';
import { lookUp } from '../../content/content.ts';
import type { Amount, Condition, Measure } from '../../content/schemas/measures.ts';
import type { TellId } from '../../content/schemas/primitives.ts';
import { DROID_LIMIT } from '../../state/battle.ts';
import { type Outlook, rateOf, type Side } from './outlook.ts';

/** Where a list of effects comes from. */
export interface Source {
  readonly side: Side;
  /** Of the status whose trigger this is. */
  readonly stacks: number;
  /** The size of whatever sets the trigger off. */
  readonly amount: number;
  /** How many definitions were followed to get here, since two may refer to each other. */
  readonly depth: number;
}

export const FROM_PLAYER: Source = { side: 'player', stacks: 0, amount: 0, depth: 0 };
export const FROM_ENEMY: Source = { ...FROM_PLAYER, side: 'enemy' };

const TURNS_SO_FAR = 3.5;

export function droidsStanding(outlook: Outlook): number {
  const deployed = rateOf(outlook, 'deploys') * TURNS_SO_FAR * 1.2;
  return DROID_LIMIT * Math.tanh(deployed / DROID_LIMIT);
}

function stacksStanding(outlook: Outlook, status: string | undefined): number {
  if (!status) return 0;
  const { fades, fadesWhole } = lookUp(outlook.content.statuses, status);
  return rateOf(outlook, `status ${status}`) * (fades === 'never' ? TURNS_SO_FAR : fadesWhole ? 0.6 : 1.6);
}

/** How often each tell shows, for a player who takes some care. */
const TELL_CHANCES: Readonly<Record<TellId, number>> = {
  aggressive: 0.15,
  undefended: 0.08,
  flurry: 0.45,
  burst: 0.3,
  mending: 0.1,
  digging: 0.2,
  hesitant: 0.2,
  predictable: 0.2,
  hexer: 0.25,
  heavyHitter: 0.35,
  faltering: 0.08,
};

type Detail = Pick<Condition, 'status' | 'tell'>;
type Guess = number | ((outlook: Outlook, source: Source, detail: Detail) => number);

/** What each measure usually reads. For one that is true or false, how often it is true. */
const GUESSES: Readonly<Record<Measure, Guess>> = {
  block: (outlook) => rateOf(outlook, 'block') * 0.6,
  armour: (outlook, { side }) => (side === 'enemy' ? 3 : rateOf(outlook, 'armour') * 1.5),
  missingHp: 20,
  hpPercent: 68,
  ownStatus: (outlook, { side }, { status }) => (side === 'enemy' ? 2 : stacksStanding(outlook, status)),
  attack: ({ threat }) => threat,
  targetStatus: (outlook, _, { status }) => stacksStanding(outlook, status),
  targetDebuffs: (outlook) => Math.min(3, rateOf(outlook, 'debuffs') * 1.4),
  targetHpPercent: 58,
  targetDistance: 1.6,
  targetAttacking: 0.65,
  targetReacting: 0.25,
  targetDead: 0.2,
  enemies: ({ foes }) => foes,
  droids: droidsStanding,
  energy: 1,
  handSize: 3.5,
  exhausted: (outlook) => rateOf(outlook, 'exhausts') * TURNS_SO_FAR,
  turn: TURNS_SO_FAR + 0.5,
  cardsThisTurn: (outlook) => rateOf(outlook, 'cards') * 0.65,
  bladesThisTurn: (outlook) => rateOf(outlook, 'tag blade') * 0.8,
  attacksPlayed: (outlook) => rateOf(outlook, 'ATTACK') * TURNS_SO_FAR,
  skillsPlayed: (outlook) => rateOf(outlook, 'SKILL') * TURNS_SO_FAR,
  largestHit: (outlook) => 5 + rateOf(outlook, 'damage') / 2,
  energyUnused: 0.3,
  tell: (_outlook, _source, { tell }) => TELL_CHANCES[tell ?? ''] ?? 0.2,
  tellsCaught: 0.35,
  marks: 8,
  drawPile: 8,
  discardPile: 6,
  gold: 100,
  spent: 2,
  known: 1,
  knownFor: 0.2,
  stacks: (_, { stacks }) => stacks,
  triggerAmount: (_, { amount }) => amount,
};

function guess(outlook: Outlook, source: Source, measure: Measure, detail: Detail): number {
  const usual = GUESSES[measure];
  return typeof usual === 'number' ? usual : usual(outlook, source, detail);
}

export function guessAmount(outlook: Outlook, source: Source, amount: Amount): number {
  if (typeof amount === 'number') return amount;
  // A card that weakens as the turn goes on is simply played first.
  const isAvoidable = amount.per === 'cardsThisTurn' && amount.times < 0;
  const scaled = amount.base + (isAvoidable ? 0 : amount.times * guess(outlook, source, amount.per, amount));
  return Math.min(scaled, amount.max ?? Infinity);
}

export function chanceOf(outlook: Outlook, source: Source, condition: Condition | undefined): number {
  if (!condition?.of) return 1;
  const usual = guess(outlook, source, condition.of, condition);
  const { atMost, atLeast = atMost === undefined ? 1 : 0 } = condition;
  return Math.max(0, chanceToReach(usual, atLeast) - (atMost === undefined ? 0 : chanceToReach(usual, atMost + 1)));
}

function chanceToReach(usual: number, bound: number): number {
  if (bound === 0) return 1;
  return bound === 1 ? Math.min(0.8, Math.tanh(usual)) : clamp(0.5 + (usual - bound + 0.5) / (1.2 * bound), 0.05, 0.95);
}
