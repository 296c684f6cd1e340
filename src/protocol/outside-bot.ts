import { type Action, type Content, MAX_RECORDED_ACTIONS, type RunSetup } from '../../engine/index.ts';
import { type BotOptions, DEFAULT_BOT_TIMEOUT } from '../options/options.ts';
import { BotProcess } from './bot-process.ts';
import { type Message, parseLine } from './lines.ts';
import { actionsOf, type History, type Outcome, Referee } from './referee.ts';

const MAX_REQUESTS_IN_A_ROW = 3000;
const MAX_LINES = 1_000_000;
const QUOTED_LENGTH = 80;

const lengthOf = (history: History | null): number => history?.length ?? 0;

function sharedPart(one: History | null, other: History | null): History | null {
  let [a, b] = [one, other];
  while (a && b && a !== b) {
    if (a.length > b.length) a = a.before;
    else b = b.before;
  }
  return a && b;
}

/** One run, played by an outside program over the bot protocol. */
export class OutsideBot {
  readonly #referee: Referee;
  readonly #process: BotProcess;
  readonly #timeout: number;
  /** What has not been handed out of the actions that no restore can take back. */
  #settled: Action[] = [];
  #settledLength = 0;
  #unsent: Outcome;
  #isOver = false;
  #lines = 0;
  #requestsInARow = 0;
  /** Counts those that were taken back too, but none played after a reshuffle. */
  #realActions = 0;

  constructor(content: Content, setup: RunSetup, command: string, options: Omit<BotOptions, 'bot'>) {
    this.#timeout = options.botTimeout ?? DEFAULT_BOT_TIMEOUT;
    this.#referee = new Referee(content, setup, options.lean);
    this.#unsent = this.#referee.opening;
    this.#process = new BotProcess(command, this.#timeout);
  }

  /** Whether it took back a move in the seed's own game, and so may have seen what was to come. */
  get hasPeeked(): boolean {
    return this.#realActions > lengthOf(this.#referee.position.history);
  }

  /** For a run that is not over. If the bot fails, it is ended and this throws a UserError. */
  async nextAction(): Promise<Action> {
    try {
      while (this.#settled.length === 0 && !this.#isOver) await this.#exchange();
    } catch (error) {
      this.close();
      throw error;
    }
    const action = this.#settled.shift();
    if (!action) throw new Error('The run is over');
    return action;
  }

  close(): void {
    this.#process.kill();
  }

  async #exchange(): Promise<void> {
    const { position, slots } = this.#referee;
    const isAtEnd = position.state.ending !== null && !position.isReshuffled;
    const reply = this.#referee.reply(this.#unsent);
    if (isAtEnd && slots.size === 0) {
      await this.#process.dismiss(reply);
      return this.#finish();
    }
    const heard = await this.#process.ask(reply);
    if (heard !== 'late' && 'answer' in heard) return this.#obey(heard.answer);
    // A bot with a slot might have gone back from this ending, and has not.
    if (isAtEnd && (heard === 'late' || heard.failure === null)) return this.#finish();

    const fault =
      heard === 'late'
        ? `gave no answer in ${this.#timeout} s. It must read each line and flush each answer; --bot-timeout allows longer.`
        : `${heard.failure ?? 'exited'} before the run was over.`;
    const hint = position.isReshuffled ? ' It was in a reshuffled game, which is not scored.' : '';
    throw this.#process.blame(fault + hint);
  }

  #obey(answer: string): void {
    const message = parseLine(answer);
    this.#checkLimits(message);
    this.#unsent = this.#referee.obey(message);
    const { error } = this.#unsent;
    if (error) {
      const quoted = answer.length > QUOTED_LENGTH ? `${answer.slice(0, QUOTED_LENGTH)}...` : answer;
      throw this.#process.blame(`sent '${quoted}' (${error.code}). ${error.message}`);
    }
    const { position, slots } = this.#referee;
    if ('action' in message && !position.isReshuffled) this.#realActions++;
    // The last action waits until the bot has been told of the ending, since nobody asks for another after it.
    const held = [position, ...slots.values()].map(({ history, state, isReshuffled }) =>
      state.ending && !isReshuffled ? (history?.before ?? null) : history,
    );
    if (held.every((history) => lengthOf(history) > this.#settledLength)) this.#settle(held.reduce(sharedPart));
  }

  #checkLimits(message: Message): void {
    const blame = (fault: string): Error => this.#process.blame(fault);
    this.#requestsInARow = 'request' in message ? this.#requestsInARow + 1 : 0;
    if ('request' in message && message.request.type === 'reset') {
      throw blame('sent "reset", but it is started afresh for each run and cannot choose another.');
    }
    if (this.#requestsInARow > MAX_REQUESTS_IN_A_ROW) {
      throw blame(`sent over ${MAX_REQUESTS_IN_A_ROW} requests in a row, and no action.`);
    }
    if (++this.#lines > MAX_LINES) throw blame(`sent over ${MAX_LINES} lines in one run.`);
    if (lengthOf(this.#referee.position.history) > MAX_RECORDED_ACTIONS) {
      throw blame(`has not finished the run after ${MAX_RECORDED_ACTIONS} actions.`);
    }
  }

  #settle(history: History | null): void {
    this.#settled = actionsOf(history, this.#settledLength);
    this.#settledLength = lengthOf(history);
  }

  #finish(): void {
    this.#isOver = true;
    this.#settle(this.#referee.position.history);
    this.close();
  }
}
