import { isDeepStrictEqual } from 'node:util';
import type { Sight } from '../../components/community.ts';
import { Mirror, type Step } from '../../components/mirror.ts';
import { presentationOf } from '../../components/presentation.ts';
import type { Session } from '../../components/session.ts';
import { isDailySeed } from '../session/seeds.ts';

/** A watcher this many steps behind skips to the present, and loses the log. */
const MOST_STEPS_BEHIND = 30;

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

/** It has the player's run, and nothing else of theirs. */
function mirrorOf(source: Session): Mirror {
  const { run, content, notes, ranking } = source.snapshot();
  return new Mirror({ ...source.throwaway(content), isAnothers: true }, { run, content, notes, ranking });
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
      this.#mirror = mirrorOf(showing.session);
      this.#mirrors++;
    } else for (const step of steps) this.#mirror?.take(step);
    if (showing && this.#mirror) presentationOf(this.#mirror.session).copy(presentationOf(showing.session));

    const sight = { ...facts, spoiler };
    if (this.#mirror === before && isDeepStrictEqual(sight, this.#sight)) return;
    this.#sight = sight;
    this.watcher.see({ ...sight, game: this.#mirror && { id: this.#mirrors, session: this.#mirror.session } });
  }
}
