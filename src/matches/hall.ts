import type { Address, Matches, MatchSeat, MatchView, OrRefusal } from '../../components/matches.ts';
import type { AsyncBot } from '../../components/session.ts';
import { type Content, plainText } from '../../engine/index.ts';
import type { Log } from '../community/records.ts';
import { REAL_WORLD, type World } from '../session/world.ts';
import { BotPilot } from './bots.ts';
import { freshCode, WrongCodes } from './codes.ts';
import { type Held, playerOf, projectorOf } from './handles.ts';
import { Match } from './match.ts';
import { Post } from './post.ts';
import type { Register } from './register.ts';
import type { Visitor } from './seat.ts';

/** Standings are worked out this often, however many moves are made. */
export const TICK_MS = 250;

export interface MatchLimits {
  readonly maxMatches: number;
  readonly maxMatchesPerAddress: number;
  readonly maxSeats: number;
  readonly maxWrongCodes: number;
}

export interface HallOptions {
  readonly content: Content;
  readonly planner: AsyncBot;
  readonly limits: MatchLimits;
  readonly log: Log;
}

/** One visit's way in. */
export interface Desk extends Matches {
  /** The code of the match that the visit is in. */
  code(): string | undefined;
  /** For the end of the visit. A key's seat is kept for it. */
  drop(): void;
}

const endedByRestart = (code: string): { refusal: string } => ({
  refusal: `Match ${code} ended when the server restarted. Your own saves are as you left them.`,
});

/** All of a server's matches. They live in its memory, and end with it. */
export class Hall {
  readonly #matches = new Map<string, { readonly match: Match; readonly network: string }>();
  readonly #wrongCodes: WrongCodes;
  readonly #bots: BotPilot;
  readonly #post = new Post();
  #address: Address = { host: '', port: 0 };
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly options: HallOptions,
    private readonly register: Register,
    private readonly world: Pick<World, 'freshSeed'> = REAL_WORLD,
  ) {
    this.#wrongCodes = new WrongCodes(options.limits.maxWrongCodes);
    const inPlay = () => this.#all().flatMap((match) => match.botsInPlay());
    this.#bots = new BotPilot(options.planner, inPlay, this.#onError);
  }

  start(address: Address): void {
    this.#address = address;
    this.#timer = setInterval(() => this.#tick(), TICK_MS).unref();
  }

  /** The register keeps the open matches, so that their players can be told after the restart. */
  close(): Promise<void> {
    clearInterval(this.#timer);
    for (const match of this.#all()) this.#record(match);
    this.#matches.clear();
    return this.register.close();
  }

  deskFor(visitor: Visitor): Desk {
    this.#post.arrive(visitor);
    let held: Held<MatchView> | undefined;
    function hold<Handle extends MatchView>(result: OrRefusal<Held<Handle>>): OrRefusal<Handle> {
      if ('refusal' in result) return result;
      const leave = (): void => {
        result.leave();
        if (held === result) held = undefined;
      };
      if (held?.snapshot().code !== result.snapshot().code) held?.leave();
      held = result;
      return { ...result, leave };
    }
    return {
      open: () => hold(this.#open(visitor)),
      join: (code) => hold(this.#withMatch(visitor, code, (match) => this.#seat(visitor, match))),
      project: (code) => hold(this.#withMatch(visitor, code, (match) => projectorOf(match, visitor))),
      resume: () => {
        const match = this.#awaiting(visitor);
        if (match) return hold(this.#seat(visitor, match));
        const code = this.register.takeEnded(visitor.tag);
        return code ? endedByRestart(code) : null;
      },
      code: () => held?.snapshot().code,
      drop: () => {
        this.#post.leave(visitor);
        held?.drop();
      },
    };
  }

  readonly #onError = (error: unknown): void =>
    this.options.log(plainText(error instanceof Error ? `${error.stack}` : String(error)));

  #all(): Match[] {
    return [...this.#matches.values()].map(({ match }) => match);
  }

  #awaiting({ tag }: Visitor): Match | undefined {
    return this.#all().find(({ seating }) => seating.get(tag)?.droppedAt);
  }

  #open(visitor: Visitor): OrRefusal<Held<MatchSeat>> {
    const { content, limits, log } = this.options;
    const { network } = visitor;
    this.#closeAbandoned();
    if (this.#matches.size >= limits.maxMatches) {
      return { refusal: 'This server has as many matches as it can hold. Please try again later.' };
    }
    if ([...this.#matches.values()].filter((it) => it.network === network).length >= limits.maxMatchesPerAddress) {
      return { refusal: 'Too many matches have been opened from your address. Please try again later.' };
    }
    const code = freshCode((it) => this.#matches.has(it) || this.register.wasEnded(it));
    const match = new Match(code, {
      content,
      log,
      post: this.#post,
      address: this.#address,
      mostSeats: limits.maxSeats,
      freshSeed: () => this.world.freshSeed(null),
      onError: this.#onError,
    });
    this.#matches.set(code, { match, network });
    log(`Match ${code} opened.`);
    return this.#seat(visitor, match);
  }

  #seat(visitor: Visitor, match: Match): OrRefusal<Held<MatchSeat>> {
    const seat = match.admit(visitor);
    if ('refusal' in seat) return seat;
    // One who sits down here is no longer awaited elsewhere.
    const elsewhere = this.#awaiting(visitor)?.seating.get(visitor.tag);
    if (elsewhere) elsewhere.droppedAt = null;
    return playerOf(match, seat, this.options.content);
  }

  /** Past the limit a right code is refused too, or guessing could go on. One who has a seat there is no guesser. */
  #withMatch<Result>(visitor: Visitor, typed: string, use: (match: Match) => OrRefusal<Result>): OrRefusal<Result> {
    const code = typed.toUpperCase();
    const match = this.#matches.get(code)?.match;
    if (!match?.seating.get(visitor.tag) && this.#wrongCodes.areTooMany(visitor.network)) {
      return { refusal: 'Too many wrong codes have come from your address. Please try again in a minute.' };
    }
    if (match) return use(match);
    if (this.register.wasEnded(code)) {
      this.register.takeEnded(visitor.tag);
      return endedByRestart(code);
    }
    this.#wrongCodes.count(visitor.network);
    return { refusal: `No match here has the code ${code}. It may have ended.` };
  }

  #closeAbandoned(): void {
    for (const match of this.#all().filter(({ isAbandoned }) => isAbandoned)) this.#close(match);
  }

  #close(match: Match): void {
    this.#matches.delete(match.code);
    this.register.strike(match.code);
    match.close();
    this.options.log(`Match ${match.code} closed.`);
  }

  #record({ code, seating }: Match): void {
    const keys = seating.all.filter(({ visitor, droppedAt }) => visitor?.hasKey || droppedAt !== null);
    this.register.setKeys(
      code,
      keys.map(({ id }) => id),
    );
  }

  #tick(): void {
    this.#closeAbandoned();
    this.register.forgetOld();
    for (const match of this.#all()) {
      // A fault ends its own match, and no other.
      try {
        match.tick();
        this.#record(match);
      } catch (error) {
        this.#onError(error);
        this.#close(match);
      }
    }
    void this.#bots.playDue();
  }
}
