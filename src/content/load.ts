import { buildContent, type Content } from '../../engine/index.ts';
import { readLayer } from './entries.ts';
import { readFolder } from './folder.ts';
import { Problems } from './problems.ts';
import { CONFIGS, recallChecked } from './shipped.ts';
import { validate } from './validate.ts';

/** The shipped content, with a pack laid over it if one is given. Throws a ContentError that lists every problem. */
export function loadContent(pack?: string): Content {
  const problems = new Problems();
  const shipped = readFolder(CONFIGS, problems);
  const checked = pack === undefined && recallChecked(shipped);
  if (checked) {
    problems.throwIfAny();
    return buildContent(checked);
  }
  const folders = pack === undefined ? [shipped] : [shipped, readFolder(pack, problems)];
  const layers = folders.map((files) => readLayer(files, problems));
  return buildContent(validate(layers, problems));
}
