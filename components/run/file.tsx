import type { ReactNode } from 'react';
import {
  type Action,
  couldBeCover,
  fileOf,
  gainSentence,
  isGain,
  lookUp,
  markedHabits,
  reduce,
  reputationOf,
  reputationText,
  sentences,
  type TellId,
} from '../../engine/index.ts';
import { Browser, type BrowserItem, itemFor } from '../details/browser.tsx';
import { coverDetail } from '../details/cover.ts';
import type { Detail, Note } from '../details/detail.ts';
import { noteLines } from '../details/detail-pane.tsx';
import { fileTerms } from '../details/grudge-terms.ts';
import {
  forgottenText,
  habitDetail,
  habitName,
  habitsInOrder,
  isFileUntold,
  markPips,
  standingOf,
} from '../details/habits.ts';
import { hostOf } from '../details/portrait.tsx';
import { prospectDetail, prospectsOf, reputationDetail } from '../details/reputations.ts';
import { type Game, useGame } from '../game/game-context.ts';
import type { Binding } from '../hooks/use-keys.ts';
import type { Paint } from '../theme/palette.ts';
import { usePaint } from '../theme/theme.ts';
import { useNavigation } from '../widgets/layers.tsx';

export const NO_MARKS = 'Your File has no marks.';

function habitItem({ content, run }: Game, paint: Paint, tell: TellId): BrowserItem {
  const label = habitName(content, tell);
  return {
    label,
    aside: markPips(paint, content, run, tell),
    spoken: `${label}, ${standingOf(run, tell)}`,
    detail: () => habitDetail(content, run, tell),
  };
}

/** Your reputation and your cover story, the tells with marks, the reputations one tell away, and then the other tells. */
function fileItems(game: Game, paint: Paint): BrowserItem[] {
  const { content, run } = game;
  const [reputation, { cover }] = [reputationOf(content, run), fileOf(run)];
  const tells = habitsInOrder(content, run).map((tell) => habitItem(game, paint, tell));
  const prospects = prospectsOf(content, run).filter(
    (prospect, place, all) => all.findIndex((it) => it.reputation === prospect.reputation) === place,
  );
  const marked = markedHabits(run).length;
  return [
    ...(reputation ? [itemFor(reputationDetail(content, reputation), paint.gold('yours'))] : []),
    ...(cover ? [itemFor(coverDetail(content, cover))] : []),
    ...tells.slice(0, marked),
    ...prospects.map((it) => itemFor(prospectDetail(content, it), paint.dim(`${it.marks} away`))),
    ...tells.slice(marked),
  ];
}

export function FilePage(): ReactNode {
  const game = useGame();
  const { content, view } = game;
  const paint = usePaint();
  const { back } = useNavigation();
  const terms = fileTerms(content);
  const leading = view.screen === 'battle' && view.battle?.leadingHabit;
  const wordings = (width: number): string[][] =>
    [terms, terms.slice(0, 2), terms.slice(0, 1)].map((notes) =>
      notes.flatMap((note) => noteLines(paint, note, width)),
    );
  return (
    <Browser
      title="Your File"
      aside={
        leading
          ? `${habitName(content, leading)} leads for this fight's mark`
          : 'Each win marks the tell that you leaned on most'
      }
      items={fileItems(game, paint)}
      host={hostOf(content, view)}
      panels={[{ title: 'How it works', wordings }]}
      keys={[{ keys: ['f'], run: back }]}
    />
  );
}

/** The key that opens the File, in a run that keeps one. */
export function useFileKey(): Binding[] {
  const { run } = useGame();
  const { open } = useNavigation();
  const hint = isFileUntold(run) ? undefined : (['F', 'File'] as const);
  return run.rules.tuning.file ? [{ keys: ['f'], hint, run: () => open(<FilePage />) }] : [];
}

/** What an action would gain and lose, found by running it. */
function outcomeOf({ content, run }: Game, action: Action): Note[] {
  const result = reduce(content, run, action);
  if (!result.ok) return [{ text: result.rejection.message }];
  const notes = result.events.filter(isGain).map((gain) => ({
    text: sentences([
      gainSentence(content, gain),
      gain.type === 'habitForgotten' && forgottenText(content, run, gain.tell),
      gain.type === 'reputationGained' && reputationText(content, lookUp(content.reputations, gain.reputation)),
    ]),
  }));
  const isCover = action.type === 'forge' && couldBeCover(run, action.to);
  return isCover ? [...notes, { text: 'The forger will offer to make it your cover story.' }] : notes;
}

interface HabitPickerProps {
  readonly title: string;
  readonly verb: string;
  readonly habits: readonly TellId[];
  /** What choosing a habit does, if that is the last step. Its outcome is shown first. */
  readonly actionFor?: (tell: TellId) => Action;
  readonly onPick: (tell: TellId) => void;
}

function HabitPicker({ title, verb, habits, actionFor, onPick }: HabitPickerProps): ReactNode {
  const game = useGame();
  const paint = usePaint();
  const items = habits.map((tell): BrowserItem => {
    const item = habitItem(game, paint, tell);
    const previewed = (action: Action): Detail => {
      const { title, kind, caption, sections = [] } = item.detail();
      return {
        title,
        kind,
        caption,
        text: '',
        sections: [{ title: 'If you choose it', notes: outcomeOf(game, action) }, ...sections],
      };
    };
    return { ...item, detail: actionFor ? () => previewed(actionFor(tell)) : item.detail, choose: () => onPick(tell) };
  });
  return <Browser title={title} verb={verb} items={items} host={hostOf(game.content, game.view)} />;
}

export function LieLow(): ReactNode {
  const { run, act } = useGame();
  const { back } = useNavigation();
  const actionFor = (tell: TellId): Action => ({ type: 'lieLow', tell });
  const onPick = (tell: TellId): void => {
    back();
    act(actionFor(tell));
  };
  return (
    <HabitPicker
      title="Lie low: choose a tell to strike out"
      verb="strike out"
      habits={markedHabits(run)}
      actionFor={actionFor}
      onPick={onPick}
    />
  );
}

export function ForgeTo({ from }: { readonly from: TellId }): ReactNode {
  const { content, run, act } = useGame();
  const { back } = useNavigation();
  const actionFor = (to: TellId): Action => ({ type: 'forge', from, to });
  const onPick = (to: TellId): void => {
    // Both of the forger's pages close.
    back();
    back();
    act(actionFor(to));
  };
  return (
    <HabitPicker
      title={`The forger: move marks from ${habitName(content, from)} to which tell?`}
      verb="forge"
      habits={habitsInOrder(content, run).filter((tell) => tell !== from)}
      actionFor={actionFor}
      onPick={onPick}
    />
  );
}

export function Forger(): ReactNode {
  const { run } = useGame();
  const { open } = useNavigation();
  return (
    <HabitPicker
      title="The forger: take marks from which tell?"
      verb="go on"
      habits={markedHabits(run)}
      onPick={(from) => open(<ForgeTo from={from} />)}
    />
  );
}
