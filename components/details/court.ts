// The words for a boss's witnesses, evidence and sentence.
import {
  type Card,
  type Content,
  cardDef,
  caseOf,
  type EnemyDef,
  type EnemyView,
  lookUp,
  type RunState,
  statusText,
  tallied,
} from '../../engine/index.ts';

type Testimony = NonNullable<EnemyView['witness']>;

export const exhibitNames = (content: Content, cards: readonly Card[]): string[] =>
  tallied(cards.map((card) => cardDef(content, card).name));

export function testimonyText(content: Content, { tell, times }: Testimony): string {
  const often = times === 1 ? 'once' : times === 2 ? 'twice' : `${times} times`;
  return `"I noticed ${often} that ${lookUp(content.tells, tell).habit}."`;
}

export const sentenceRule = (content: Content, id: string): string =>
  statusText(content, lookUp(content.statuses, id), 'player', 1);

/** The sentence that a boss will pass, with its rule. */
export function comingSentence(content: Content, run: RunState, boss: EnemyDef): string | undefined {
  const { sentence } = caseOf({ content, run }, boss);
  return sentence && `${lookUp(content.statuses, sentence).name}: ${sentenceRule(content, sentence)}`;
}

/** What an enemy has to do with the trial, if anything. */
export function trialSentences(content: Content, { witness, evidence }: EnemyView): string[] {
  const names = exhibitNames(content, evidence?.cards ?? []).join(', ');
  return [
    ...(witness ? [`A witness: ${testimonyText(content, witness)}`] : []),
    ...(evidence && names ? [`In evidence, at ${evidence.hit} damage each: ${names}. Play one to strike it out.`] : []),
  ];
}

/** The cards in evidence, from the fullest wording to the shortest. */
export function evidenceWordings(content: Content, { evidence }: EnemyView): string[] {
  const names = exhibitNames(content, evidence?.cards ?? []);
  const lists = names.map((_, cut) => names.slice(0, names.length - cut).join(', ') + (cut > 0 ? ' etc' : ''));
  const labelled = lists.map((list) => `Evidence: ${list}`);
  // Every name is worth more than the label, but one name more is not.
  return [...labelled.slice(0, 1), ...lists.slice(0, 1), ...labelled.slice(1), ...lists.slice(1)];
}
