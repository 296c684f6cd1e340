import {
  type BriefOutlook,
  capitalise,
  clamp,
  type TellOutlook,
  tellRule,
  tellsIn,
  type Warning,
} from '../../engine/index.ts';
import {
  consequences,
  isAlarming,
  responseWords,
  tellChange,
  warningAfter,
  warningLead,
  warningSentence,
} from '../details/outlook-words.ts';
import type { Situation } from '../details/situation.ts';
import { leadingWords } from '../details/words.ts';
import type { Rect } from '../hooks/use-size.ts';
import { flow, flowWithin, mostOf } from '../theme/flow.ts';
import type { Brush, Paint } from '../theme/palette.ts';
import { boxed, padRows, repeat, sized, spread, widest, widthOf, wrap } from '../theme/text.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { shareEvenly } from '../widgets/regions.ts';

const TITLE = 'They remember';
const NOBODY = 'Nobody here watches your habits.';

/** The panel stands beside the enemies in a box, or lies under them as a band. */
export type MemoryShape = 'box' | 'band';

/** The play under the cursor, and how things would stand after it. */
export interface Considered {
  readonly name: string;
  readonly outlook: BriefOutlook;
}

interface Panel {
  readonly situation: Situation;
  readonly paint: Paint;
  readonly shape: MemoryShape;
  /** The room for words. */
  readonly width: number;
  readonly considered?: Considered | undefined;
  /** A band that is short of room gives its meters' columns to the words. */
  readonly isSqueezed?: boolean;
}

const isWatched = (warning: Warning): boolean => warning.isWatched;

function brushOf({ paint, considered }: Panel, warning: Warning): Brush {
  const change = tellChange(warning, warningAfter(considered?.outlook, warning));
  if (!isWatched(warning)) return paint.teal;
  return isAlarming(warning) ? paint[TELL_COLOUR] : change ? paint.gold : paint.plain;
}

/** "!" marks a tell that they will answer as things stand, and "?" one that they would after the selected card. */
function heading(panel: Panel, warning: Warning): string {
  const after = warningAfter(panel.considered?.outlook, warning);
  const mark = isAlarming(warning) ? '!' : after && isAlarming(after) ? '?' : '·';
  return panel.paint.bold(brushOf(panel, warning)(`${mark} ${warning.name}`));
}

/** Pips that fill as a tell nears. "+" and "-" are what the selected card would add or take away. */
function meter(panel: Panel, warning: Warning, mostPips: number, gap: string): string {
  const { paint, considered } = panel;
  const pips = clamp(warning.progress.needed, 1, mostPips);
  const filledBy = ({ progress: { value, needed } }: TellOutlook): number =>
    value >= needed ? pips : Math.min(pips - 1, Math.ceil((value / needed) * pips));
  const now = filledBy(warning);
  const after = filledBy(warningAfter(considered?.outlook, warning) ?? warning);
  const full = !isWatched(warning) ? paint.teal : paint[TELL_COLOUR];
  return Array.from({ length: pips }, (_, pip) => {
    if (pip < Math.min(now, after)) return full('●');
    if (pip < after) return paint.bold(paint.gold('+'));
    return pip < now ? paint.bold(paint.green('-')) : paint.grey('○');
  }).join(gap);
}

const BAND_PIPS = 5;

/** Puts a tell's name and meter above its words in a box, and beside them in a band. */
function entry(panel: Panel, warning: Warning, lay: (width: number) => string[]): string[] {
  const { shape, width } = panel;
  const name = heading(panel, warning);
  if (shape === 'box') {
    const room = width - widthOf(name) - 1;
    const pips = room >= 15 ? meter(panel, warning, 8, ' ') : meter(panel, warning, Math.min(room, 8), '');
    return [spread(name, pips, width), ...lay(width - 2).map((line) => line && `  ${line}`)];
  }
  const names = panel.situation.outlook.warnings
    .filter((it) => !panel.isSqueezed || isWatched(it))
    .map((it) => `! ${it.name} `);
  const head =
    sized(name, widest(names)) + (panel.isSqueezed ? '' : sized(meter(panel, warning, BAND_PIPS, ''), BAND_PIPS + 1));
  const indent = widthOf(head);
  return lay(width - indent).map((line, row) => (row === 0 ? head : repeat(' ', indent)) + line);
}

/** For a tell with one line: what is about to happen without its distance, or else the reaction's short name. */
function gistsOf({ situation }: Panel, warning: Warning, lead: string): string[] {
  const parts = consequences(warning);
  const [first] = warning.responses;
  const watcher = situation.battle.enemies.find(({ uid }) => uid === first?.enemy);
  const note = first?.reacts !== 'no' && watcher?.watching.find(({ tell }) => tell === warning.tell)?.note;
  const rest = parts.length > 1 ? `; +${parts.length - 1} more` : '';
  return [
    ...(isAlarming(warning) ? [capitalise(`${parts[0]}${rest}`)] : []),
    ...(note ? [`${lead} ${watcher?.name} ${note}; +${parts.length} more`] : []),
  ];
}

/** One sentence: how far off it is, and what follows. */
function briefEntry(panel: Panel, warning: Warning, rows = Infinity): string[] {
  const lead = warningLead(panel.situation.content, warning);
  const tint = isAlarming(warning) ? panel.paint[TELL_COLOUR] : panel.paint.plain;
  return entry(panel, warning, (width) => {
    const room = panel.shape === 'box' ? rows - 1 : rows;
    const parts = consequences(warning);
    const lines = mostOf(parts, room, (kept) => wrap(warningSentence(lead, kept), width));
    const saysWhatFollows = lines
      .join(' ')
      .toLowerCase()
      .includes(parts[0]?.toLowerCase() ?? '');
    const gist = saysWhatFollows ? undefined : gistsOf(panel, warning, lead).find((text) => widthOf(text) <= width);
    return (gist ? [gist] : lines.length > 0 ? lines : [`+${parts.length} more`]).map(tint);
  });
}

/** In a small box, the sentence runs on from the name and the meter. */
function runOnEntry(panel: Panel, warning: Warning): string[] {
  const head = `${heading(panel, warning)} ${meter(panel, warning, BAND_PIPS, '')}`;
  const spacer = repeat('_', widthOf(head) - 2);
  const sentence = warningSentence(warningLead(panel.situation.content, warning), consequences(warning));
  const tint = isAlarming(warning) ? panel.paint[TELL_COLOUR] : panel.paint.plain;
  const [first = '', ...rest] = wrap(`${spacer} ${sentence}`, panel.width - 2);
  return [head + tint(first.slice(spacer.length)), ...rest.map((line) => `  ${tint(line)}`)];
}

/** What the selected card does to a tell. It has a row even when it is blank, so that nothing moves with the cursor. */
function changeLine({ paint, considered }: Panel, warning: Warning, width: number): string {
  const after = warningAfter(considered?.outlook, warning);
  if (!considered || !after) return '';
  const change = tellChange(warning, after);
  if (!change && (after.distance === warning.distance || after.willShow !== 'no')) return '';
  const wordings = change
    ? [`${considered.name} ${change} it`, `This ${change} it`]
    : [`After ${considered.name}: ${after.distance}`, `After: ${after.distance}`];
  return (change === 'avoids' ? paint.green : paint.gold)(wordings.find((text) => widthOf(text) <= width) ?? '');
}

/** A line for each thing: the distance, each response, its opening, and at most the rule as well. */
function fullEntry(panel: Panel, warning: Warning, hasRule: boolean): string[] {
  const { paint, situation } = panel;
  const { content, board } = situation;
  const tint = isAlarming(warning) ? paint[TELL_COLOUR] : paint.plain;
  return entry(panel, warning, (width) => [
    ...wrap(warningLead(content, warning), width).map((line) => paint.bold(tint(line))),
    ...responseWords(warning).flatMap(({ text, response }) => [
      ...wrap(capitalise(text), width).map(response.reacts === 'no' ? paint.grey : tint),
      ...(response.opening ? wrap(`Wrong-footed if ${response.opening}`, width).map(paint.grey) : []),
    ]),
    ...(warning.readBy.length > 0 ? wrap(`Counts for your ${warning.readBy.join(', ')}`, width).map(paint.teal) : []),
    ...(hasRule ? wrap(tellRule(tellsIn(board), content.tuning, warning.tell), width).map(paint.grey) : []),
    changeLine(panel, warning, width),
  ]);
}

/** The tells that only the player's own cards and relics read, in as few words as will do. */
function ownPhrases({ situation, paint }: Panel): string[] {
  return situation.outlook.warnings
    .filter((warning) => !isWatched(warning))
    .map(({ name, isShowing, willShow, distance }, index) => {
      const state = isShowing ? 'showing' : willShow === 'no' ? distance : 'shows next turn';
      return paint.teal(`${index === 0 ? 'For your cards: ' : ''}${name} (${state})`);
    });
}

function briefLines(panel: Panel, isRunOn = panel.shape === 'box'): string[] {
  const watched = panel.situation.outlook.warnings.filter(isWatched);
  const own = flow(ownPhrases(panel), panel.width);
  return watched.length + own.length === 0
    ? wrap(NOBODY, panel.width).map(panel.paint.grey)
    : [...watched.flatMap((warning) => (isRunOn ? runOnEntry : briefEntry)(panel, warning)), ...own];
}

/** When even the brief form is too long, every watched tell keeps its name and distance, and the rows are shared. */
function squeezedLines(panel: Panel, rows: number): string[] {
  const watched = panel.situation.outlook.warnings.filter(isWatched);
  const own = ownPhrases(panel);
  const wants = [...watched.map((warning) => briefEntry(panel, warning).length), flow(own, panel.width).length];
  const shares = shareEvenly(rows, wants);
  return [
    ...watched.flatMap((warning, index) => briefEntry(panel, warning, shares[index])),
    ...flowWithin(own, panel.width, shares.at(-1) ?? 0),
  ];
}

/** The tells that nobody here watches, for a panel with room to spare. */
function unwatchedLines({ situation: { content, outlook }, paint, width }: Panel): string[] {
  const names = [...content.tells.values()].filter(({ id }) => !outlook.warnings.some(({ tell }) => tell === id));
  return wrap(`Not watched here: ${names.map(({ name }) => name).join(', ')}.`, width).map(paint.grey);
}

function* fullestFirst(panel: Panel, rows: number): Generator<string[]> {
  const { warnings } = panel.situation.outlook;
  const least = briefLines(panel);
  if (warnings.length > 0 && least.length < rows) {
    const full = (hasRule: boolean): string[] => warnings.flatMap((warning) => fullEntry(panel, warning, hasRule));
    const unruled = full(false);
    if (unruled.length < rows) {
      const ruled = warnings.flatMap((warning) => ['', ...fullEntry(panel, warning, true)]);
      yield [...ruled, '', ...unwatchedLines(panel)];
      yield ruled.slice(1);
      yield full(true);
    }
    yield unruled;
    const changeWidth = (warning: Warning): string => `  ${changeLine(panel, warning, panel.width - 2)}`;
    if (panel.shape === 'box')
      yield warnings.flatMap((warning) => [...briefEntry(panel, warning), changeWidth(warning)]);
    yield warnings.flatMap((warning) => briefEntry(panel, warning));
    yield briefLines(panel, false);
  }
  yield least;
  yield squeezedLines({ ...panel, isSqueezed: true }, rows);
}

const FRAME = { box: { columns: 4, rows: 2 }, band: { columns: 2, rows: 1 } } as const;

export interface MemoryRows {
  /** For every tell's name alone. */
  readonly least: number;
  /** For all that must be said. */
  readonly whole: number;
  /** For all that can be. */
  fullest(): number;
}

export function memoryRows(situation: Situation, paint: Paint, shape: MemoryShape, width: number): MemoryRows {
  const panel = { situation, paint, shape, width: width - FRAME[shape].columns };
  const { warnings } = situation.outlook;
  const frame = FRAME[shape].rows;
  const whole = briefLines(panel).length;
  return {
    least: frame + Math.max(1, warnings.filter(isWatched).length + Number(!warnings.every(isWatched))),
    whole: frame + whole,
    fullest: () => frame + Math.max(whole, warnings.flatMap((warning) => fullEntry(panel, warning, true)).length),
  };
}

/** For each tell that matters here: how far off it is, who would do what, and what the selected card changes. */
export function memoryLines(
  situation: Situation,
  paint: Paint,
  shape: MemoryShape,
  area: Rect,
  considered: Considered | undefined,
): string[] {
  const panel = { situation, paint, shape, width: area.width - FRAME[shape].columns, considered };
  const rows = area.height - FRAME[shape].rows;
  let lines: string[] = [];
  for (lines of fullestFirst(panel, rows)) if (lines.length <= rows) break;
  const edge = situation.outlook.warnings.some(isAlarming) ? paint[TELL_COLOUR] : paint.grey;
  const title = paint.bold(paint[TELL_COLOUR](TITLE));
  const room = area.width - 6 - (shape === 'band' ? TITLE.length + 4 : 0);
  const leading = leadingWords(situation.content, situation.battle).find((text) => widthOf(text) <= room);
  const aside = leading ? ` ${paint.gold(leading.replace(/\.$/, ''))} ` : '';
  const rule = (taken: number): string => edge(repeat('─', area.width - taken - widthOf(aside))) + aside;
  if (shape === 'band') {
    return [
      `${edge('─')} ${title} ${rule(TITLE.length + 4)}${edge('─')}`,
      ...lines.slice(0, rows).map((line) => ` ${line}`),
    ];
  }
  return boxed(title, padRows(lines, rows), area.width, edge).with(-1, edge('╰') + rule(3) + edge('─╯'));
}
