import type { Content } from '../../content/content.ts';
import type { CardType } from '../../content/schemas/primitives.ts';

export type Habit =
  | CardType
  | 'cards'
  | 'hits'
  | 'bladeHits'
  | 'feintHits'
  | 'damage'
  | 'blocks'
  | 'block'
  | 'armour'
  | 'debuffs'
  | 'draws'
  | 'discards'
  | 'exhausts'
  | 'deploys'
  | 'scraps'
  | 'selfHarm'
  | `tag ${string}`
  | `status ${string}`;

/** How much of each thing a deck does in a turn. */
export type Habits = ReadonlyMap<Habit, number>;

export type Side = 'player' | 'enemy';

/** What one of each is worth, in the player's HP. */
export interface Prices {
  readonly damage: number;
  readonly block: number;
  /** Of a point of enemy damage, which can still be blocked. */
  readonly hurt: number;
  readonly heal: number;
  readonly energy: number;
  readonly draw: number;
  /** Of an enemy deciding blind. */
  readonly secrecy: number;
}

/** The fight that a definition is judged against. Every worth is in HP, and from the player's side. */
export interface Outlook {
  readonly content: Content;
  readonly habits: Habits;
  readonly prices: Prices;
  /** How long something gained now has to pay off. */
  readonly turns: number;
  readonly foes: number;
  /** The damage that one enemy deals in a turn. */
  readonly threat: number;
}

export const USUAL_PRICES: Prices = {
  damage: 0.8,
  block: 0.85,
  hurt: 0.85,
  heal: 1.2,
  energy: 5,
  draw: 2.5,
  secrecy: 2,
};

const USUAL_HABITS: Habits = new Map<Habit, number>([
  ['cards', 3.2],
  ['ATTACK', 1.6],
  ['SKILL', 1.4],
  ['POWER', 0.2],
  ['hits', 2],
  ['bladeHits', 1],
  ['tag blade', 1],
  ['feintHits', 0.2],
  ['damage', 16],
  ['blocks', 1.2],
  ['block', 8],
  ['debuffs', 0.5],
  ['deploys', 0.2],
  ['exhausts', 0.2],
]);

/** A middling deck in a middling fight, for when nothing better is known. */
export function usualOutlook(content: Content): Outlook {
  return { content, habits: USUAL_HABITS, prices: USUAL_PRICES, turns: 4.5, foes: 1.5, threat: 9 };
}

export const rateOf = ({ habits }: Outlook, habit: Habit): number => habits.get(habit) ?? 0;

export const opposite = (side: Side): Side => (side === 'player' ? 'enemy' : 'player');
