import { answer } from '../rooms/questions.ts';
import type { RunDraft } from '../run/context.ts';
import { changeMarks, fileOf, marksOn } from '../run/file.ts';
import { perksOn } from '../run/perks.ts';
import { type Staging, StagingError } from './staging.ts';

/** Answers the File's questions with the perks that were asked for, or else the first. The last `left` stay open. */
export function choosePerks(draft: RunDraft, { file: { perks = [] } = {} }: Staging, left = 0): void {
  const { content, run } = draft;
  const { questions = [] } = fileOf(run);
  for (const question of questions.slice(0, questions.length - left)) {
    const offered = perksOn(content, run.rules.tuning, question.tell);
    answer(
      draft,
      question,
      Math.max(
        0,
        offered.findIndex((perk) => perks.includes(perk)),
      ),
    );
  }
}

function stageCover(draft: RunDraft, { screen, file: { cover } = {} }: Staging): void {
  const { run } = draft;
  if (!cover) {
    if (screen === 'cover') throw new StagingError(['file'], 'Name the tell on offer in "cover".');
    return;
  }
  if (!run.rules.tuning.file?.cover) throw new StagingError(['file', 'cover'], 'This run has no cover stories.');
  if (marksOn(run, cover) > 0) throw new StagingError(['file', 'cover'], 'A cover story is a tell with no marks.');
  run.file = { ...fileOf(run), ...(screen === 'cover' ? { questions: [{ about: 'cover', tell: cover }] } : { cover }) };
}

export function stageFile(draft: RunDraft, staging: Staging): void {
  const { run } = draft;
  const { screen, file: { marks = {}, known = [] } = {} } = staging;
  const rules = run.rules.tuning.file;
  if (!rules && known.length + Object.keys(marks).length > 0) throw new StagingError(['file'], 'This run has no File.');
  for (const [tell, count] of Object.entries(marks)) changeMarks(draft, tell, count - marksOn(run, tell));
  for (const tell of known) changeMarks(draft, tell, Math.max(0, (rules?.knownAt ?? 0) - marksOn(run, tell)));
  const unknown = known.find((tell) => !run.file?.known.includes(tell));
  if (unknown) throw new StagingError(['file', 'known'], `Too many tells outweigh "${unknown}" for it to be Known.`);
  if (screen === 'perk' && !run.file?.questions?.length)
    throw new StagingError(['file'], 'No tell with a choice of perks is Known.');
  choosePerks(draft, staging, Number(screen === 'perk'));
  stageCover(draft, staging);
}
