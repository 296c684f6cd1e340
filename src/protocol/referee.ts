import {
  type Action,
  type Content,
  createRun,
  type Earnings,
  followAchievements,
  legalActions,
  NO_EARNINGS,
  type ProfileEvent,
  type RunSetup,
  type RunState,
  reduce,
  reshuffle,
  viewOf,
} from '../../engine/index.ts';
import { checkCharacter, checkNotoriety } from '../options/run-setup.ts';
import { idText, seedText } from '../options/values.ts';
import { freshSeed } from '../session/seeds.ts';
import { UserError } from '../system/user-error.ts';
import { describeContent } from './describe.ts';
import type { LineError, Message, Request } from './lines.ts';

export const MAX_SLOTS = 1000;

/** An action and all that came before it. Positions share what they have in common, so a save copies nothing. */
export interface History {
  readonly action: Action;
  readonly before: History | null;
  readonly length: number;
}

export interface Position {
  readonly state: RunState;
  readonly earnings: Earnings;
  /** What has been played of the seed's own game. It stops growing at a reshuffle. */
  readonly history: History | null;
  readonly isReshuffled: boolean;
}

/** What a reply holds besides the view and the legal actions. */
export interface Outcome {
  readonly events?: readonly ProfileEvent[];
  readonly slot?: number;
  readonly content?: object;
  readonly error?: LineError;
}

const refusal = (code: string, message: string): Outcome => ({ error: { code, message } });

/** The actions of a history, without the first `skipped`. */
export function actionsOf(history: History | null, skipped = 0): Action[] {
  const actions: Action[] = [];
  for (let step = history; step && step.length > skipped; step = step.before) actions.push(step.action);
  return actions.reverse();
}

/** The game's side of the bot protocol, with no input or output of its own. */
export class Referee {
  readonly #content: Content;
  readonly #defaults: Partial<RunSetup>;
  readonly #isLean: boolean;
  readonly #slots = new Map<number, Position>();
  #nextSlot = 0;
  #setup!: RunSetup;
  #position!: Position;
  /** Of the first line, which answers nothing. */
  readonly opening: Outcome;

  constructor(content: Content, setup: Partial<RunSetup>, isLean = false) {
    this.#content = content;
    this.#defaults = setup;
    this.#isLean = isLean;
    this.opening = this.#begin({ ...setup, seed: setup.seed ?? freshSeed(null) });
  }

  get setup(): RunSetup {
    return this.#setup;
  }

  get position(): Position {
    return this.#position;
  }

  get slots(): ReadonlyMap<number, Position> {
    return this.#slots;
  }

  obey(message: Message): Outcome {
    if ('action' in message) return this.#act(message.action);
    return 'request' in message ? this.#grant(message.request) : message;
  }

  reply(outcome: Outcome): string {
    const { state } = this.#position;
    const whole = viewOf(this.#content, state);
    const view = this.#isLean && whole.screen !== 'map' ? { ...whole, map: undefined } : whole;
    return `${JSON.stringify({ view, actions: legalActions(this.#content, state), events: [], ...outcome })}\n`;
  }

  #begin(setup: RunSetup): Outcome {
    const step = createRun(this.#content, setup);
    const { earnings, events } = followAchievements(this.#content, NO_EARNINGS, null, step);
    this.#setup = setup;
    this.#position = { state: step.state, earnings, history: null, isReshuffled: false };
    this.#slots.clear();
    return { events };
  }

  #act(action: Action): Outcome {
    const { state, history, isReshuffled } = this.#position;
    const step = reduce(this.#content, state, action);
    if (!step.ok) return { error: step.rejection };
    const { earnings, events } = followAchievements(this.#content, this.#position.earnings, state, step);
    const longer = isReshuffled ? history : { action, before: history, length: (history?.length ?? 0) + 1 };
    this.#position = { state: step.state, earnings, history: longer, isReshuffled };
    return { events };
  }

  #grant(request: Request): Outcome {
    if (request.type === 'describe') return { content: describeContent(this.#content) };
    if (request.type === 'reset') return this.#reset(request);
    if (request.type === 'save') return this.#save(request.slot ?? null);

    const saved = this.#slots.get(request.slot);
    if (!saved) return refusal('unknown-slot', `Nothing is saved in slot ${request.slot}.`);
    if (request.type === 'free') this.#slots.delete(request.slot);
    else if (typeof request.reshuffle !== 'string') this.#position = saved;
    else
      this.#position = {
        ...saved,
        state: reshuffle(this.#content, saved.state, request.reshuffle),
        isReshuffled: true,
      };
    return {};
  }

  #reset({ seed, character, notoriety }: Request & { type: 'reset' }): Outcome {
    try {
      const setup = {
        ...this.#defaults,
        seed: typeof seed === 'string' ? seedText(seed, '"seed"') : freshSeed(this.#setup.seed),
        ...(typeof character === 'string' && { character: idText(character, '"character"') }),
        ...(typeof notoriety === 'number' && { notoriety }),
      };
      if (setup.character) checkCharacter(this.#content, setup.character, '"character"');
      checkNotoriety(this.#content, setup.notoriety ?? 0, '"notoriety"');
      return this.#begin(setup);
    } catch (error) {
      if (error instanceof UserError) return refusal('bad-request', error.message);
      throw error;
    }
  }

  /** No number is handed out twice, so a stale one is an error and never another position. */
  #unusedSlot(): number {
    while (this.#slots.has(this.#nextSlot)) this.#nextSlot++;
    return this.#nextSlot++;
  }

  #save(named: number | null): Outcome {
    if (this.#slots.size >= MAX_SLOTS && (named === null || !this.#slots.has(named))) {
      const advice = 'Give "save" a "slot" to write over, or send {"type":"free","slot":N}.';
      return refusal('too-many-slots', `All ${MAX_SLOTS} slots are in use. ${advice}`);
    }
    const slot = named ?? this.#unusedSlot();
    this.#slots.set(slot, this.#position);
    return { slot };
  }
}
