import {
  type Content,
  deedsIn,
  didYouMean,
  ENTRY_NOUNS,
  type Flaws,
  flawInCopy,
  highestNotoriety,
  listed,
  type Path,
  PRACTICE_MODE,
  quote,
} from '../../engine/index.ts';
import { noSuchKey, sequenceOf } from './keys.ts';
import type { CheckedScene } from './schema.ts';
import { SUITED_SCREENS } from './screens.ts';

const MOST_SCREENS_LISTED = 4;

function* unsuitedFields(scene: CheckedScene): Flaws {
  for (const [field, value] of Object.entries(scene)) {
    const screens = SUITED_SCREENS.get(field);
    if (value === undefined || !screens || screens.includes(scene.screen)) continue;
    const suggestion =
      screens.length <= MOST_SCREENS_LISTED ? `It is for ${listed(screens.map(quote))}.` : 'Remove it.';
    yield { path: [field], message: `This field does not suit the screen ${quote(scene.screen)}.`, suggestion };
  }
  if (scene.mode !== PRACTICE_MODE) return;
  for (const field of ['dungeon', 'floor', 'tier'] as const) {
    if (scene[field] !== undefined) yield { path: [field], message: 'This field does not suit a practice battle.' };
  }
}

type Given = string | readonly string[] | Readonly<Record<string, number>> | undefined;
type Kind = keyof typeof ENTRY_NOUNS & keyof Content;

/** Each id, with its path, in a field that holds one, a list of them, or numbers by them. */
function idsIn(path: Path, given: Given): [Path, string][] {
  if (typeof given === 'string') return [[path, given]];
  if (Array.isArray(given)) return given.map((id, index) => [[...path, index], id]);
  return Object.keys(given ?? {}).map((id) => [[...path, id], id]);
}

function* unknownIds(content: Content, scene: CheckedScene): Flaws {
  const idsOf = (kind: Kind): string[] => [...(content[kind] as ReadonlyMap<string, unknown>).keys()];
  function* among(known: readonly string[], noun: string, path: Path, given: Given): Flaws {
    for (const [at, id] of idsIn(path, given)) {
      if (known.includes(id)) continue;
      yield { path: at, message: `There is no ${noun} ${quote(id)}.`, suggestion: didYouMean(id, known) };
    }
  }
  const of = (kind: Kind, path: Path, given: Given): Flaws => among(idsOf(kind), ENTRY_NOUNS[kind], path, given);

  for (const kind of ['twists', 'relics', 'potions', 'droids', 'tells', 'statuses', 'cards'] as const) {
    yield* of(kind, [kind], scene[kind]);
  }
  for (const field of ['character', 'dungeon', 'event', 'stamp'] as const)
    yield* of(`${field}s`, [field], scene[field]);
  yield* among([...idsOf('modes'), PRACTICE_MODE], 'mode', ['mode'], scene.mode);
  yield* among([...idsOf('enemies'), ...idsOf('encounters')], 'enemy or encounter', ['fight'], scene.fight);
  yield* of(scene.kind ?? 'enemies', ['ids'], scene.ids);
  yield* among([...deedsIn(content).keys()], 'deed', ['deeds'], scene.deeds);
  yield* of('achievements', ['toast'], scene.toast);
  yield* of('tells', ['gossip'], scene.gossip);
  yield* of('tells', ['file'], scene.file?.marks);
  yield* of('tells', ['file', 'known'], scene.file?.known);
  yield* of('statuses', ['file', 'perks'], scene.file?.perks);
  yield* of('tells', ['file', 'cover'], scene.file?.cover);
  if (scene.achievements !== 'all') yield* of('achievements', ['achievements'], scene.achievements);
  if (scene.compendium !== 'all') {
    const known = [...idsOf('cards'), ...idsOf('relics'), ...idsOf('enemies')];
    yield* among(known, 'card, relic or enemy', ['compendium'], scene.compendium);
  }
  const piles = (['deck', 'hand', 'discard'] as const).flatMap((field) => idsIn([field], scene[field]));
  for (const [path, entry] of [...piles, ...idsIn(['evidence', 'cards'], scene.evidence?.cards)]) {
    const flaw = flawInCopy(content, entry);
    if (flaw) yield { path, ...flaw };
  }
  for (const [index, { enemy, tell }] of scene.witnesses?.entries() ?? []) {
    yield* of('enemies', ['witnesses', index, 'enemy'], enemy);
    yield* of('tells', ['witnesses', index, 'tell'], tell);
  }
  for (const [index, { statuses }] of scene.enemies?.entries() ?? []) {
    yield* of('statuses', ['enemies', index, 'statuses'], statuses);
  }
  for (const [index, { enemy, dungeon, habit, relic, cards = [] }] of scene.rivals?.entries() ?? []) {
    yield* of('enemies', ['rivals', index, 'enemy'], enemy);
    yield* of('dungeons', ['rivals', index, 'dungeon'], dungeon);
    yield* of('tells', ['rivals', index, 'habit'], habit);
    yield* of('relics', ['rivals', index, 'relic'], relic);
    for (const [place, card] of cards.entries()) yield* of('cards', ['rivals', index, 'cards', place], card);
  }
}

function* impossibleValues(content: Content, scene: CheckedScene): Flaws {
  const { hp = 0, maxHp = Infinity, notoriety = 0, fight = [], relics = [], keys = [] } = scene;
  if (hp > maxHp) yield { path: ['hp'], message: `${hp} is more than "maxHp".` };
  const highest = highestNotoriety(content);
  if (notoriety > highest) yield { path: ['notoriety'], message: `The highest is ${highest}.` };
  const encounter = fight.find((id) => !content.enemies.has(id));
  if (encounter && fight.length > 1) {
    yield { path: ['fight'], message: `${quote(encounter)} is a whole encounter, so give it alone.` };
  }
  const twice = relics.find((id, index) => relics.indexOf(id) < index);
  if (twice) yield { path: ['relics'], message: `${quote(twice)} is given twice, and a run holds one of each.` };
  for (const { statuses = {} } of [scene, ...(scene.enemies ?? [])]) {
    const negative = Object.keys(statuses).find((id) => (statuses[id] ?? 0) < 0 && !content.statuses.get(id)?.signed);
    if (negative) yield { path: [], message: `The status ${quote(negative)} cannot be below 0.` };
  }
  for (const [index, key] of keys.entries())
    if (!sequenceOf(key)) yield { path: ['keys', index], message: noSuchKey(key) };
}

/** What a scene's schema cannot see. Each kind of flaw is looked for on the understanding that there was none before it. */
export function* flawsIn(content: Content, scene: CheckedScene): Flaws {
  yield* unsuitedFields(scene);
  yield* unknownIds(content, scene);
  yield* impossibleValues(content, scene);
}
