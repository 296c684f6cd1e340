import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AsyncBot } from '../../components/session.ts';
import { type Action, legalActions, memoize, viewOf } from '../../engine/index.ts';
import type { Racer } from './racer.ts';

/** No player's name can hold a bracket, so none can pass for a bot. */
const NAMES = ['Cog', 'Rivet', 'Gasket', 'Sprocket', 'Tappet', 'Flange', 'Grommet', 'Widget'];
export const botName = (index: number): string => `${NAMES[index]} [bot]`;

/** Each bot keeps a pace of its own, which takes it through a sprint in five to ten minutes, unless people are waiting. */
const PAUSE_MS = { least: 2200, most: 4600, hurried: 100 };
/** After thinking, the bots rest this many times as long. So between them they take a fifth of a core. */
const REST_TO_WORK = 4;
/** A first move waits for the planner to start and to study its cards, which is no reason to stand still. */
const LONGEST_REST_MS = 2000;
/** On one seed, faultless bots would all play the same game. */
const SLIP_ONE_IN = 8;

export interface BotInPlay {
  readonly racer: Racer;
  readonly isHurried: boolean;
}

function whimOf(actions: readonly Action[]): Action | undefined {
  const isSlipping = randomInt(SLIP_ONE_IN) === 0;
  const whims = actions.filter(({ type }) => type === 'enterNode' || (isSlipping && type === 'playCard'));
  return whims.length > 0 ? whims[randomInt(whims.length)] : undefined;
}

/** Plays all of a server's bots, one move at a time. The more there are, the slower each goes. */
export class BotPilot {
  readonly #dueAt = new WeakMap<Racer, number>();
  readonly #pauseOf = memoize((_racer: Racer) => randomInt(PAUSE_MS.least, PAUSE_MS.most));
  #isPlaying = false;

  constructor(
    private readonly planner: AsyncBot,
    private readonly inPlay: () => readonly BotInPlay[],
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Makes the moves that are due, the longest due first. */
  async playDue(): Promise<void> {
    if (this.#isPlaying) return;
    this.#isPlaying = true;
    for (let bot = this.#nextDue(); bot; bot = this.#nextDue()) {
      const start = performance.now();
      await this.#move(bot.racer).catch(this.onError);
      const pause = bot.isHurried ? PAUSE_MS.hurried : this.#pauseOf(bot.racer);
      this.#dueAt.set(bot.racer, Date.now() + pause);
      await sleep(Math.min(REST_TO_WORK * (performance.now() - start), LONGEST_REST_MS), null, { ref: false });
    }
    this.#isPlaying = false;
  }

  #nextDue(): BotInPlay | undefined {
    const dueAt = ({ racer }: BotInPlay): number => this.#dueAt.get(racer) ?? 0;
    return this.inPlay()
      .filter((bot) => dueAt(bot) <= Date.now())
      .sort((one, other) => dueAt(one) - dueAt(other))[0];
  }

  async #move(racer: Racer): Promise<void> {
    const { content, run, informing } = racer;
    const view = viewOf(content, run);
    const isSpiteful = view.screen === 'rest' && view.player.hp > view.player.maxHp / 2;
    const victim = isSpiteful ? informing?.suspects().at(-1) : undefined;
    if (victim && informing?.inform(victim.id) === null) return;
    const actions = legalActions(content, run);
    const action = whimOf(actions) ?? (await this.planner(view, actions));
    if (this.inPlay().some((bot) => bot.racer === racer)) racer.act(action);
  }
}
