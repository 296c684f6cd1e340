import { getNodeValue } from 'jsonc-parser';
import { type Content, type Flaw, isRecord } from '../../engine/index.ts';
import { conform } from '../content/conform.ts';
import { readText } from '../content/folder.ts';
import { explain } from '../content/issues.ts';
import { lineOf, parseJson, repeatedKeys } from '../content/json.ts';
import { ContentError, describe, type Problem, Problems } from '../content/problems.ts';
import { UserError } from '../system/user-error.ts';
import { flawsIn } from './check.ts';
import { type CheckedScene, sceneSchema } from './schema.ts';

const UNNAMED = 'The scene';
const AN_OBJECT = { message: 'A scene is one object.', suggestion: 'The shortest is { "screen": "title" }.' };

/** Its message is one line. */
export class SceneError extends UserError {
  constructor(problem: Problem) {
    super(describe(problem));
  }
}

/** A scene as it was written, and the way to blame a field of it. */
export interface SceneSource {
  readonly value: unknown;
  blame(flaw: Flaw): SceneError;
}

export const sourceOf = (value: unknown): SceneSource => ({
  value,
  blame: (flaw) => new SceneError({ file: UNNAMED, ...flaw }),
});

export const isInline = (scene: string): boolean => /^\s*\{/.test(scene);

function textOf(file: string): string {
  const problems = new Problems();
  try {
    const text = readText(file, problems);
    problems.throwIfAny();
    return text ?? '';
  } catch (error) {
    const [problem] = error instanceof ContentError ? error.problems : [];
    throw problem ? new SceneError({ file, message: problem.message }) : error;
  }
}

/** `scene` is the name of a file, or JSON itself. It is read as a pack's files are. */
export function readSource(scene: string): SceneSource {
  const [file, text] = isInline(scene) ? [UNNAMED, scene] : [scene, textOf(scene)];
  const root = parseJson(text);
  if (!root) throw new SceneError({ file, ...AN_OBJECT });
  if ('message' in root) {
    const isAfterEnd = root.suggestion?.includes('one list');
    throw new SceneError({ file, ...root, ...(isAfterEnd && { suggestion: AN_OBJECT.message }) });
  }
  const blame = (flaw: Flaw): SceneError =>
    new SceneError({ file, line: isInline(scene) ? undefined : lineOf(text, root, flaw.path), ...flaw });
  for (const flaw of repeatedKeys(root)) throw blame(flaw);
  return { value: getNodeValue(root), blame };
}

/** A seed may be written as a number, and a File as its marks alone. */
function inFull({ $schema: _, ...scene }: Record<string, unknown>): object {
  const { seed, file } = scene;
  const isMarks = isRecord(file) && !['marks', 'known', 'perks', 'cover'].some((field) => field in file);
  return {
    ...scene,
    ...(typeof seed === 'number' && { seed: String(seed) }),
    ...(isMarks && { file: { marks: file } }),
  };
}

/** Throws a `SceneError` at the first thing that is wrong. */
export function checkScene(content: Content, { value, blame }: SceneSource): CheckedScene {
  const report = (flaw: Flaw): never => {
    throw blame(flaw);
  };
  if (!isRecord(value)) return report({ path: [], ...AN_OBJECT });
  if ('format' in value && !('screen' in value)) {
    report({
      path: [],
      message: 'This is not a scene.',
      suggestion: 'To render a replay, add --at and a number of actions.',
    });
  }
  const conformed = conform(sceneSchema, inFull(value), { report, tells: [...content.tells.keys()] });
  const { data, error } = sceneSchema.safeParse(conformed);
  for (const flaw of data ? flawsIn(content, data) : explain(error.issues, conformed)) report(flaw);
  return data as CheckedScene;
}
