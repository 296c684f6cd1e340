import { type Content, DEFAULT_CHARACTER } from '../../engine/index.ts';
import { botName } from './bots.ts';
import { isHere, type Seat, type Visitor } from './seat.ts';

const newSeat = (id: string, name: string, character: string, isBot: boolean): Seat => ({
  id,
  name,
  character,
  isBot,
  isRacing: true,
  points: 0,
  visitor: null,
  droppedAt: null,
});

/** Who sits where in one match, and which of them is its host. */
export class Seating {
  host: Seat | null = null;
  readonly #seats = new Map<string, Seat>();
  readonly #removed = new Set<string>();

  /** `hasRun` says whether a seat is in the standings, and so must not be given away. */
  constructor(
    private readonly content: Content,
    private readonly mostSeats: number,
    private readonly hasRun: (seat: Seat) => boolean,
  ) {}

  /** In the order that they came. */
  get all(): Seat[] {
    return [...this.#seats.values()];
  }

  get people(): Seat[] {
    return this.all.filter(({ visitor }) => visitor !== null);
  }

  get room(): number {
    return this.mostSeats - this.all.filter((seat) => !this.#isSpare(seat)).length;
  }

  get(id: string): Seat | undefined {
    return this.#seats.get(id);
  }

  isRemoved(id: string): boolean {
    return this.#removed.has(id);
  }

  /** The seat that they had, or a new one. Null if there is none to be had. */
  admit(visitor: Visitor): Seat | null {
    const { tag } = visitor;
    const seat = this.get(tag) ?? this.#add(newSeat(tag, visitor.name(), DEFAULT_CHARACTER, false));
    if (!seat) return null;
    Object.assign(seat, { visitor, droppedAt: null });
    this.host ??= seat;
    return seat;
  }

  /** Whoever has been here longest takes over from a host. */
  vacate(seat: Seat, hasDropped: boolean): void {
    seat.droppedAt = hasDropped && seat.visitor?.hasKey ? Date.now() : null;
    seat.visitor = null;
    if (seat.droppedAt === null && seat.points === 0 && !this.hasRun(seat)) this.#seats.delete(seat.id);
    if (this.host === seat) this.host = this.people[0] ?? null;
  }

  remove(seat: Seat): void {
    this.#seats.delete(seat.id);
    if (!seat.isBot) this.#removed.add(seat.id);
  }

  /** Seats as many of this number as there is room for, and returns how many that is. */
  setBots(count: number): number {
    const bots = (): Seat[] => this.all.filter(({ isBot }) => isBot);
    for (const bot of bots().slice(count)) this.remove(bot);
    const characters = [...this.content.characters.keys()];
    for (let index = 0; bots().length < count && this.room > 0; index++) {
      const character = characters[(index + 1) % characters.length] ?? DEFAULT_CHARACTER;
      if (!this.get(`bot ${index}`)) this.#add(newSeat(`bot ${index}`, botName(index), character, true));
    }
    return bots().length;
  }

  #isSpare(seat: Seat): boolean {
    return !isHere(seat) && !this.hasRun(seat);
  }

  /** In a full match it takes the place of someone who has gone. */
  #add(seat: Seat): Seat | null {
    if (this.room <= 0) return null;
    const [spare] = this.all.filter((it) => this.#isSpare(it)).sort((one, other) => one.points - other.points);
    if (spare && this.#seats.size >= this.mostSeats) this.#seats.delete(spare.id);
    this.#seats.set(seat.id, seat);
    return seat;
  }
}
