// What the File asks of the player. A question comes before whatever room they stand in, and is shown as a chance event.
import { changeGold } from '../run/belongings.ts';
import type { RunContext, RunDraft } from '../run/context.ts';
import { changeMarks, fileOf, marksOn } from '../run/file.ts';
import { perksOn } from '../run/perks.ts';
import { type Action, type ActionOf, NO_SUCH_CHOICE, type Rejection, reject } from '../state/actions.ts';
import type { Question } from '../state/grudges.ts';
import type { RunState } from '../state/run.ts';
import { checkPurse, priceOf } from './shop.ts';

/** Every question has two answers: one perk or the other, or the cover story or the marks. */
export const ANSWERS: readonly ActionOf<'choose'>[] = [0, 1].map((index) => ({ type: 'choose', index }));
export const TAKE_COVER = 0;

/** One that a battle raises waits for its end. */
export const pendingQuestion = ({ file, encounter, ending }: RunState): Question | undefined =>
  encounter?.kind === 'battle' || ending ? undefined : file?.questions?.[0];

export const coverPrice = (context: RunContext): number =>
  priceOf(context, context.run.rules.tuning.file?.cover?.price ?? 0);

export function checkAnswer(context: RunContext, { about }: Question, action: Action): Rejection | null {
  if (action.type !== 'choose') return reject('not-now', 'First make a choice.');
  if (!ANSWERS[action.index]) return NO_SUCH_CHOICE;
  return about === 'cover' && action.index === TAKE_COVER ? checkPurse(context, coverPrice(context)) : null;
}

export function answer(draft: RunDraft, { about, tell }: Question, index: number): void {
  const { content, run, events } = draft;
  const file = fileOf(run);
  run.file = { ...file, questions: file.questions?.slice(1) };
  const perk = about === 'perk' && perksOn(content, run.rules.tuning, tell)[index];
  if (perk) {
    run.file = { ...run.file, perks: { ...file.perks, [tell]: perk } };
    events.push({ type: 'perkChosen', tell, perk });
  } else if (about === 'cover' && index === TAKE_COVER) {
    changeGold(draft, -coverPrice(draft));
    changeMarks(draft, tell, -marksOn(run, tell));
    run.file = { ...fileOf(run), cover: tell };
    events.push({ type: 'coverTaken', tell });
  }
}
