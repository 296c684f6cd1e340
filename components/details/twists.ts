import {
  type Content,
  lookUp,
  type Ranking,
  type RunRules,
  stepsUpTo,
  type TwistDef,
  twistText,
} from '../../engine/index.ts';
import type { Detail, Note } from './detail.ts';
import { glossaryFor } from './glossary.ts';

export const twistNote = (content: Content, twist: TwistDef): Note => ({
  term: twist.notoriety ? `${twist.notoriety}. ${twist.name}` : twist.name,
  text: twistText(content, twist),
});

/** What sets a run apart, in a few words each, as in "Daily (practice)" and "Notoriety 3". */
export function runBadges({ daily, notoriety }: RunRules, ranking: Ranking | null): string[] {
  return [
    ...(daily ? [ranking === 'practice' ? 'Daily (practice)' : 'Daily'] : []),
    ...(notoriety ? [`Notoriety ${notoriety}`] : []),
  ];
}

function rulesDetail(content: Content, title: string, twists: readonly TwistDef[]): Detail {
  const notes = twists.map((twist) => twistNote(content, twist));
  const cards = twists.flatMap(({ changes }) =>
    changes.flatMap((change) => (change.type === 'CARD' && change.card) || []),
  );
  const terms = glossaryFor(
    content,
    notes.map((note) => note.text).join(' '),
    cards.map((card) => ({ type: 'ADD_CARD', card, value: 1, pile: 'hand' })),
  );
  return {
    title,
    kind: 'rules of this run',
    text: '',
    notes,
    sections: terms.length > 0 ? [{ title: 'Terms', notes: terms }] : [],
  };
}

/** The daily's twists and the steps of Notoriety, whichever a run has. */
export function twistDetails(
  content: Content,
  { daily, twists = [], notoriety = 0 }: Pick<RunRules, 'daily' | 'twists' | 'notoriety'>,
): Detail[] {
  const own = twists.map((id) => lookUp(content.twists, id));
  const steps = stepsUpTo(content, notoriety);
  return [
    ...(own.length > 0 ? [rulesDetail(content, daily ? `Daily ${daily}` : 'Twists', own)] : []),
    ...(notoriety > 0 ? [rulesDetail(content, `Notoriety ${notoriety}`, steps)] : []),
  ];
}
