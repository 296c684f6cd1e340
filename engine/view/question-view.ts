import { lookUp } from '../content/content.ts';
import { fillBlanks } from '../content/lines.ts';
import { checkAnswer, coverPrice, TAKE_COVER } from '../rooms/questions.ts';
import type { RunContext } from '../run/context.ts';
import { perkOf, perksOn } from '../run/perks.ts';
import type { Question } from '../state/grudges.ts';
import { perkText } from '../text/file.ts';
import type { ChanceChoice, ChanceView } from './view.ts';

const certain = (label: string, text: string): ChanceChoice => ({
  label,
  disabled: null,
  cost: null,
  odds: [{ chance: 1, text, changes: [], fight: undefined }],
});

function perkChoices({ content, run }: RunContext, { tell }: Question): ChanceChoice[] {
  const stacks = perkOf(content, run, tell)?.stacks;
  return perksOn(content, run.rules.tuning, tell).map((perk) => ({
    ...certain(lookUp(content.statuses, perk).name, perkText(content, perk, stacks)),
    perk,
  }));
}

function coverChoices(context: RunContext, question: Question, name: string): ChanceChoice[] {
  const gold = coverPrice(context);
  return [
    {
      ...certain('Make it your cover story', `the marks go, and bosses prepare for ${name} alone`),
      disabled: checkAnswer(context, question, { type: 'choose', index: TAKE_COVER })?.message ?? null,
      cost: gold > 0 ? { gold } : null,
    },
    certain('Just the marks', `they stay on ${name}, like any others`),
  ];
}

export function viewQuestion(context: RunContext, question: Question): ChanceView {
  const { content, run } = context;
  const { perkEvent, cover } = run.rules.tuning.file ?? {};
  const isPerk = question.about === 'perk';
  const { id, name, text } = lookUp(content.events, (isPerk ? perkEvent : cover?.event) ?? '');
  const habit = lookUp(content.tells, question.tell).name;
  const choices = isPerk ? perkChoices(context, question) : coverChoices(context, question, habit);
  return { event: id, title: name, text: fillBlanks(text, { habit }), result: null, choices, question };
}
