import type { ProfileEvent } from '../engine/index.ts';
import type { Session, SessionState } from './session.ts';

/** One change to a game. Every watcher gets the player's own objects, and so shares what is worked out from them. */
export interface Step extends Pick<SessionState, 'run' | 'content' | 'notes'> {
  readonly events: readonly ProfileEvent[];
}

type Listener = Parameters<Session['subscribe']>[0];

/** Shows a run that is played elsewhere, or was played before. Whatever would act goes to `blank`, which has no run. */
export class Mirror {
  readonly session: Session;
  readonly #listeners = new Set<Listener>();
  #state: SessionState;

  constructor(blank: Session, shown: Pick<SessionState, 'run' | 'content' | 'notes' | 'ranking'>) {
    this.#state = { ...blank.snapshot(), ...shown };
    this.session = {
      ...blank,
      snapshot: () => this.#state,
      subscribe: (listener) => {
        this.#listeners.add(listener);
        return () => void this.#listeners.delete(listener);
      },
    };
  }

  take({ run, content, notes = this.#state.notes, events }: Step): void {
    this.#state = { ...this.#state, run, content, notes };
    for (const listener of [...this.#listeners]) listener(events);
  }
}
