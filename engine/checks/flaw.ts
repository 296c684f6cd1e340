import type { Path } from '../content/walk.ts';

/** Something wrong with an entry. The message and the suggestion are whole sentences. */
export interface Flaw {
  readonly path: Path;
  readonly message: string;
  readonly suggestion?: string | undefined;
}

export type Flaws = Iterable<Flaw>;
