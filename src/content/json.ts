import {
  findNodeAtLocation,
  type Node,
  type ParseErrorCode,
  parseTree,
  printParseErrorCode,
  visit,
} from 'jsonc-parser';
import { type Flaws, type Path, quote } from '../../engine/index.ts';
import { valueAt } from './issues.ts';
import { PACK_LIMITS } from './limits.ts';
import { keysOf } from './patch.ts';
import type { Problem } from './problems.ts';

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

const SYNTAX_ERRORS: Readonly<Record<string, string>> = {
  InvalidSymbol: 'Text and keys go in straight double quotes.',
  InvalidNumberFormat: 'Write a number as in 12 or 0.5.',
  UnexpectedEndOfNumber: 'Write a number as in 12 or 0.5.',
  PropertyNameExpected: 'A key in double quotes belongs here. A decimal is written with a point, as in 0.5.',
  ValueExpected: 'A value belongs here.',
  ColonExpected: 'A colon belongs after the key.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'A file holds one list, and nothing after it.',
  UnexpectedEndOfComment: 'A comment has no closing */.',
  UnexpectedEndOfString: 'A closing quote is missing.',
  InvalidUnicode: '\\u takes four hexadecimal digits.',
  InvalidEscapeCharacter: 'Write each backslash twice.',
  InvalidCharacter: 'Text cannot hold tabs or other control characters.',
};

type Fault = Omit<Problem, 'file'>;

function syntaxFault(code: ParseErrorCode, found: string, line: number): Fault {
  const message = `This is not valid JSON at ${found ? quote(found) : 'the end of the file'}.`;
  const suggestion = found.includes('\0')
    ? 'Save the file again with the encoding UTF-8.'
    : SYNTAX_ERRORS[printParseErrorCode(code)];
  return { line, message, suggestion };
}

/** Stops at the first fault: later ones mostly follow from it, and deeper nesting would overflow the stack. */
function firstFault(text: string): Fault | undefined {
  let fault: Fault | undefined;
  let depth = 0;
  const stop = (found: Fault): never => {
    fault = found;
    throw new SyntaxError(found.message);
  };
  const enter = (_offset: number, _length: number, line: number): void => {
    if (++depth <= PACK_LIMITS.depth) return;
    stop({ line: line + 1, message: `This is nested past the limit of ${PACK_LIMITS.depth} levels.` });
  };
  const leave = (): number => depth--;
  const onError = (code: ParseErrorCode, offset: number, length: number, line: number): void =>
    stop(syntaxFault(code, text.slice(offset, offset + length), line + 1));
  try {
    visit(text, { onArrayBegin: enter, onObjectBegin: enter, onArrayEnd: leave, onObjectEnd: leave, onError }, OPTIONS);
  } catch (error) {
    if (!fault) throw error;
  }
  return fault;
}

/** Undefined for a file with nothing in it. Comments and trailing commas are allowed. */
export const parseJson = (text: string): Node | Fault | undefined => firstFault(text) ?? parseTree(text, [], OPTIONS);

/** The items of the list that a file holds. */
export function parseList(text: string): Node[] | Fault {
  const root = parseJson(text);
  if (!root) return [];
  if ('message' in root) return root;
  if (root.type === 'array') return root.children ?? [];
  const line = lineOf(text, root, []);
  return { line, message: 'A file holds a list of entries.', suggestion: 'Put [ and ] around them, even around one.' };
}

/** Follows a path as far as the text has it. `value` is what the node came to, which for a patch is more than it says. */
function nodeAt(node: Node, [key, ...rest]: Path, value: unknown): Node {
  if (key === undefined) return node;
  const item = valueAt(value, [key]);
  const keys = typeof key === 'number' && node.type === 'object' ? [...keysOf(item, key), '+'] : [key];
  const [child] = keys.flatMap((it) => findNodeAtLocation(node, [it]) ?? []);
  return child ? nodeAt(child, rest, item) : node;
}

/** The line of a field or, if it is missing, of the nearest thing around it. */
export function lineOf(text: string, entry: Node, path: Path, value?: unknown): number {
  const node = nodeAt(entry, path, value);
  const { offset } = node.parent?.type === 'property' ? node.parent : node;
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** JSON would keep the last of two equal keys, and drop the other in silence. */
export function* repeatedKeys(node: Node, path: Path = []): Flaws {
  const seen = new Set<string>();
  for (const [index, child] of node.children?.entries() ?? []) {
    const [key, value] = child.type === 'property' ? [child.children?.[0]?.value, child.children?.[1]] : [index, child];
    if (seen.has(key)) yield { path: [...path, key], message: 'This field is given twice.', suggestion: 'Remove one.' };
    seen.add(key);
    if (value?.children) yield* repeatedKeys(value, [...path, key]);
  }
}
