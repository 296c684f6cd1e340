import type { Content } from '../content/content.ts';
import { applyRoomResult, checkEntry, enterNode, roomFor } from '../rooms/flow.ts';
import { ANSWERS, answer, checkAnswer, pendingQuestion } from '../rooms/questions.ts';
import { discardPotion } from '../run/belongings.ts';
import type { RunContext, RunDraft } from '../run/context.ts';
import { applyPick, canPick, pendingPick, pickableCards, verbOf } from '../run/deck.ts';
import { beInformedOn, checkInformedOn } from '../run/informing.ts';
import { type Action, NO_SUCH_CHOICE, NOT_NOW, type Rejection, reject } from '../state/actions.ts';
import { draftRun } from '../state/drafts.ts';
import type { RunState } from '../state/run.ts';
import type { Transition } from './create-run.ts';

export type Result = ({ readonly ok: true } & Transition) | { readonly ok: false; readonly rejection: Rejection };

/** The whole game. */
export function reduce(content: Content, state: RunState, action: Action): Result {
  const rejection = checkAction(content, state, action);
  if (rejection) return { ok: false, rejection };
  const draft: RunDraft = { content, run: draftRun(state), events: [] };
  apply(draft, action);
  return { ok: true, state: draft.run, events: draft.events };
}

/** Why `reduce` would refuse an action, or null if it would not. */
export function checkAction(content: Content, run: RunState, action: Action): Rejection | null {
  if (run.ending) return reject('game-over', 'The run is over.');
  const context = { content, run };
  // This is another player's doing, so it may come at any moment.
  if (action.type === 'informedOn') return checkInformedOn(context);
  const pick = pendingPick(context);
  if (pick) {
    // A stamp can make a card worse, so it may be declined.
    if (action.type === 'leave' && verbOf(pick) === 'stamp') return null;
    if (action.type !== 'pickCard') return reject('not-now', `First choose a card to ${verbOf(pick)}.`);
    return canPick(context, pick, action.card) ? null : NO_SUCH_CHOICE;
  }
  const question = pendingQuestion(run);
  if (question) return checkAnswer(context, question, action);
  if (action.type === 'discardPotion' && isOfferedPotion(run)) return run.potions[action.slot] ? null : NO_SUCH_CHOICE;
  if (run.encounter) return roomFor(run.encounter).check(context, run.encounter, action);
  return action.type === 'enterNode' ? checkEntry(run, action.node) : NOT_NOW;
}

/** A potion can be poured away only where another could take its place. */
function isOfferedPotion({ encounter }: RunState): boolean {
  return encounter?.kind === 'shop' || (encounter?.kind === 'reward' && encounter.potion !== null);
}

function apply(draft: RunDraft, action: Action): void {
  const { run } = draft;
  const pick = pendingPick(draft);
  const question = pendingQuestion(run);
  if (action.type === 'informedOn') beInformedOn(draft, action.by);
  else if (pick) {
    if (action.type === 'pickCard') applyPick(draft, pick, action.card);
    run.picks = run.picks.slice(run.picks.indexOf(pick) + 1);
    if (!pendingPick(draft)) run.picks = [];
  } else if (question && action.type === 'choose') answer(draft, question, action.index);
  else if (action.type === 'discardPotion') discardPotion(draft, action.slot);
  else if (run.encounter) applyRoomResult(draft, roomFor(run.encounter).apply(draft, run.encounter, action));
  else if (action.type === 'enterNode') enterNode(draft, action.node);
}

/** Exactly the actions that `reduce` accepts, since both ask `checkAction`, but for a race's two that name another player. */
export function legalActions(content: Content, run: RunState): Action[] {
  return candidates({ content, run }).filter((action) => checkAction(content, run, action) === null);
}

function candidates(context: RunContext): Action[] {
  const { run } = context;
  const pick = pendingPick(context);
  if (pick)
    return [
      ...pickableCards(context, pick).map(({ uid }): Action => ({ type: 'pickCard', card: uid })),
      { type: 'leave' },
    ];
  if (pendingQuestion(run)) return [...ANSWERS];
  if (!run.encounter) return run.map.nodes.map(({ id }) => ({ type: 'enterNode', node: id }));
  const inRoom = roomFor(run.encounter).candidates(context, run.encounter);
  return isOfferedPotion(run) ? inRoom.concat(run.potions.map((_, slot) => ({ type: 'discardPotion', slot }))) : inRoom;
}
