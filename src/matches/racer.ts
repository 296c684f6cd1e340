import type { Blow, Standing } from '../../components/matches.ts';
import type { Informing, Session } from '../../components/session.ts';
import {
  abandonRun,
  BLANK_PROFILE,
  type Content,
  memoizePair,
  PLAYER,
  type ProfileEvent,
  progressOf,
  type RunSetup,
  type RunState,
  runScore,
  sum,
} from '../../engine/index.ts';
import { rulesOf } from '../saves/rules.ts';
import { MemorySession } from '../session/memory-session.ts';
import type { Parcel } from './post.ts';
import { isHere, type Seat } from './seat.ts';

const NOT_YET = Number.MAX_SAFE_INTEGER;

const figuresOf = memoizePair((content: Content, run: RunState) => {
  const { cleared, total } = progressOf(content, run);
  const hp = run.encounter?.kind === 'battle' ? run.encounter.player.hp : run.hp;
  return { cleared, floors: total, hp, maxHp: run.maxHp, score: runScore(content, run)?.total ?? 0 };
});

function blowOf(events: readonly ProfileEvent[]): Blow {
  const losses = events.flatMap((event) => (event.type === 'damaged' || event.type === 'hpLost' ? [event] : []));
  const lostBy = (isPlayer: boolean): number =>
    sum(losses.filter(({ target }) => (target === PLAYER) === isPlayer).map(({ hpLost }) => hpLost));
  const isWrongFooting = events.some(({ type }) => type === 'wrongFooted');
  return { dealt: lostBy(false), taken: lostBy(true), isWrongFooting };
}

/** One seat's run in one round. It has a profile of its own, so the player's is left alone. */
export class Racer extends MemorySession implements Session {
  informing?: Informing;
  run: RunState;
  blow: Blow = blowOf([]);
  movedAt = Date.now();
  #cleared = 0;
  /** Before the first floor is cleared, when it was entered. One who has yet to set off comes last. */
  #clearedAtMs = NOT_YET;

  /** `elapsedMs` reads the round's clock. */
  constructor(
    content: Content,
    readonly seat: Seat,
    private readonly setup: RunSetup,
    elapsedMs: () => number,
  ) {
    const settings = seat.visitor?.settings() ?? BLANK_PROFILE.settings;
    super(content, {
      ...BLANK_PROFILE,
      settings,
      isThrowaway: true,
      ...(seat.visitor?.hasKey && { isRecorded: true }),
    });
    this.startRun(setup);
    this.run = this.snapshot().run as RunState;
    this.subscribe((events) => {
      this.run = this.snapshot().run ?? this.run;
      if (events.length > 0) [this.blow, this.movedAt] = [blowOf(events), Date.now()];
      const { cleared } = progressOf(content, this.run);
      const setsOff = this.#clearedAtMs === NOT_YET && events.some(({ type }) => type === 'roomEntered');
      if (setsOff || cleared > this.#cleared) this.#clearedAtMs = elapsedMs();
      this.#cleared = cleared;
    });
  }

  get isRunning(): boolean {
    return this.run.ending === null;
  }

  get cleared(): number {
    return this.#cleared;
  }

  /** The further on comes first, and of two on one floor the first to get there. */
  static byPlace(one: Racer, other: Racer): number {
    return other.#cleared - one.#cleared || one.#clearedAtMs - other.#clearedAtMs;
  }

  /** A key's recording. That holds the seed, so it is for the end of the round. */
  parcel(): Parcel | undefined {
    if (!this.profile.isRecorded || this.#clearedAtMs === NOT_YET) return undefined;
    const past = abandonRun(this.content, this.profile, new Date().toISOString()).unfiled.at(-1);
    if (!past) return undefined;
    const record = { ...past.record, isMatch: true };
    return { tag: this.seat.id, past: { ...past, record }, rules: rulesOf(this.content) };
  }

  standing(): Standing {
    const { seat, run } = this;
    return {
      id: seat.id,
      name: seat.name,
      character: this.setup.character ?? seat.character,
      isBot: seat.isBot,
      isHere: isHere(seat),
      status: run.ending ? (run.ending.outcome === 'victory' ? 'won' : 'fell') : 'running',
      clearedAtMs: this.#clearedAtMs,
      ...figuresOf(this.content, run),
    };
  }
}
