import {
  type Address,
  type Award,
  type Happening,
  type MatchRules,
  type MatchState,
  type OrRefusal,
  pointsFor,
} from '../../components/matches.ts';
import type { Content } from '../../engine/index.ts';
import type { Log } from '../community/records.ts';
import { Audience } from './audience.ts';
import type { BotInPlay } from './bots.ts';
import type { Post } from './post.ts';
import { Round } from './round.ts';
import { changedRules, MEETUP_RULES } from './rules.ts';
import { isHere, type Seat, type Visitor } from './seat.ts';
import { Seating } from './seating.ts';

export const COUNTDOWN_MS = 3000;
/** A host who was pressing Enter to play cards as the round ended must not skip the podium. */
export const PODIUM_MS = 3000;
/** How long an empty match waits for a key that has dropped. */
export const DESERTED_MS = 600_000;
const FEED_LENGTH = 12;

export interface MatchOptions {
  readonly content: Content;
  readonly address: Address;
  readonly mostSeats: number;
  readonly log: Log;
  readonly post: Post;
  freshSeed(): string;
  onError(error: unknown): void;
}

/** One match, from its lobby through any number of rounds. Changes are gathered, and shown by `publish`. */
export class Match {
  readonly seating: Seating;
  readonly audience: Audience;
  readonly projectors = new Set<Visitor>();
  state: MatchState;
  round: Round | null = null;
  #phase: MatchState['phase'] = 'lobby';
  #phaseBegan = Date.now();
  #rounds = 0;
  #rules = MEETUP_RULES;
  #feed: readonly Happening[] = [];
  #awards: readonly Award[] = [];
  #isStale = false;

  constructor(
    readonly code: string,
    private readonly options: MatchOptions,
  ) {
    const { content, mostSeats, onError } = options;
    this.seating = new Seating(content, mostSeats, (seat) => this.round?.racerIn(seat) !== undefined);
    this.audience = new Audience(onError);
    this.state = this.#describe();
  }

  get isAbandoned(): boolean {
    return this.seating.all.every(
      ({ visitor, droppedAt }) => !visitor && (droppedAt === null || Date.now() - droppedAt >= DESERTED_MS),
    );
  }

  admit(visitor: Visitor): OrRefusal<Seat> {
    if (this.seating.isRemoved(visitor.tag)) return { refusal: `The host has removed you from ${this.code}.` };
    const seat = this.seating.admit(visitor);
    if (!seat) return { refusal: `Match ${this.code} is full.` };
    if (this.#phase === 'racing' && this.round?.racerIn(seat)) this.#report('seat', `${seat.name} is back`);
    this.publish();
    return seat;
  }

  vacate(seat: Seat, hasDropped: boolean): void {
    const { host } = this.seating;
    this.seating.vacate(seat, hasDropped);
    if (this.round?.racerIn(seat)?.isRunning) this.#report('seat', `${seat.name} has left`);
    const heir = this.seating.host;
    if (heir && heir !== host) this.#report('seat', `${heir.name} is now the host`);
    this.publish();
  }

  remove(seat: Seat): void {
    this.seating.remove(seat);
    this.round?.strike(seat);
    if (seat.isBot) this.#rules = { ...this.#rules, bots: this.#rules.bots - 1 };
    else this.options.log(`Match ${this.code}: the host removed "${seat.name}".`);
  }

  changeRules(change: Partial<MatchRules>): void {
    if (this.#phase !== 'lobby') return;
    const rules = changedRules(this.options.content, this.#rules, change);
    this.#rules = { ...rules, bots: this.seating.setBots(rules.bots) };
  }

  /** Returns why not, if it cannot. */
  startRound(): string | null {
    if (this.#phase !== 'lobby' && !this.#hasShownPodium()) return 'Not yet.';
    if (this.#starters().length === 0) return 'Nobody is racing yet. Wait for players, or seat some bots.';
    this.#rounds++;
    this.#clearRound('countdown');
    return null;
  }

  joinRace(seat: Seat): void {
    if (this.#phase !== 'racing' || this.round?.racerIn(seat)) return;
    seat.isRacing = true;
    this.round?.enter(seat);
    this.#report('seat', `${seat.name} joins the race`);
  }

  endRound(): void {
    if (this.#phase !== 'racing' || !this.round) return;
    const racers = this.round.racers();
    for (const [place, { seat }] of racers.entries()) seat.points += pointsFor(place, racers.length);
    for (const parcel of racers.flatMap((racer) => racer.parcel() ?? [])) this.options.post.send(parcel);
    this.#awards = this.round.awards();
    this.#enter('podium');
  }

  backToLobby(): void {
    if (this.#phase === 'podium') this.#clearRound('lobby');
  }

  close(): void {
    this.#clearRound('over');
    this.publish();
  }

  /** Bots wait while nobody is here, and hurry once the people who raced are all done. */
  botsInPlay(): BotInPlay[] {
    if (this.#phase !== 'racing' || !this.round || this.seating.people.length === 0) return [];
    const racers = this.round.racers();
    const people = racers.filter(({ seat }) => !seat.isBot);
    const isHurried = people.length > 0 && people.every(({ isRunning }) => !isRunning);
    return racers.filter(({ seat, isRunning }) => seat.isBot && isRunning).map((racer) => ({ racer, isHurried }));
  }

  /** Moves the match on with the clock, and shows what has changed since the last tick. */
  tick(): void {
    if (this.#phase === 'countdown' && this.#msLeft() === 0) this.#begin();
    else if (this.#phase === 'racing' && this.round?.isOver) this.endRound();

    const { people } = this.seating;
    for (const projector of this.projectors) projector.stayAwake();
    // Those who only watch a round press no keys.
    if (this.#phase === 'racing') for (const { visitor } of people) visitor?.stayAwake();
    const hasNewName = people.some(({ name, visitor }) => name !== visitor?.name());
    if (this.#isStale || hasNewName || this.#secondsLeft() !== this.state.secondsLeft) this.publish();
  }

  publish(): void {
    for (const seat of this.seating.people) seat.name = seat.visitor?.name() ?? seat.name;
    this.#isStale = false;
    this.state = this.#describe();
    this.audience.tell();
  }

  #hasShownPodium(): boolean {
    return this.#phase === 'podium' && Date.now() - this.#phaseBegan >= PODIUM_MS;
  }

  #starters(): Seat[] {
    return this.seating.all.filter((seat) => isHere(seat) && seat.isRacing);
  }

  #begin(): void {
    const { content, log, freshSeed } = this.options;
    this.round = new Round({
      content,
      log,
      rules: this.#rules,
      seed: freshSeed(),
      report: ({ kind, text }) => this.#report(kind, text),
      onMove: () => {
        this.#isStale = true;
      },
    });
    for (const seat of this.#starters()) this.round.enter(seat);
    this.#report('lead', 'The doors are open');
    this.#enter('racing');
  }

  #clearRound(phase: MatchState['phase']): void {
    this.round = null;
    this.#feed = [];
    this.#awards = [];
    this.#enter(phase);
  }

  #enter(phase: MatchState['phase']): void {
    this.#phase = phase;
    this.#phaseBegan = Date.now();
    this.#isStale = true;
  }

  #report(kind: Happening['kind'], text: string): void {
    this.#feed = [...this.#feed, { kind, text }].slice(-FEED_LENGTH);
    this.#isStale = true;
  }

  #msLeft(): number {
    if (this.#phase === 'racing') return this.round?.msLeft ?? 0;
    const length = { countdown: COUNTDOWN_MS, podium: PODIUM_MS, lobby: 0, over: 0 }[this.#phase];
    return Math.max(0, this.#phaseBegan + length - Date.now());
  }

  #secondsLeft(): number {
    return Math.ceil(this.#msLeft() / 1000);
  }

  #describe(): MatchState {
    const { seating, round } = this;
    const rules = this.#rules;
    return {
      code: this.code,
      address: this.options.address,
      phase: this.#phase,
      round: this.#rounds,
      rules,

      host: seating.host?.id ?? null,
      entrants: seating.all.map((seat) => {
        const { id, name, character, isBot, isRacing, points } = seat;
        return { id, name, character: rules.character ?? character, isBot, isHere: isHere(seat), isRacing, points };
      }),
      secondsLeft: this.#secondsLeft(),
      standings: round?.racers().map((racer) => racer.standing()) ?? [],
      feed: this.#feed,
      spotlight: (this.#phase === 'racing' && round?.spotlight()) || null,
      awards: this.#awards,
    };
  }
}
