import {
  type Content,
  fileOf,
  lookUp,
  marksToKnown,
  pairsText,
  plural,
  type ReputationDef,
  type RunState,
  reputationOf,
  reputationText,
  type TellId,
} from '../../engine/index.ts';
import type { Detail, Note } from './detail.ts';
import { glossaryFor } from './glossary.ts';

/** A reputation as the compendium has it. */
export function reputationDetail(content: Content, reputation: ReputationDef): Detail {
  const text = reputationText(content, reputation);
  const terms = glossaryFor(content, text);
  return {
    title: reputation.name,
    kind: 'reputation',
    text,
    notes: [{ term: 'Known for', text: `${pairsText(content, reputation)}.` }, { text: reputation.blurb }],
    sections: terms.length > 0 ? [{ title: 'Terms', notes: terms }] : [],
  };
}

/** A reputation that one more Known tell would earn, beside one that is Known already. */
export interface Prospect {
  readonly reputation: ReputationDef;
  readonly known: TellId;
  readonly wanted: TellId;
  readonly marks: number;
}

/** Every way to another reputation, nearest first. */
export function prospectsOf(content: Content, run: RunState): Prospect[] {
  const held = reputationOf(content, run);
  const isKnown = (tell: TellId): boolean => fileOf(run).known.includes(tell);
  return [...content.reputations.values()]
    .filter((reputation) => reputation !== held)
    .flatMap((reputation) =>
      reputation.pairs.flatMap((pair) => {
        const [known, wanted] = [pair.find(isKnown), pair.find((tell) => !isKnown(tell))];
        return known && wanted
          ? [{ reputation, known, wanted, marks: marksToKnown({ content, run }, wanted) ?? 0 }]
          : [];
      }),
    )
    .sort((a, b) => a.marks - b.marks);
}

export function prospectDetail(content: Content, { reputation, known, wanted, marks }: Prospect): Detail {
  const [has, lacks] = [known, wanted].map((tell) => lookUp(content.tells, tell).name);
  const { notes = [], ...detail } = reputationDetail(content, reputation);
  const way = `Stay Known for ${has}, and put ${plural(marks, 'more mark')} on ${lacks}.`;
  return { ...detail, kind: 'one tell away', notes: [{ term: 'To earn it', text: way }, ...notes] };
}

/** What becoming Known for a tell would add up to. */
export const prospectNotes = (content: Content, run: RunState, tell: TellId): Note[] =>
  prospectsOf(content, run)
    .filter(({ wanted }) => wanted === tell)
    .map(({ reputation, known }) => ({
      term: `With ${lookUp(content.tells, known).name}, ${reputation.name}`,
      text: reputationText(content, reputation),
    }));
