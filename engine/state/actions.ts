import * as z from 'zod';

const uid = z.int();
const index = z.int();
const playerName = z.string().max(80);

/** The shape of an action that comes from outside: a bot's line, or a replay. */
export const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('enterNode'), node: z.int() }),
  z.object({ type: z.literal('playCard'), card: uid, target: uid.optional() }),
  z.object({ type: z.literal('usePotion'), slot: index, target: uid.optional() }),
  z.object({ type: z.literal('discardPotion'), slot: index }),
  z.object({ type: z.literal('endTurn') }),
  z.object({ type: z.literal('pickCard'), card: uid }),
  z.object({ type: z.literal('takeCard'), index }),
  z.object({ type: z.literal('takeRelic'), index }),
  z.object({ type: z.literal('takePotion') }),
  z.object({ type: z.literal('choose'), index }),
  z.object({ type: z.literal('buy'), index }),
  z.object({ type: z.literal('removeCard'), card: uid }),
  z.object({ type: z.literal('stampCard'), index, card: uid }),
  z.object({ type: z.literal('rest') }),
  z.object({ type: z.literal('upgradeCard'), card: uid }),
  z.object({ type: z.literal('lieLow'), tell: z.string() }),
  z.object({ type: z.literal('forge'), from: z.string(), to: z.string() }),
  z.object({ type: z.literal('openChest') }),
  z.object({ type: z.literal('leave') }),
  z.object({ type: z.literal('inform'), on: playerName }),
  z.object({ type: z.literal('informedOn'), by: playerName }),
]);
export type Action = Readonly<z.infer<typeof actionSchema>>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;

export type RejectionCode =
  | 'game-over'
  | 'not-now'
  | 'unknown-node'
  | 'node-unavailable'
  | 'card-not-in-hand'
  | 'unplayable'
  | 'not-enough-energy'
  | 'bad-target'
  | 'bad-choice'
  | 'cannot-afford'
  | 'no-room';

/** Why an action was refused, in words that a screen can show. */
export interface Rejection {
  readonly code: RejectionCode;
  readonly message: string;
}

export const reject = (code: RejectionCode, message: string): Rejection => ({ code, message });

export const NOT_NOW = reject('not-now', 'That cannot be done here.');
export const NO_SUCH_CHOICE = reject('bad-choice', 'That is not one of the choices.');
