import {
  type Content,
  deepenedText,
  depthsOn,
  depthsReached,
  depthText,
  fileOf,
  lookUp,
  markedHabits,
  marksOn,
  marksToKnown,
  perkOf,
  perksOn,
  perkText,
  plural,
  preparedText,
  type RunState,
  reputationOf,
  type Status,
  sentences,
  type TellId,
  tiersText,
} from '../../engine/index.ts';
import type { Paint } from '../theme/palette.ts';
import { labelled, repeat } from '../theme/text.ts';
import { TELL_COLOUR } from '../theme/theme.ts';
import { type Detail, type Note, spokenNote } from './detail.ts';
import { glossaryFor, tellNote } from './glossary.ts';
import { prospectNotes } from './reputations.ts';

const MOST_PIPS = 5;

export const habitName = ({ tells }: Content, tell: TellId): string => lookUp(tells, tell).name;

/** What a perk becomes as the marks mount up. */
export const deepeningNotes = (content: Content, tell: TellId, perk: string): Note[] =>
  depthsOn(content, content.tuning, tell).map(({ marks }, place) => ({
    term: `At ${marks} marks`,
    text: `${deepenedText(content, perk, place + 2)}.`.replace(/\.\.$/, '.'),
  }));

/** What each of those steps costs. */
export const priceNotes = (content: Content, tell: TellId): Note[] =>
  depthsOn(content, content.tuning, tell)
    .map(({ marks }, place, depths) => ({ term: `At ${marks} marks`, text: depthText(content, depths, place) }))
    .filter(({ text }) => text);

export function perkDetail(content: Content, tell: TellId, perk: string, stacks?: number): Detail {
  const text = perkText(content, perk, stacks);
  const prepared = { term: 'Prepared reaction', text: preparedText(content, tell) };
  const sections = [
    { title: 'The price', notes: [prepared, ...priceNotes(content, tell)].filter((note) => note.text) },
    { title: 'Terms', notes: glossaryFor(content, text) },
  ];
  return {
    title: lookUp(content.statuses, perk).name,
    kind: 'perk',
    text,
    notes: deepeningNotes(content, tell, perk),
    sections: sections.filter(({ notes }) => notes.length > 0),
  };
}

/** The perk that a run has chosen for a tell, as deep as it is, or else all that the tell offers. */
function perksInView(content: Content, tell: TellId, run?: RunState): Status[] {
  const isOpen = run?.file?.questions?.some((question) => question.tell === tell);
  const isHeld = run?.file?.perks?.[tell] !== undefined || (run?.file?.known.includes(tell) && !isOpen);
  const chosen = run && isHeld && perkOf(content, run, tell);
  return chosen ? [chosen] : perksOn(content, content.tuning, tell).map((id) => ({ id, stacks: 1 }));
}

/** The two sides of being Known for a habit. A pack's tell may lack either. */
export function knownNotes(content: Content, tell: TellId, run?: RunState): Note[] {
  return [
    ...perksInView(content, tell, run).map(({ id, stacks }, place) => ({
      term: `${place > 0 ? 'Or' : 'Perk,'} ${lookUp(content.statuses, id).name}`,
      text: perkText(content, id, stacks),
    })),
    { term: 'Prepared reaction', text: preparedText(content, tell) },
  ].filter(({ text }) => text);
}

/** A perk that was chosen has just had a page of its own, and is only named. One that was not is spelt out. */
export function knownWords(content: Content, run: RunState, tell: TellId): string {
  const chosen = run.file?.perks?.[tell];
  if (chosen) return `Perk: ${lookUp(content.statuses, chosen).name}.`;
  return knownNotes(content, tell, run).map(spokenNote).join(' ');
}

/** What follows when a habit stops being Known. */
export function forgottenText(content: Content, run: RunState, tell: TellId): string {
  const [perk, other] = perksInView(content, tell, run);
  const name = perk && (other ? 'its perk' : lookUp(content.statuses, perk.id).name);
  return sentences([name && `You lose ${name}.`, 'They stop preparing for it.']);
}

/** Who comes prepared for a Known habit, as in "elites and bosses". */
export const whoPrepares = ({ tuning }: Pick<Content, 'tuning'>): string =>
  tiersText(tuning.file?.prepared ?? []) || 'no enemies';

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

/** Each step's gain beside its price. */
function depthNotes(content: Content, tell: TellId, run?: RunState): Note[] {
  return depthsOn(content, content.tuning, tell).map(({ marks }, place, depths) => {
    const gains = perksInView(content, tell, run).map(
      ({ id }) => `${lookUp(content.statuses, id).name}: ${deepeningNotes(content, tell, id)[place]?.text}`,
    );
    return { term: `At ${marks} marks`, text: sentences([...gains, depthText(content, depths, place)]) };
  });
}

/** A habit as the compendium has it. */
export function tellDetail(content: Content, tell: TellId, run?: RunState): Detail {
  const notes = knownNotes(content, tell, run);
  const name = habitName(content, tell);
  const wrongFooted = content.statuses.get(content.tuning.openings?.status ?? '')?.name;
  const terms = glossaryFor(content, notes.map(({ text }) => text).join(' ')).filter(
    ({ term }) => term !== name && term !== wrongFooted,
  );
  const sections = [
    { title: 'While you are Known for it', notes },
    { title: 'As it deepens', notes: depthNotes(content, tell, run) },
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
  const text = nearness(content, run, tell) || knownText(content, run, tell);
  const { text: rule, ...detail } = tellDetail(content, tell, run);
  const [perk, other] = perksInView(content, tell, run);
  const choice = [perk, other].flatMap((it) => (it ? lookUp(content.statuses, it.id).name : [])).join(' or ');
  const caption = perk && `Perk: ${other ? `${choice}.` : perkText(content, perk.id, perk.stacks)}`;
  const notes = [{ term: 'The tell', text: rule }, ...prospectNotes(content, run, tell)];
  return { ...detail, kind: standingOf(run, tell), text, caption, notes };
}

function knownText(content: Content, run: RunState, tell: TellId): string {
  const depths = depthsOn(content, content.tuning, tell);
  const next = depths.find(({ marks }) => marks > marksOn(run, tell));
  const tiers = [run.rules.tuning.file, ...depthsReached(content, run, tell)].flatMap((it) => it?.prepared ?? []);
  return sentences([
    `You have its perk, and ${tiersText([...new Set(tiers)]) || 'no enemies'} come prepared for it.`,
    next && `${plural(next.marks - marksOn(run, tell), 'more mark')} would deepen it.`,
  ]);
}

/** The reputation, the cover story and the habits that have marks, one to a line. */
export function fileLines(content: Content, run: RunState, paint: Paint, width: number): string[] {
  const [reputation, { cover }] = [reputationOf(content, run), fileOf(run)];
  return [
    ...(reputation ? labelled(paint.gold(reputation.name), '', width) : []),
    ...(cover ? labelled(habitName(content, cover), paint[TELL_COLOUR]('cover'), width) : []),
    ...markedHabits(run).flatMap((tell) =>
      labelled(habitName(content, tell), markPips(paint, content, run, tell), width),
    ),
  ];
}

/** An eased run does not speak of the File until something has been written in it. */
export const isFileUntold = ({ rules, file }: RunState): boolean => rules.easedTells !== undefined && !file;
