import { type Content, lookUp } from '../content/content.ts';
import { fillBlanks } from '../content/lines.ts';
import type { Choice } from '../content/schemas/events.ts';
import { applyChange, collectGains } from '../run/changes.ts';
import { diceFor, dungeonIdOf, type RunContext, type RunDraft } from '../run/context.ts';
import { favouriteOf, markedHabits } from '../run/file.ts';
import { reputationOf } from '../run/reputation.ts';
import { poolOf } from '../run/rules.ts';
import { type Action, NO_SUCH_CHOICE, NOT_NOW, reject } from '../state/actions.ts';
import type { Chance } from '../state/rooms.ts';
import { openEncounter } from './battle-room.ts';
import { forkChoices, takeFork } from './fork.ts';
import { payForChoice } from './futility.ts';
import { disabledReasons, unmetReason } from './requirements.ts';
import { DONE, type Next, type Room } from './room.ts';
import { choicesShown, isDue, recordDeed } from './threads.ts';

function drawEvent(draft: RunDraft): string {
  const { run } = draft;
  const pool = poolOf(draft, 'events')
    .filter((event) => isDue(draft, event))
    .filter(
      ({ dungeons, requires }) =>
        (dungeons?.includes(dungeonIdOf(run)) ?? true) && unmetReason(draft, requires) === null,
    );
  if (pool.every(({ id }) => run.seenEvents.includes(id))) run.seenEvents = [];
  const unseen = pool.filter(({ id }) => !run.seenEvents.includes(id));
  const drawn = diceFor(run, 'event').weighted(unseen, ({ weight }) => weight);
  if (!drawn) throw new Error(`No event in ${dungeonIdOf(run)}`);
  return drawn.id;
}

export function openChance(draft: RunDraft, scripted: string | undefined): Chance {
  const event = scripted ?? drawEvent(draft);
  draft.run.seenEvents = [...draft.run.seenEvents, event];
  const shown = choicesShown(draft.run, lookUp(draft.content.events, event));
  return { kind: 'chance', event, result: null, ...(shown && { shown }) };
}

/** An event can name the habit with most marks, the one in the gossip, the reputation, and the most played card. */
export function eventText({ content, run }: RunContext, text: string): string {
  return fillBlanks(text, {
    habit: content.tells.get(markedHabits(run)[0] ?? '')?.name ?? 'nothing much',
    gossip: content.tells.get(run.gossip ?? '')?.name ?? 'nothing much',
    reputation: reputationOf(content, run)?.name ?? 'nobody in particular',
    favourite: content.cards.get(favouriteOf(run.deck, run.plays) ?? '')?.name ?? 'usual',
  });
}

export function choicesOf(
  content: Content,
  chance: Pick<Chance, 'event' | 'offers' | 'fork' | 'shown'>,
): readonly Choice[] {
  const { event, offers, fork, shown } = chance;
  if (fork) return forkChoices(content, fork);
  if (offers) return offers.map((id) => lookUp(content.offers, id));
  return lookUp(content.events, event).choices.filter((_, index) => shown?.includes(index) ?? true);
}

function resolve(draft: RunDraft, chance: Chance, choice: Choice): Next {
  const dice = diceFor(draft.run, 'outcome');
  const outcome = dice.weighted(choice.outcomes, ({ weight }) => weight);
  if (!outcome) throw new Error('A choice needs an outcome');
  const text = eventText(draft, outcome.text);
  const gains = collectGains(draft, () => {
    payForChoice(draft, choice);
    for (const change of outcome.changes) applyChange(draft, dice, change);
  });
  const event = lookUp(draft.content.events, chance.event);
  const deed = recordDeed(draft, event, outcome);
  if (draft.run.hp === 0) {
    return { kind: 'ending', ending: { outcome: 'defeat', cause: event.name, battle: null } };
  }
  return { ...chance, result: { text, gains, fight: outcome.fight ?? null, ...(deed && { deed }) } };
}

export const chanceRoom: Room<Chance> = {
  candidates: (context, chance) =>
    chance.result
      ? [{ type: 'leave' }]
      : choicesOf(context.content, chance).map((_, index): Action => ({ type: 'choose', index })),
  check(context, chance, action) {
    if (chance.result) return action.type === 'leave' ? null : NOT_NOW;
    if (action.type !== 'choose') return reject('not-now', 'First make a choice.');
    const choice = choicesOf(context.content, chance)[action.index];
    if (!choice) return NO_SUCH_CHOICE;
    const reason = disabledReasons(context, choicesOf(context.content, chance))[action.index];
    return reason ? reject('cannot-afford', reason) : null;
  },
  apply(draft, chance, action) {
    if (chance.parley) return openEncounter(draft, chance.parley.encounter);
    if (chance.fork && action.type === 'choose') {
      takeFork(draft, chance.fork[action.index] ?? '');
      return DONE;
    }
    const choice = action.type === 'choose' && choicesOf(draft.content, chance)[action.index];
    if (choice) return resolve(draft, chance, choice);
    return chance.result?.fight ? openEncounter(draft, chance.result.fight) : DONE;
  },
};
