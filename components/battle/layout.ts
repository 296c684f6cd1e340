import { type EnemyView, lookUp } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import { choiceWords } from '../details/words.ts';
import type { Rect, Size } from '../hooks/use-size.ts';
import { flow } from '../theme/flow.ts';
import { type Paint, paintFor } from '../theme/palette.ts';
import { widest, wrap } from '../theme/text.ts';
import { artFor } from '../widgets/art.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { type Claim, divide, shareEvenly } from '../widgets/regions.ts';
import { figureRows, figureWidths, type Slot } from './enemy-figure.ts';
import { layOutCards, layOutList, lowestCards } from './hand.ts';
import { type MemoryRows, type MemoryShape, memoryRows } from './memory-panel.ts';
import { playerLines } from './player-line.ts';
import { type RosterColumns, rosterColumns, rosterRows } from './roster.ts';
import { DROID_ROWS, droidPhrase, droidSpot, heroOf, squadWidth } from './squad.ts';

/** Where everything in a battle goes. It does not depend on the cursor, so nothing moves when that does. */
export interface BattleLayout extends Stage {
  readonly ground: Rect;
  readonly player: Rect;
  readonly hasFaces: boolean;
  readonly cards: readonly Rect[];
  readonly notes: Rect;
}

interface Stage {
  /** All that lies between the ceiling and the ground. */
  readonly field: Rect;
  /** What the figures leave free, for the scenery. */
  readonly sky: Rect | null;
  readonly hero: (Rect & { readonly art: readonly string[] }) | null;
  /** The droids' column, or else the line that lists them. */
  readonly squad: Rect & { readonly hasPictures: boolean };
  readonly slots: readonly Slot[];
  /** Set when the enemies are rows of a table. */
  readonly roster: RosterColumns | null;
  readonly memory: Rect & { readonly shape: MemoryShape };
}

/** Who has their large picture, or "none" for no pictures at all. */
type Pictures = 'large' | 'largeBoss' | 'small' | 'none';

/** One way to draw a battle. */
interface Form {
  readonly pictures: Pictures;
  /** How much of the window's width the memory takes as a box, or null for a band. */
  readonly boxShare: number | null;
  readonly hasFaces: boolean;
}

/** The last resort, and the only form that may end a list with "+2 more". */
const PLAINEST: Form = { pictures: 'none', boxShare: null, hasFaces: false };

/** This many tells read better across a band than down a box that has had to be widened. */
const MANY_TELLS = 4;

/** The finest first. The art shrinks and then goes before the cards lose their frames, unless it is a boss's. */
function* formsFor({ content, battle, outlook }: Situation): Generator<Form> {
  const shares = outlook.warnings.length < MANY_TELLS ? [0.3, 0.4, null, 0.5, 0.6] : [0.3, null, 0.4, 0.5, 0.6];
  function* forms(hasFaces: boolean, ...group: Pictures[]): Generator<Form> {
    for (const boxShare of shares) for (const pictures of group) yield { pictures, boxShare, hasFaces };
  }
  function* pictured(hasFaces: boolean): Generator<Form> {
    yield* forms(hasFaces, 'large', 'largeBoss');
    yield* forms(hasFaces, 'small');
  }
  const hasBoss = battle.enemies.some(({ id }) => lookUp(content.enemies, id).tier === 'boss');
  yield* pictured(true);
  if (hasBoss) yield* pictured(false);
  yield* forms(true, 'none');
  if (!hasBoss) yield* pictured(false);
  yield* forms(false, 'none');
  yield PLAINEST;
}

const LOWEST_CARD = 6;
const NARROWEST_BOX = 28;
const NARROWEST_ROSTER = 72;
const WIDEST_FIGURE = 44;
/** Kept around a large picture whether or not they are used, so that one more status does not shrink it. */
const ROWS_AROUND_LARGE_ART = 5;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const boxWidth = ({ columns }: Size, share: number): number =>
  Math.max(NARROWEST_BOX, Math.round(Math.min(columns, 190) * share));

/** The top of the screen, measured but not yet given its rows. */
interface Draft {
  readonly field: Claim;
  /** How many rows the droids need, if they have no column. */
  readonly droidRows: number;
  readonly box: Rect | null;
  place(field: Rect): Pick<Stage, 'sky' | 'hero' | 'slots' | 'roster'> & { readonly squad: Rect | null };
}

function droidRowsOf({ content, battle }: Situation, paint: Paint, width: number): number {
  return flow(
    battle.droids.map((droid) => droidPhrase(content, paint, droid, false)),
    width - 2,
  ).length;
}

function artOf({ content }: Situation, { id }: EnemyView, pictures: Pictures): readonly string[] {
  const { art, largeArt = art, tier } = lookUp(content.enemies, id);
  return pictures === 'large' || (pictures === 'largeBoss' && tier === 'boss') ? largeArt : art;
}

function draftFigures(situation: Situation, paint: Paint, body: Rect, size: Size, form: Form): Draft | null {
  const { content, battle } = situation;
  const { enemies, droids } = battle;
  const arts = enemies.map((enemy) => artOf(situation, enemy, form.pictures));
  const tallest = Math.max(...arts.map((art) => art.length));
  const isLarge = form.pictures !== 'small';
  if (isLarge && enemies.every((enemy, place) => arts[place] === artOf(situation, enemy, 'small'))) return null;

  const widths = enemies.map((enemy, place) => figureWidths(situation, paint, enemy, arts[place] ?? []));
  const least = sum(widths.map((it) => it.least));
  const character = heroOf(situation);
  const heroArt = isLarge ? artFor(character, Infinity, tallest) : character.art;
  const columns = divide(
    body,
    'columns',
    {
      hero: { art: size.columns >= 140 ? widest(heroArt) + 3 : undefined },
      squad: { art: Math.max(squadWidth(content, droids), size.columns < 140 ? widest(heroArt) + 2 : 0) },
      edge: { frames: 1 },
      line: { needs: least, flavour: sum(widths.map((it) => it.easy)) - least, grows: Infinity },
      box: form.boxShare ? { needs: NARROWEST_BOX, information: boxWidth(size, form.boxShare) - NARROWEST_BOX } : {},
    },
    ['squad'],
  );
  const { line, box } = columns;
  if (line.shortBy > 0 || (form.boxShare && box.width < NARROWEST_BOX)) return null;

  // The hero and the droids matter more than large pictures of anyone but a boss.
  if (form.pictures === 'large' && !columns.squad.has.art) return null;

  const toEase = shareEvenly(
    line.width - least,
    widths.map((it) => it.easy - it.least),
  );
  const eased = widths.map((it, place) => it.least + (toEase[place] ?? 0));
  const toSpare = shareEvenly(
    line.width - sum(eased),
    eased.map((width) => Math.max(4, WIDEST_FIGURE - width)),
  );
  const slotWidths = eased.map((width, place) => width + (toSpare[place] ?? 0));
  const left = line.x + Math.floor((line.width - sum(slotWidths)) / 2);

  const rows = enemies.map((enemy, place) => figureRows(situation, paint, enemy, slotWidths[place] ?? 0));
  const nameRows = Math.max(...rows.map(({ name }) => name));
  const heldRows = Math.max(1, ...rows.map(({ held }) => held));
  const belowRows = nameRows + 1 + heldRows;
  const figures = belowRows + Math.max(...rows.map(({ intent }, place) => intent + (arts[place]?.length ?? 0)));
  const hasSquad = columns.squad.has.art;
  return {
    field: {
      needs: Math.max(
        figures,
        isLarge ? tallest + ROWS_AROUND_LARGE_ART : 0,
        hasSquad ? droids.length * DROID_ROWS : 0,
      ),
    },
    droidRows: hasSquad ? 0 : droidRowsOf(situation, paint, body.width),
    box: form.boxShare ? box : null,
    place(field) {
      // Two more rows than a figure needs give it its move's name and some air. The rest is sky.
      const { sky, floor } = divide({ ...field, width: line.x + line.width }, 'rows', {
        sky: { grows: Infinity },
        floor: { needs: Math.max(figures + 3, tallest + 8, hasSquad ? 3 * (DROID_ROWS + 1) : 0) },
      });
      const { y, height } = floor;
      const squad = hasSquad ? { ...columns.squad, y, height } : null;
      // With no column of their own, the hero stands above the droids, and gives way to them.
      const isApart = columns.hero.has.art;
      const feet =
        squad && !isApart && droids.length > 0
          ? droidSpot(squad, droids.length - 1, battle.droidSlots).y - 1
          : y + height - belowRows;
      const art = [heroArt, character.art].find((it) => feet - it.length >= y && widest(it) <= line.x - 2);
      return {
        sky,
        squad,
        hero:
          art?.length && (isApart || squad)
            ? { x: 2, y: feet - art.length, width: widest(art), height: art.length, art }
            : null,
        roster: null,
        slots: enemies.map(({ uid }, place) => ({
          uid,
          x: left + sum(slotWidths.slice(0, place)),
          y,
          width: slotWidths[place] ?? 0,
          height,
          art: arts[place] ?? [],
          nameRows,
          heldRows,
        })),
      };
    },
  };
}

function draftRoster(situation: Situation, paint: Paint, body: Rect, size: Size, { boxShare }: Form): Draft | null {
  const { enemies } = situation.battle;
  const { table, box } = divide(body, 'columns', {
    table: { needs: NARROWEST_ROSTER, grows: Infinity },
    box: boxShare ? { needs: boxWidth(size, boxShare) } : {},
  });
  if (box.shortBy > 0) return null;
  const roster = rosterColumns(situation, table.width - 1);
  const rows = enemies.map((enemy) => rosterRows(situation, paint, enemy, roster));
  const [names = 0, tight = 0, neat = 0] = (['name', 'tight', 'neat'] as const).map((kind) =>
    sum(rows.map((it) => it[kind])),
  );
  return {
    field: { needs: names, information: tight - names, flavour: neat - tight },
    droidRows: droidRowsOf(situation, paint, body.width),
    box: boxShare ? box : null,
    place(field) {
      const air = field.height - neat >= enemies.length ? 1 : 0;
      const wants = rows.map((it) => (field.height < neat ? it.tight : it.neat + air) - it.name);
      const heights = shareEvenly(field.height - names, wants).map((more, place) => more + (rows[place]?.name ?? 0));
      const top = field.y + Math.floor((field.height - sum(heights) + air) / 2);
      const slots = enemies.map(({ uid }, place) => {
        const rect = { ...table, y: top + sum(heights.slice(0, place)), height: heights[place] ?? 0 };
        return { ...rect, uid, art: [], nameRows: 0, heldRows: 0 };
      });
      return { sky: null, hero: null, squad: null, roster, slots };
    },
  };
}

/** The selected card's text, where it has no face; what it would do; the log or a question; and any lesson. */
function notesRows({ content, row, battle }: Situation, width: number, hasFaces: boolean, hasLesson: boolean): number {
  const texts = hasFaces
    ? []
    : row.flatMap(({ def, texts }) => [...texts.values()].map((text) => `${def.name} → ${text}`));
  const textRows = Math.max(0, ...texts.map((text) => wrap(text, width).length));
  const question = choiceWords(content, battle);
  return textRows + 1 + (question ? wrap(question, width).length : 1 + Number(hasLesson));
}

/** What the parts of one battle need in one window. Many forms ask the same, so each answer is worked out once. */
interface Measures {
  readonly body: Rect;
  readonly playerRows: number;
  /** Undefined if the cards' faces do not fit side by side. */
  readonly lowestFaces: number | undefined;
  list(): readonly Rect[];
  notesRows(hasFaces: boolean): number;
  draft(form: Form): Draft | null;
  memory(shape: MemoryShape, width: number): MemoryRows;
}

function measuresOf(situation: Situation, size: Size, hasLesson: boolean): Measures {
  const { content, battle, outlook, row: hand } = situation;
  // Colour takes no room, and text is quicker to measure without it.
  const paint = paintFor(0);
  const body = { x: 0, y: 2, width: size.columns, height: size.rows - 3 };
  const known = new Map<string, unknown>();
  function once<Value>(key: string, work: () => Value): Value {
    if (!known.has(key)) known.set(key, work());
    return known.get(key) as Value;
  }
  return {
    body,
    playerRows: playerLines(content, paint, battle, outlook.forecast, body.width - 2).length,
    lowestFaces: lowestCards(hand, body.width, LOWEST_CARD, cardSizeFor(size).height + 2),
    list: () => once('list', () => layOutList(paint, hand, body.width)),
    notesRows: (hasFaces) => once(`notes ${hasFaces}`, () => notesRows(situation, body.width - 2, hasFaces, hasLesson)),
    draft: (form) =>
      once(`${form.pictures} ${form.boxShare}`, () =>
        (form.pictures === 'none' ? draftRoster : draftFigures)(situation, paint, body, size, form),
      ),
    memory: (shape, width) => once(`${shape} ${width}`, () => memoryRows(situation, paint, shape, width)),
  };
}

/** Null if that form cannot show all the information. */
function tryForm({ row: hand }: Situation, size: Size, measures: Measures, form: Form): BattleLayout | null {
  const { body, playerRows } = measures;
  const inner = { x: 1, width: body.width - 2 };
  const card = cardSizeFor(size);
  const list = form.hasFaces ? [] : measures.list();
  const handRows = form.hasFaces ? measures.lowestFaces : (list.at(-1)?.y ?? 0) + 1;
  if (handRows === undefined) return null;
  const draft = measures.draft(form);
  if (!draft) return null;

  const fieldRows = (draft.field.needs ?? 0) + (draft.field.information ?? 0);
  const notes = measures.notesRows(form.hasFaces);
  // The memory is the slowest to measure, and a form may be too tall without it.
  if (form !== PLAINEST && fieldRows + draft.droidRows + playerRows + handRows + notes > body.height) return null;
  const shape = draft.box ? 'box' : 'band';
  const memory = measures.memory(shape, (draft.box ?? body).width);
  const claims = {
    field: draft.box ? { needs: Math.max(fieldRows, memory.whole) } : draft.field,
    droids: { needs: draft.droidRows },
    band: draft.box
      ? {}
      : {
          needs: memory.least,
          information: memory.whole - memory.least,
          flavour: size.rows >= 50 ? memory.fullest() - memory.whole : 0,
        },
    ground: { frames: size.rows >= 28 || !form.hasFaces ? 1 : undefined },
    player: { needs: 1, information: playerRows - 1, grows: size.rows >= 40 ? 2 - playerRows : 0 },
    hand: form.hasFaces
      ? { needs: handRows, grows: (size.rows < 28 ? 7 : Math.min(card.height, size.rows < 60 ? 12 : 14)) - handRows }
      : { needs: handRows },
    notes: { needs: notes, grows: Math.floor((size.rows - 19) / 4) + (form.hasFaces ? 1 : 4) - notes },
  } satisfies Record<string, Claim>;
  const first = ['hand', 'notes', 'player', 'field', 'band'] as const;
  const trial = Object.values(divide(body, 'rows', claims, first));
  if (form !== PLAINEST && trial.some(({ shortBy }) => shortBy > 0)) return null;

  // The field takes all that is left, so the rows beneath it keep their places from one play to the next.
  const spare = body.height - sum(trial.map(({ height }) => height));
  const rows = divide(
    body,
    'rows',
    { ...claims, field: { ...claims.field, needs: (claims.field.needs ?? 0) + spare } },
    first,
  );
  const { squad, ...placed } = draft.place(rows.field);
  return {
    ...placed,
    field: rows.field,
    squad: squad ? { ...squad, hasPictures: true } : { ...rows.droids, ...inner, hasPictures: false },
    memory: { ...(draft.box ? { ...draft.box, height: rows.field.height } : rows.band), shape },
    ground: rows.ground,
    player: { ...rows.player, ...inner },
    hasFaces: form.hasFaces,
    cards: form.hasFaces
      ? layOutCards(hand, rows.hand, card.width)
      : list.map((cell) => ({ ...cell, y: cell.y + rows.hand.y })),
    notes: { ...rows.notes, ...inner },
  };
}

/** The finest form of a battle that hides nothing. */
export function layOutBattle(situation: Situation, size: Size, hasLesson = false): BattleLayout {
  const measures = measuresOf(situation, size, hasLesson);
  for (const form of formsFor(situation)) {
    const layout = tryForm(situation, size, measures, form);
    if (layout) return layout;
  }
  throw new Error('The plainest form of a battle always has a layout.');
}
