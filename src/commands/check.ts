import { resolve } from 'node:path';
import { narrowestFace } from '../../components/widgets/card-face.ts';
import {
  buildContent,
  type Content,
  cardText,
  ENTRY_NOUNS,
  type Flaws,
  plural,
  recordsIn,
  warningsFor,
} from '../../engine/index.ts';
import { type Layer, readLayer, type Written } from '../content/entries.ts';
import { CONTENT_KINDS } from '../content/folder.ts';
import { PACK_LIMITS } from '../content/limits.ts';
import { type PackLayer, readPacks } from '../content/load.ts';
import { describe, Problems } from '../content/problems.ts';
import { CONFIGS, shippedLayer } from '../content/shipped.ts';
import { inForce, validate } from '../content/validate.ts';
import { printable } from '../system/printable.ts';

/** The largest face that a card gets in the smallest window. */
const CARD_FACE = { width: 26, height: 10 };

function* checkFit(content: Content, id: string): Flaws {
  for (const [table, path] of [
    [content.cards, []],
    [content.upgradedCards, ['upgrade']],
  ] as const) {
    const card = table.get(id);
    const text = card && cardText(content, card);
    if (!card || !text || narrowestFace(card, text, CARD_FACE.height) <= CARD_FACE.width) continue;
    const message = `Its text will not fit on a card at 80x24: "${text}"`;
    return yield { path, message, suggestion: 'Give it fewer effects, or a shorter "text".' };
  }
}

function* checkRulings(stated: unknown): Flaws {
  for (const [record, path] of recordsIn(stated)) {
    if (record.rulings === undefined) continue;
    yield { path: [...path, 'rulings'], message: '"rulings" has no effect.', suggestion: 'Remove it.' };
  }
}

function warningsAbout(content: Content, written: readonly Written[]): string[] {
  const warn = warningsFor(content);
  return written.flatMap(({ kind, id = '', entry, stated, locate }) =>
    [
      ...(entry ? warn(kind, entry) : []),
      ...(kind === 'cards' ? checkFit(content, id) : []),
      ...checkRulings(stated),
    ].map((flaw) => describe(locate({ ...flaw, message: `Warning: ${flaw.message}` }))),
  );
}

/** A line for each entry that takes another's place, since a clash of ids may be an accident. A patch never is. */
function replacementsBy({ written }: PackLayer, shipped: Layer, lower: readonly PackLayer[]): string[] {
  const owners = new Map<string, string>();
  for (const { title, written: theirs } of [{ ...shipped, title: undefined }, ...lower]) {
    const owner = title === undefined ? "the game's own" : `the one from ${title}`;
    for (const { kind, id, isPatch } of theirs) if (!isPatch) owners.set(`${kind} ${id}`, owner);
  }
  return written.flatMap(({ kind, id, isPatch, locate }) => {
    const owner = owners.get(`${kind} ${id}`);
    const verb = kind === 'tuning' ? 'changes' : 'replaces';
    return owner && !isPatch ? describe(locate({ path: [], message: `This ${verb} ${owner}.` })) : [];
  });
}

function summaryOf({ folder, manifest, title, written, repeats }: PackLayer, lower: readonly Layer[]): string {
  if (repeats !== undefined) return printable(`${folder} is the same pack as ${repeats}, and is applied once.`);
  const known = new Set(lower.flatMap((layer) => layer.written.map(({ kind, id }) => `${kind} ${id}`)));
  const counts = CONTENT_KINDS.flatMap((kind) => {
    const own = written.filter((it) => it.kind === kind);
    const patching = own.filter(({ isPatch }) => isPatch).length;
    const replacing = own.filter(({ id }) => known.has(`${kind} ${id}`)).length - patching;
    const changes = Object.entries({ replacing, patching }).flatMap(([verb, count]) =>
      count ? `${verb} ${count}` : [],
    );
    const count = `${own.length} ${own.length === 1 ? ENTRY_NOUNS[kind] : kind}`;
    return own.length === 0 ? [] : [changes.length > 0 ? `${count} (${changes.join(', ')})` : count];
  });
  const named = manifest.name || manifest.version ? `${folder} (${title})` : folder;
  return `${printable(named)} is valid: ${counts.join(', ') || 'no entries'}.`;
}

/**
 * Says what each of some sound packs adds and changes, after any warnings. They lie over the packs `beneath`, which
 * must be sound too. A broken one throws, with all of the problems.
 */
export function check(folders: readonly string[], beneath: readonly string[] = []): string {
  const problems = new Problems();
  const all = [...beneath, ...folders];
  // configs/ itself lies over nothing, or each of its problems would be told twice.
  const shipped = resolve(all[0] ?? '') === CONFIGS ? readLayer([], problems) : shippedLayer(problems);
  const packs = readPacks(all, problems, shipped);
  const content = buildContent(validate([shipped, ...packs], problems));

  const checked = inForce(packs.slice(beneath.length).flatMap(({ written }) => written));
  const warnings = warningsAbout(content, checked);
  return [
    ...warnings.slice(0, PACK_LIMITS.problems),
    ...packs.flatMap((pack, index) => {
      if (index < beneath.length) return [];
      const lower = packs.slice(0, index);
      return [...replacementsBy(pack, shipped, lower), summaryOf(pack, [shipped, ...lower])];
    }),
    ...(warnings.length > 0
      ? [`Found ${plural(warnings.length, 'warning')}. Warnings do not stop a pack from loading.`]
      : []),
  ].join('\n');
}
