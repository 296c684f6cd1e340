import { lookUp, sum } from '../../engine/index.ts';
import type { Situation } from '../details/situation.ts';
import { choiceWords } from '../details/words.ts';
import type { Rect, Size } from '../hooks/use-size.ts';
import { paintFor } from '../theme/palette.ts';
import { wrap } from '../theme/text.ts';
import { cardSizeFor } from '../widgets/card-face.ts';
import { type Claim, divide } from '../widgets/regions.ts';
import { layOutCards, layOutList, lowestCards } from './hand.ts';
import { type MemoryRows, type MemoryShape, memoryRows } from './memory-panel.ts';
import { playerLines } from './player-line.ts';
import { type Draft, draftStage, type Form, type Pictures, type Stage } from './stage.ts';

/** Where everything in a battle goes. It does not depend on the cursor, so nothing moves when that does. */
export interface BattleLayout extends Stage {
  readonly ground: Rect;
  readonly player: Rect;
  readonly hasFaces: boolean;
  readonly cards: readonly Rect[];
  readonly notes: Rect;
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
    draft: (form) => once(`${form.pictures} ${form.boxShare}`, () => draftStage(situation, paint, body, size, form)),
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
