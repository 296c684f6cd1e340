import { type Path, plural } from '../../engine/index.ts';
import { printable } from '../system/printable.ts';
import { UserError } from '../system/user-error.ts';
import { PACK_LIMITS } from './limits.ts';

export interface Problem {
  readonly file: string;
  readonly line?: number | undefined;
  /** Such as `card "strike"`. */
  readonly entry?: string | undefined;
  readonly path?: Path | undefined;
  readonly message: string;
  readonly suggestion?: string | undefined;
}

const MAX_KEY_SHOWN = 40;

export const fieldName = (path: Path): string =>
  path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key.slice(0, MAX_KEY_SHOWN)}`))
    .join('')
    .replace(/^\./, '');

/** One line in the form that editors can jump to. */
export function describe({ file, line, entry, path = [], message, suggestion }: Problem): string {
  const place = [line ? `${file}:${line}` : file, [entry, fieldName(path)].filter(Boolean).join(', ')];
  return printable([...place, [message, suggestion].filter(Boolean).join(' ')].filter(Boolean).join(': '));
}

export class ContentError extends UserError {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const sorted = problems.toSorted((a, b) => a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0));
    const count = plural(problems.length, 'problem');
    const total = problems.length < PACK_LIMITS.problems ? `Found ${count}.` : `Stopped looking after ${count}.`;
    super([...sorted.map(describe), total].join('\n'));
    this.problems = sorted;
  }
}

/** Gathers problems so that they can all be shown at once. */
export class Problems {
  readonly #found: Problem[] = [];

  add(problem: Problem): void {
    if (this.#found.push(problem) >= PACK_LIMITS.problems) this.throwIfAny();
  }

  /** For a problem that makes looking further pointless or costly. */
  stop(problem: Problem): never {
    throw new ContentError([...this.#found, problem]);
  }

  throwIfAny(): void {
    if (this.#found.length > 0) throw new ContentError(this.#found);
  }
}
