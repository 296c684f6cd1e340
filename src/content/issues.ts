import type * as z from 'zod';
import {
  capitalise,
  choicesFor,
  type Flaw,
  type Flaws,
  isRecord,
  listChoices,
  type Path,
  plural,
  quote,
} from '../../engine/index.ts';

type Issue = z.core.$ZodIssue;
type Wording = Omit<Flaw, 'path'>;

const TYPE_NAMES: Readonly<Record<string, string>> = {
  string: 'text in quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
};

export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((within, key) => (within as Record<string, unknown> | null | undefined)?.[key], value);

function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  return Array.isArray(value) ? 'A list' : isRecord(value) ? 'An object' : String(value);
}

function wrongType(expected: readonly string[], value: unknown): Wording {
  const wanted = expected.map((type) => TYPE_NAMES[type] ?? type).join(' or ');
  if (value === undefined) return { message: 'This field is missing.', suggestion: `Add it, as ${wanted}.` };
  return { message: `${show(value)} does not fit here.`, suggestion: `Write ${wanted}.` };
}

function wrongChoice(choices: readonly unknown[], value: unknown): Wording {
  const words = choices.map(String);
  const suggestion = typeof value === 'string' ? choicesFor(value, words) : listChoices(words);
  return {
    message: value === undefined ? 'This field is missing.' : `${show(value)} is not one of the choices.`,
    suggestion,
  };
}

function outOfRange(isOver: boolean, limit: number, isIncluded: boolean, value: unknown): Wording {
  const bound = isIncluded ? (isOver ? 'at most' : 'at least') : isOver ? 'less than' : 'more than';
  if (typeof value !== 'string' && !Array.isArray(value)) {
    return { message: `${show(value)} is out of range.`, suggestion: `Use ${bound} ${limit}.` };
  }
  const unit = typeof value === 'string' ? 'character' : 'item';
  return { message: `This has ${plural(value.length, unit)}.`, suggestion: `Give it ${bound} ${limit}.` };
}

/** The forms that a union's member wanted in place of the whole value: a type, or a word such as "X". */
function formsWanted([issue]: readonly Issue[]): string[] {
  if (issue?.path.length !== 0) return [];
  if (issue.code === 'invalid_value') return issue.values.map(show);
  return issue.code === 'invalid_type' ? [issue.expected] : [];
}

function wordingOf(issue: Issue, value: unknown): Wording {
  switch (issue.code) {
    case 'invalid_type':
      return wrongType([issue.expected], value);
    case 'invalid_value':
      return wrongChoice(issue.values, value);
    case 'invalid_union': {
      if ('options' in issue && Array.isArray(issue.options)) return wrongChoice(issue.options, value);
      return wrongType(issue.errors.flatMap(formsWanted), value);
    }
    case 'too_big':
      return outOfRange(true, Number(issue.maximum), issue.inclusive !== false, value);
    case 'too_small':
      return outOfRange(false, Number(issue.minimum), issue.inclusive !== false, value);
    default:
      return { message: `${capitalise(issue.message)}.` };
  }
}

/** Puts zod's findings in a pack author's words. In a union it follows the member that was meant, to the real field. */
export function* explain(issues: readonly Issue[], entry: unknown, base: Path = []): Flaws {
  // Of several findings about one field, the last is the most exact.
  for (const issue of new Map(issues.map((it) => [it.path.join('.'), it])).values()) {
    const path = [...base, ...(issue.path as Path)];
    const meant = issue.code === 'invalid_union' && issue.errors.find((member) => formsWanted(member).length === 0);
    if (meant) yield* explain(meant, entry, path);
    else yield { path, ...wordingOf(issue, valueAt(entry, path)) };
  }
}
