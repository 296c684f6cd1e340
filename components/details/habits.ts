import {
  type Content,
  fileOf,
  listed,
  lookUp,
  markedHabits,
  marksOn,
  marksToKnown,
  perkText,
  plural,
  preparedText,
  type RunState,
  sentences,
  type TellId,
} from '../../engine/index.ts';
import type { Paint } from '../theme/palette.ts';
import { labelled, repeat } from '../theme/text.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import type { Detail, Note } from './detail.ts';
import { glossaryFor, tellNote } from './glossary.ts';

const MOST_PIPS = 5;

export const habitName = ({ tells }: Content, tell: TellId): string => lookUp(tells, tell).name;

/** The two sides of being Known for a habit. A pack's tell may lack either. */
export function knownNotes(content: Content, tell: TellId): Note[] {
  const { perk } = lookUp(content.tells, tell);
  return [
    { term: perk ? `Perk, ${lookUp(content.statuses, perk).name}` : '', text: perkText(content, tell) },
    { term: 'Prepared reaction', text: preparedText(content, tell) },
  ].filter(({ text }) => text);
}

/** What follows when a habit stops being Known. */
export function forgottenText({ statuses, tells }: Content, tell: TellId): string {
  const perk = statuses.get(lookUp(tells, tell).perk ?? '');
  return sentences([perk && `You lose ${perk.name}.`, 'They stop preparing for it.']);
}

/** Who comes prepared for a Known habit, as in "elites and bosses". */
export function whoPrepares({ tuning }: Pick<Content, 'tuning'>): string {
  const tiers = { normal: 'common enemies', elite: 'elites', boss: 'bosses' };
  return listed((tuning.file?.prepared ?? []).map((tier) => tiers[tier])) || 'no enemies';
}

/** How near a habit is to being Known. */
export function nearness(content: Content, run: RunState, tell: TellId): string {
  const needed = marksToKnown({ content, run }, tell);
  return needed ? `${plural(needed, 'more mark')} would make it Known.` : '';
}

export const standingOf = (run: RunState, tell: TellId): string =>
  `${fileOf(run).known.includes(tell) ? 'Known, ' : ''}${plural(marksOn(run, tell), 'mark')}`;

/** A habit's marks, and those that it lacks to be Known, as in "●●○". */
export function markPips(paint: Paint, content: Content, run: RunState, tell: TellId): string {
  const [marks, needed] = [marksOn(run, tell), marksToKnown({ content, run }, tell) ?? 0];
  const brush = paint[TELL_COLOUR];
  if (needed === 0) return brush(`Known ${marks}`);
  if (marks + needed > MOST_PIPS) return brush(`${marks}/${marks + needed}`);
  return brush(repeat('●', marks)) + paint.grey(repeat('○', needed));
}

/** Every habit, with those that have most marks first. */
export const habitsInOrder = ({ tells }: Content, run: RunState): TellId[] => [
  ...new Set([...markedHabits(run), ...tells.keys()]),
];

/** A habit as the compendium has it. */
export function tellDetail(content: Content, tell: TellId): Detail {
  const notes = knownNotes(content, tell);
  const name = habitName(content, tell);
  const wrongFooted = content.statuses.get(content.tuning.openings?.status ?? '')?.name;
  const terms = glossaryFor(content, notes.map(({ text }) => text).join(' ')).filter(
    ({ term }) => term !== name && term !== wrongFooted,
  );
  const sections = [
    { title: 'While you are Known for it', notes },
    { title: 'Terms', notes: terms },
  ];
  return {
    title: name,
    kind: 'tell',
    text: tellNote(content, tell).text,
    sections: content.tuning.file ? sections.filter((section) => section.notes.length > 0) : [],
  };
}

/** A habit as it stands in this run's File. */
export function habitDetail(content: Content, run: RunState, tell: TellId): Detail {
  const text = nearness(content, run, tell) || `You have its perk, and ${whoPrepares(run.rules)} come prepared for it.`;
  const { text: rule, ...detail } = tellDetail(content, tell);
  const caption = perkText(content, tell) && `Perk: ${perkText(content, tell)}`;
  return { ...detail, kind: standingOf(run, tell), text, caption, notes: [{ term: 'The tell', text: rule }] };
}

/** The habits that have marks, one to a line. */
export const fileLines = (content: Content, run: RunState, paint: Paint, width: number): string[] =>
  markedHabits(run).flatMap((tell) => labelled(habitName(content, tell), markPips(paint, content, run, tell), width));

/** An eased run does not speak of the File until something has been written in it. */
export const isFileUntold = ({ rules, file }: RunState): boolean => rules.easedTells !== undefined && !file;
