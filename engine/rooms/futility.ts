import { Dice, deriveStream } from '../common/random.ts';
import { lookUp } from '../content/content.ts';
import type { Change, PickChange } from '../content/schemas/changes.ts';
import type { Choice, Outcome } from '../content/schemas/events.ts';
import { changeGold, changeHp, changeMaxHp } from '../run/belongings.ts';
import { applyChange, collectGains } from '../run/changes.ts';
import type { RunContext, RunDraft } from '../run/context.ts';
import { draftRun } from '../state/drafts.ts';

const TRIAL_STREAM = deriveStream('trial', '');

const LACKS: Readonly<Partial<Record<Change['type'], string>>> = {
  REMOVE: 'Needs more cards to remove.',
  UPGRADE: 'Needs a card to upgrade.',
  STAMP: 'Needs a card that can take the stamp.',
  POTION: 'Needs room for a potion.',
  HP: 'You are not hurt.',
  MARK: 'Your File has no such marks.',
  GOSSIP: 'It would not change the gossip.',
  RELIC: 'There is no such relic left to find.',
};

export function payForChoice(draft: RunDraft, { cost }: Choice): void {
  changeGold(draft, -(cost?.gold ?? 0));
  changeHp(draft, -(cost?.hp ?? 0));
  changeMaxHp(draft, -(cost?.maxHp ?? 0));
}

function isHarm({ content }: RunContext, change: Change): boolean {
  if (change.type === 'CARD') return change.card !== undefined && lookUp(content.cards, change.card).type === 'CURSE';
  return change.type !== 'MARK' && 'value' in change && change.value < 0;
}

/** Tries an outcome on a copy of the run, and names the benefit that would come to nothing. */
function shortfallOf(context: RunContext, choice: Choice, { changes, fight }: Outcome): Change | undefined {
  const draft: RunDraft = { content: context.content, run: draftRun(context.run), events: [] };
  const dice = new Dice(TRIAL_STREAM);
  payForChoice(draft, choice);
  const unmet = changes.filter((change) => {
    // A pick is made at random here, so that the next one sees the deck that it leaves.
    const tried = isPick(change) ? { ...change, random: true } : change;
    const gains = collectGains(draft, () => applyChange(draft, dice, tried));
    return !isHarm(context, change) && gains.every(({ type }) => type === 'potionLost');
  });
  const isAllVoid =
    !fight && draft.run.hp > 0 && unmet.length === changes.filter((change) => !isHarm(context, change)).length;
  return unmet.find(isPick) ?? (isAllVoid ? unmet[0] : undefined);
}

const isPick = (change: Change): change is PickChange =>
  change.type === 'UPGRADE' || change.type === 'REMOVE' || change.type === 'DUPLICATE' || change.type === 'STAMP';

/** Why a choice could not do what it charges for, however it turned out. */
export function futileReason(context: RunContext, choice: Choice): string | null {
  const { cost, outcomes } = choice;
  const hasPrice = cost || outcomes.some(({ changes }) => changes.some((change) => isHarm(context, change)));
  const promising = outcomes.filter(({ changes, fight }) => fight || changes.some((it) => !isHarm(context, it)));
  const shortfalls = hasPrice ? promising.map((outcome) => shortfallOf(context, choice, outcome)) : [];
  const [first] = shortfalls;
  if (!first || !shortfalls.every(Boolean)) return null;
  if (isPick(first) && (first.cardType || first.favourite))
    return `You have no such card to ${first.type.toLowerCase()}.`;
  return LACKS[first.type] ?? 'It would do nothing for you.';
}
