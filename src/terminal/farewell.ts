import type { SessionState } from '../../components/session.ts';

/** The line left on the terminal by a saved session that has closed. A notice means that saving failed. */
export function farewell({ run, notice }: SessionState): string | null {
  return notice ?? (run && !run.ending ? 'Your run is saved. Choose Continue to go on.' : null);
}
