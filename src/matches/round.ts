import type { Sight } from '../../components/community.ts';
import type { Award, Happening, MatchRules, Spotlight } from '../../components/matches.ts';
import type { Suspect } from '../../components/session.ts';
import {
  type Action,
  awardsFor,
  type Content,
  checkAction,
  clock,
  type ProfileEvent,
  type Rejection,
} from '../../engine/index.ts';
import { Broadcasts } from '../community/broadcasts.ts';
import type { Log } from '../community/records.ts';
import { Racer } from './racer.ts';
import { setupOf } from './rules.ts';
import { isHere, type Seat } from './seat.ts';
import { Director } from './spotlight.ts';

/** How long a round waits for a key that has dropped, once everyone else is done. */
const GRACE_MS = 60_000;
/** The last blow of a round is seen before the podium covers it. */
export const LINGER_MS = 2000;
const TOO_LATE: Rejection = { code: 'bad-choice', message: 'It is too late to inform on them.' };

interface RoundOptions {
  readonly content: Content;
  readonly rules: MatchRules;
  readonly seed: string;
  readonly log: Log;
  report(happening: Happening): void;
  onMove(): void;
}

const informedOnBy = ({ seat }: Racer): Action => ({ type: 'informedOn', by: seat.name });

/** Everyone's runs on one seed, against one clock. The seed goes nowhere but into the runs. */
export class Round {
  readonly #startedAt = Date.now();
  readonly #racers = new Map<string, Racer>();
  /** Apart from the server's own, where a racer could find the leader's game. */
  readonly #broadcasts: Broadcasts;
  readonly #director = new Director();
  #leader: Racer | undefined;

  constructor(private readonly options: RoundOptions) {
    this.#broadcasts = new Broadcasts(options.log);
  }

  get msLeft(): number {
    return Math.max(0, this.options.rules.minutes * 60_000 - this.#elapsedMs());
  }

  get isOver(): boolean {
    const isAwaited = ({ seat, isRunning, movedAt }: Racer): boolean => {
      if (!isRunning) return Date.now() - movedAt < LINGER_MS;
      return isHere(seat) || (seat.droppedAt !== null && Date.now() - seat.droppedAt < GRACE_MS);
    };
    return this.msLeft === 0 || ![...this.#racers.values()].some(isAwaited);
  }

  racerIn({ id }: Pick<Seat, 'id'>): Racer | undefined {
    return this.#racers.get(id);
  }

  /** First place first. */
  racers(): Racer[] {
    return [...this.#racers.values()].sort(Racer.byPlace);
  }

  enter(seat: Seat): void {
    const { content, rules, seed } = this.options;
    const racer = new Racer(content, seat, setupOf(rules, seed, seat.character), () => this.#elapsedMs());
    if (rules.informing) {
      racer.informing = { suspects: () => this.#suspectsOf(racer), inform: (id) => this.#inform(racer, id) };
    }
    this.#racers.set(seat.id, racer);
    racer.subscribe((events) => this.#follow(racer, events));
    this.#broadcasts.arrive(seat.id, { name: () => seat.name, isWatchingAnother: () => false, onWatchersChanged() {} });
    this.#broadcasts.setOpen(seat.id, true);
    this.#broadcasts.show(seat.id, racer);
  }

  strike({ id }: Seat): void {
    this.#racers.delete(id);
    this.#broadcasts.setOpen(id, false);
  }

  /** Only one whose own run has ended may see another's, since it shows the rooms ahead. */
  watch(watcher: Seat, id: string, see: (sight: Sight) => void): () => void {
    const mayWatch = this.racerIn(watcher)?.isRunning === false;
    return this.#broadcasts.watch(mayWatch ? id : '', { see, wouldSpoil: () => false, stayAwake() {} });
  }

  spotlight(): Spotlight | null {
    return this.#director.spotlight(this.racers(), Date.now());
  }

  awards(): Award[] {
    const racers = this.racers();
    const runs = racers.map(({ run }) => run);
    return awardsFor(this.options.content, runs).map(({ title, reason, winner }) => ({
      title,
      reason,
      name: racers[winner]?.seat.name ?? '',
    }));
  }

  #elapsedMs(): number {
    return Date.now() - this.#startedAt;
  }

  #suspectsOf(informer: Racer): Suspect[] {
    const informedOn = informedOnBy(informer);
    return this.racers()
      .map((racer, index) => ({ racer, place: index + 1 }))
      .filter(({ racer }) => Racer.byPlace(racer, informer) < 0 && isHere(racer.seat))
      .filter(({ racer }) => !checkAction(racer.content, racer.run, informedOn))
      .map(({ racer: { seat }, place }) => ({ id: seat.id, name: seat.name, place }))
      .reverse();
  }

  #inform(informer: Racer, id: string): Rejection | null {
    const victim = this.#racers.get(id);
    if (!victim || !this.#suspectsOf(informer).some((suspect) => suspect.id === id)) return TOO_LATE;
    const rejection = informer.act({ type: 'inform', on: victim.seat.name });
    if (rejection) return rejection;
    victim.act(informedOnBy(informer));
    this.options.report({ kind: 'informed', text: `${informer.seat.name} informed on ${victim.seat.name}` });
    return null;
  }

  /** The room reads the feed, so it names no enemy and no room. */
  #follow(racer: Racer, events: readonly ProfileEvent[]): void {
    const { report, onMove } = this.options;
    const { name } = racer.seat;
    for (const event of events) {
      if (event.type === 'battleStarted' && event.tier === 'boss') {
        report({ kind: 'boss', text: `${name} is at the boss` });
      } else if (event.type === 'dungeonCleared' && racer.isRunning) {
        report({ kind: 'boss', text: `${name} beat a boss` });
      } else if (event.type === 'runEnded' && event.outcome === 'victory') {
        report({ kind: 'won', text: `${name} finished in ${clock(this.#elapsedMs())}` });
      } else if (event.type === 'runEnded') {
        report({ kind: 'fell', text: `${name} fell on floor ${racer.cleared + 1}` });
      }
    }
    if (racer.isRunning && racer.cleared > (this.#leader?.cleared ?? 0)) {
      this.#leader = racer;
      report({ kind: 'lead', text: `${name} takes the lead` });
    }
    onMove();
  }
}
