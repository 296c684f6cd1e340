import { isDeepStrictEqual } from 'node:util';
import type { Sight } from '../../components/community.ts';
import type { Session, SessionState } from '../../components/session.ts';
import type { ProfileEvent } from '../../engine/index.ts';
import { isDailySeed } from '../session/seeds.ts';

/** A watcher this many steps behind skips to the present, and loses the log. */
const MOST_STEPS_BEHIND = 30;

/** One change to a game. Every watcher gets the player's own objects, and so shares what is worked out from them. */
export interface Step extends Pick<SessionState, 'run' | 'content'> {
  readonly events: readonly ProfileEvent[];
}

/** One run, for as long as its player has it on the screen. */
export interface Showing {
  readonly session: Session;
  readonly seed: string;
}

export interface Watcher {
  see(sight: Sight): void;
  wouldSpoil(daily: string): boolean;
  stayAwake(): void;
}

type Listener = Parameters<Session['subscribe']>[0];

/** Shows a run, and has nothing else of the player's. Whatever would act goes to a blank session, which has no run. */
class Mirror {
  readonly session: Session;
  readonly #listeners = new Set<Listener>();
  #state: SessionState;

  constructor(source: Session) {
    const { run, content, ranking } = source.snapshot();
    const blank = source.throwaway(content);
    this.#state = { ...blank.snapshot(), run, content, ranking };
    this.session = {
      ...blank,
      isAnothers: true,
      snapshot: () => this.#state,
      subscribe: (listener) => {
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
      },
    };
  }

  take({ run, content, events }: Step): void {
    this.#state = { ...this.#state, run, content };
    for (const listener of [...this.#listeners]) listener(events);
  }
}

/** One watcher's place before one player. Steps wait here, so that several can be drawn as one frame. */
export class Seat {
  #following: Showing | null = null;
  #mirror: Mirror | null = null;
  #mirrors = 0;
  #steps: Step[] = [];
  #sight: Omit<Sight, 'game'> | undefined;

  constructor(readonly watcher: Watcher) {}

  queue(showing: Showing, step: Step): void {
    if (showing !== this.#following || this.#steps.push(step) <= MOST_STEPS_BEHIND) return;
    this.#following = null;
    this.#steps = [];
  }

  catchUp(showing: Showing | null, facts: Omit<Sight, 'game' | 'spoiler'>): void {
    const before = this.#mirror;
    const spoiler = showing && isDailySeed(showing.seed) && this.watcher.wouldSpoil(showing.seed) ? showing.seed : null;
    const steps = this.#steps.splice(0);
    if (spoiler || facts.status === 'closed') {
      this.#following = null;
      this.#mirror = null;
    } else if (showing && showing !== this.#following) {
      this.#following = showing;
      this.#mirror = new Mirror(showing.session);
      this.#mirrors++;
    } else for (const step of steps) this.#mirror?.take(step);

    const sight = { ...facts, spoiler };
    if (this.#mirror === before && isDeepStrictEqual(sight, this.#sight)) return;
    this.#sight = sight;
    this.watcher.see({ ...sight, game: this.#mirror && { id: this.#mirrors, session: this.#mirror.session } });
  }
}
