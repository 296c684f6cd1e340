import {
  type ComingHarm,
  type Content,
  fillBlanks,
  lookUp,
  PLAYER,
  type Status,
  spanText,
  type TellId,
} from '../../engine/index.ts';
import { INTENT_COLOURS, STATUS_COLOURS } from '../theme/theme.ts';
import type { Gist } from './gists.ts';
import { isStance, statusName } from './words.ts';

/** Something on a fighter that shapes this turn, and so is never left to a count: a tactic, or harm to come. */
export interface Threat extends Gist {
  /** The status that it stands for, if it is one. */
  readonly status: string | undefined;
}

interface Bearer {
  readonly uid: number | undefined;
  readonly statuses: readonly Status[];
  /** The tell that it noticed. */
  readonly tell?: TellId | undefined;
}

function harmWordings({ holder, name, dealt, isBlockable }: ComingHarm): string[] {
  const amount = spanText(dealt);
  if (isBlockable)
    return [`${name} hits for ${amount}`, `${name} hits ${amount}`, `Also hits ${amount}`, `Hits ${amount}`];
  if (holder === PLAYER) return [`${name}: -${amount} HP`, `${name} -${amount}`, `-${amount} HP`];
  return [`${name}: you lose ${amount}`, `You lose ${amount}`, `You -${amount}`];
}

function gistWordings(content: Content, { id, stacks }: Status, tell: TellId | undefined): string[] {
  const blanks = { stacks: `${stacks}`, tell: tell ? lookUp(content.tells, tell).name : 'repeated' };
  return (lookUp(content.statuses, id).gist ?? []).map((it) => fillBlanks(it, blanks));
}

/** Its own few words, and then its name, cut down to the last word. */
function tacticWordings(content: Content, status: Status, tell: TellId | undefined): string[] {
  const { name } = lookUp(content.statuses, status.id);
  const counted = statusName(content, status);
  const noun = name.split(' ').at(-1) ?? name;
  return [...gistWordings(content, status, tell), counted, counted.replace(name, noun), name, noun];
}

/** What will hurt the player comes first. `harms` are the forecast's. */
export function threatsOn(content: Content, { uid, statuses, tell }: Bearer, harms: readonly ComingHarm[]): Threat[] {
  const harmful = harms
    .filter(({ holder, dealt }) => holder === uid && dealt.max > 0)
    .map((harm): Threat => {
      const status = statuses.find(({ id }) => harm.origin.kind === 'status' && id === harm.origin.id);
      // A gist that has the right number in it says what sets the harm off, too.
      const saysIt =
        status &&
        spanText(harm.dealt) === `${status.stacks}` &&
        lookUp(content.statuses, status.id).gist?.every((it) => it.includes('{stacks}'));
      const wordings = [...(saysIt ? gistWordings(content, status, tell) : []), ...harmWordings(harm)];
      return { status: status?.id, colour: INTENT_COLOURS.ATTACK, wordings };
    });
  const tactics = statuses.flatMap((status): Threat[] => {
    const def = lookUp(content.statuses, status.id);
    // A gist is written for the side that a status is meant for.
    const isTactic =
      uid === PLAYER ? def.kind === 'debuff' && def.gist : def.kind !== 'debuff' && (def.gist || isStance(def));
    if (!isTactic || harmful.some((it) => it.status === status.id)) return [];
    return [{ status: status.id, colour: STATUS_COLOURS[def.kind], wordings: tacticWordings(content, status, tell) }];
  });
  return [...harmful, ...tactics];
}
