import { isDeepStrictEqual } from 'node:util';
import {
  buildContent,
  CONTENT_SCHEMAS,
  type Content,
  type ContentEntries,
  type ContentKind,
  entriesOf,
  entryId,
  isRecord,
  merge,
  tellsOf,
  threadsAdded,
} from '../../engine/index.ts';

/** A pack that has passed its checks, with each entry as it was written, so that it can lie over any content. */
export interface Pack {
  /** With its version, if it has one. */
  readonly name: string;
  readonly entries: readonly {
    readonly kind: ContentKind;
    readonly id: string | undefined;
    readonly stated: unknown;
    /** A patch is stated whole, so that what it removed is not inherited again. */
    readonly isPatch?: boolean;
  }[];
}

/** A mode that is restated gives these afresh. It inherits any other field, which older packs could not know of. */
const OWN_MODE_FIELDS = ['seed', 'hp', 'gold', 'deck', 'potions', 'dungeons'];

const KINDS_WITHOUT_RULES = ['scenes', 'lines', 'achievements'];
const WORDS_AND_ART = `name plural text description category lore blurb motto hint label note gist
  colour art paint largeArt largePaint poses eye ground ceiling backdrop scenery`.split(/\s+/);
const WORDS_OF_TELLS = ['habit', 'rule', 'toGo', 'toEnd', 'toAvoid'];

const LONGEST_ID = 40;

/** An entry replaces the one below it whole, but for the tuning and part of a mode. */
export function inherit(kind: ContentKind, stated: unknown, below: unknown): unknown {
  if (kind === 'tuning') return merge(below, stated);
  if (kind !== 'modes' || !isRecord(below) || !isRecord(stated)) return stated;
  const inherited = Object.entries(below).filter(([field]) => !OWN_MODE_FIELDS.includes(field));
  return { ...Object.fromEntries(inherited), ...stated };
}

const entryIn = (content: Content, kind: ContentKind, id = ''): object | undefined =>
  kind === 'tuning' ? content.tuning : content[kind].get(id);

/** An entry without its words and art. Thresholds count as the tells' own, whichever file gives them. */
function rulesIn(content: Content, kind: ContentKind, id = ''): unknown {
  const thresholds = (): number[] => [...tellsOf(content).values()].map(({ threshold }) => threshold);
  const entry = kind === 'tuning' ? { ...content.tuning, tells: thresholds() } : entryIn(content, kind, id);
  const ignored = kind === 'tells' ? [...WORDS_AND_ART, ...WORDS_OF_TELLS] : WORDS_AND_ART;
  const bare = entry ? { ...entry, id } : null;
  // A thread's name is a word, but being in one decides when an event is met.
  const ruling = (field: string, value: unknown): unknown => (field === 'thread' && value ? true : value);
  return JSON.parse(
    JSON.stringify(bare, (field, value) => (ignored.includes(field) ? undefined : ruling(field, value))),
  );
}

const differs = (one: Content, other: Content, kind: ContentKind, id?: string): boolean =>
  !isDeepStrictEqual(rulesIn(one, kind, id), rulesIn(other, kind, id));

function layOver(below: Content, pack: Pack): Content {
  const lists = Object.entries(entriesOf(below)).map(([name, entries]) => {
    const added = pack.entries
      .filter(({ kind }) => kind === name)
      .map(({ kind, id, stated, isPatch }) =>
        CONTENT_SCHEMAS[kind].parse(isPatch ? stated : inherit(kind, stated, entryIn(below, kind, id))),
      );
    return [name, [...entries, ...added]];
  });
  return buildContent(Object.fromEntries(lists) as ContentEntries);
}

/** Lays each pack over the last, and notes what they did. Throws if one of them does not fit its schemas there. */
export function layPacks(shipped: Content, packs: readonly Pack[]): Content {
  const changingRules: string[] = [];
  const content = packs.reduce((below, pack) => {
    const above = layOver(below, pack);
    const ruling = pack.entries.filter(({ kind }) => !KINDS_WITHOUT_RULES.includes(kind));
    if (ruling.some(({ kind, id }) => differs(below, above, kind, id))) changingRules.push(pack.name);
    return above;
  }, shipped);

  const own: string[] = [];
  const achievements = [...content.achievements].map(([id, def]) => {
    if (!differs(shipped, content, 'achievements', id)) return def;
    // A shipped achievement with another condition is another achievement, and keeps its progress apart.
    const entry = shipped.achievements.has(id) ? { ...def, id: `pack:${id}`.slice(0, LONGEST_ID) } : def;
    own.push(entryId(entry));
    return entry;
  });
  const threads = threadsAdded(content, shipped);
  const done = { changingRules, achievements: own, ...(threads.length > 0 && { threads }) };
  return buildContent({ ...entriesOf(content), achievements }, done);
}
